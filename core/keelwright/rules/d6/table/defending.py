"""Angling shields, dodging at the last moment, and shutting a generator down."""

from keelwright.engine.table.questions import Answer, Order, Pick, Preview, Prompt, Weight
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.fight.actions import may_react, penalties_on_reacting
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.orders import AngleShields, Shot
from keelwright.rules.d6.fight.shields import arcs_covered, shields_code
from keelwright.rules.d6.fight.ship import NEVER, Ship
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.weapon import ARCS
from keelwright.rules.d6.table import chances
from keelwright.rules.d6.table.firing import guns_named
from keelwright.rules.d6.table.gauges import shield_setting
from keelwright.rules.d6.table.question import ShipQuestion, sighting
from keelwright.words import listed

_ARCS = {arc: FACE_NAMES[arc] for arc in sorted(ARCS)}


def code_options(most: int) -> list[tuple[int, str]]:
    return [(pips, written(pips)) for pips in range(most + 1)]


class Angle(ShipQuestion[AngleShields | None]):
    kind = "shields"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship, was_the_gms_idea: bool) -> None:
        super().__init__(captain, battle, ship)
        self.was_the_gms_idea = was_the_gms_idea

    def propose(self) -> AngleShields | None:
        return self.captain.angle_shields(self.battle, self.ship) if self.is_able else None

    def nothing(self) -> None:
        return None

    def weight(self, proposal: AngleShields | None) -> Weight:
        if proposal is not None:
            return Weight.DECISION
        if self.ship.shields <= 0:
            return Weight.FOREGONE
        return Weight.ROUTINE if self.was_the_gms_idea else Weight.REPEAT

    def prompt(self, proposal: AngleShields | None) -> Prompt:
        ship, menace = self.ship, self.ship.plot.menace or self.foe()
        setting = [ship.shield_on(arc) for arc in _ARCS]
        if proposal is not None:
            setting = [proposal.front, proposal.right, proposal.rear, proposal.left]
        why_not = self.why_unable or ("" if ship.shields > 0 else "it has no shields left")
        options = code_options(ship.shields)
        strongest = Pick(
            "arc",
            "Arc",
            _ARCS[setting.index(max(setting))],
            [(name, name) for name in _ARCS.values()],
            help="Every shield die goes to this arc, and adds to the hull against fire from there.",
        )
        split = [
            Pick(
                name,
                name.capitalize(),
                setting[arc],
                options,
                help="These dice add to the hull against fire in this arc.",
            )
            for arc, name in _ARCS.items()
        ]
        orders = [
            Order("leave", "Leave them", help="The shields stay as they are, with no roll."),
            Order("one-arc", "All to one arc", [strongest], help="Covering one arc is an Easy roll.", why_not=why_not),
            Order("split", "Split them", split, "Each further arc is one level harder.", why_not),
        ]
        proposed = "leave" if proposal is None else "one-arc" if max(setting) == ship.shields else "split"
        detail = f"They stand {shield_setting(ship)}. {sighting(menace, ship)}"
        return Prompt(f"{ship.name}: angle {written(ship.shields)} of shields", orders, proposed, detail)

    def order(self, answer: Answer) -> AngleShields | None:
        if answer["order"] == "leave":
            return None
        setting = {answer["arc"]: self.ship.shields} if answer["order"] == "one-arc" else answer
        return AngleShields(*(setting.get(name, 0) for name in _ARCS.values()))

    def preview(self, answer: Answer) -> Preview:
        battle, ship, order = self.battle, self.ship, self.order(answer)
        if order is None:
            return Preview()
        roll = chances.check(battle, chances.code_of(battle, shields_code, battle, ship), arcs_covered(ship, order))
        return Preview(f"{roll}. On a failure they stay as they are.")


class React(ShipQuestion[bool]):
    kind = "dodge"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship, attacker: Ship, shots: list[Shot]) -> None:
        super().__init__(captain, battle, ship)
        self.attacker = attacker
        self.shots = shots

    def propose(self) -> bool:
        return self.captain.reacts(self.battle, self.ship, self.attacker, self.shots)

    def nothing(self) -> bool:
        return False

    def weight(self, proposal: bool) -> Weight:
        """A dodge replaces the difficulty for range, so it is worth a question only if it is likely to be higher."""
        gap = self.attacker.distance_to(self.ship)
        easiest = self.battle.house.difficulty(min(shot.bank.battery.band(gap) for shot in self.shots))
        return Weight.ROUTINE if mean(self._dodge()) > int(easiest) else Weight.IDLE

    def prompt(self, proposal: bool) -> Prompt:
        why_not = "" if may_react(self.battle, self.ship) else "it must be under way and in control, and not all-out"
        help = "One action more than it declared. The roll stands for the rest of the round."
        orders = [
            Order("steady", "Hold steady", help="The attack is against the difficulty for its range."),
            Order("dodge", f"Dodge with {written(self._dodge())}", (), help, why_not),
        ]
        detail = f"{self.attacker.name} is about to fire {listed(map(guns_named, self.shots))}."
        return Prompt(f"{self.ship.name}: dodge?", orders, "dodge" if proposal else "steady", detail)

    def order(self, answer: Answer) -> bool:
        return bool(answer["order"] == "dodge")

    def preview(self, answer: Answer) -> Preview:
        dodge = self._dodge() if self.order(answer) else None
        told = [
            f"{guns_named(each)}: {chances.attack(self.battle, self.attacker, each, dodge)}." for each in self.shots
        ]
        if dodge is not None and (penalty := penalties_on_reacting(self.ship)[0]):
            told.append(f"Its pilot is then at −{written(penalty)} for the rest of the round.")
        return Preview("\n".join(told))

    def _dodge(self) -> int:
        return chances.code_of(self.battle, self.battle.piloting, self.ship, penalties_on_reacting(self.ship)[0])


class ShutDown(ShipQuestion[bool]):
    kind = "shut-down"

    def propose(self) -> bool:
        return self.ship.explodes_in != NEVER and self.captain.shuts_down(self.battle, self.ship)

    def nothing(self) -> bool:
        return False

    def prompt(self, proposal: bool) -> Prompt:
        ship = self.ship
        when = "now" if ship.explodes_in <= self.battle.round else f"at the end of round {ship.explodes_in}"
        detail = "It is steady again." if ship.explodes_in == NEVER else f"Otherwise it explodes {when}."
        orders = [
            Order("shut-down", "Shut it down", help="The ship is disabled."),
            Order("run", "Keep it running", help="It fights on, and explodes when its time is up."),
        ]
        return Prompt(f"{ship.name}: shut the generator down?", orders, "shut-down" if proposal else "run", detail)

    def order(self, answer: Answer) -> bool:
        return bool(answer["order"] == "shut-down")
