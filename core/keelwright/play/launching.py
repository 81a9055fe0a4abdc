"""Asking a carrier which craft to launch."""

from collections import defaultdict

from keelwright.engine.fight.base import DECK_OFFICER, Combatant, Fight
from keelwright.engine.fight.flight_deck import craft_aboard
from keelwright.engine.table.questions import Answer, Number, Order, Prompt, Question, Weight


class Launch(Question[list[Combatant]]):
    kind = "launch"

    def __init__(self, fight: Fight, carrier: Combatant) -> None:
        super().__init__(carrier)
        self.fight = fight

    def propose(self) -> list[Combatant]:
        return DECK_OFFICER.to_launch(self.fight, self.ship, craft_aboard(self.fight, self.ship))

    def nothing(self) -> list[Combatant]:
        return []

    def weight(self, proposal: list[Combatant]) -> Weight:
        return Weight.DECISION if proposal else Weight.ROUTINE

    def prompt(self, proposal: list[Combatant]) -> Prompt:
        blanks = [
            Number(
                f"of {kind}",
                f"{kind} ({len(wing)} aboard)",
                sum(craft in proposal for craft in wing),
                0,
                len(wing),
                help="How many of these to launch. The hangar’s rate limits them all together.",
            )
            for kind, wing in self._wings().items()
        ]
        orders = [
            Order("launch", "Launch", blanks, help="They appear beside the carrier, and act in this round."),
            Order("wait", "Keep them aboard", help="You are asked again as the next round opens."),
        ]
        detail = f"It can launch {self.ship.mission.launch_rate} this round, without using an action."
        return Prompt(f"{self.ship.name}: launch craft?", orders, "launch" if proposal else "wait", detail)

    def order(self, answer: Answer) -> list[Combatant]:
        return [craft for kind, wing in self._wings().items() for craft in wing[: answer.get(f"of {kind}", 0)]]

    def _wings(self) -> dict[str, list[Combatant]]:
        """By design. Each craft's name is its design's, with a number."""
        wings = defaultdict(list)
        for craft in craft_aboard(self.fight, self.ship):
            wings[craft.name.rpartition(" ")[0]].append(craft)
        return wings
