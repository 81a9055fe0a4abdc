"""An emergency dodge, offered before the strike rolls."""

from keelwright.engine.table.questions import Answer, Order, Preview, Prompt, Weight
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.display.narrator import dodge_cost
from keelwright.rules.mdc.fight.attacks import is_direct_fire_at
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.orders import NO_THRUST
from keelwright.rules.mdc.fight.schedule import can_dodge, next_action
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Volley
from keelwright.rules.mdc.table import chances
from keelwright.rules.mdc.table.question import MdcQuestion
from keelwright.words import figure

# A blow, as a share of the main body and shield that stand in its way, that is worth asking about or stopping for.
_TELLING = 0.05
_GRAVE = 0.25


class DodgeQuestion(MdcQuestion[bool]):
    kind = "dodge"

    def __init__(self, captain: Captain, battle: Battle, ship: Ship, attacker: Ship, volleys: list[Volley]) -> None:
        super().__init__(captain, battle, ship)
        self.attacker = attacker
        self.volleys = volleys

    def ask_captain(self) -> bool:
        # An overrule may have taken its engines or its actions since the dodge was offered.
        return can_dodge(self.ship) and self.captain.dodges(self.battle, self.ship, self.attacker, self.volleys)

    def nothing(self) -> bool:
        return False

    def _incoming(self) -> list[Volley]:
        return [volley for volley in self.volleys if is_direct_fire_at(volley, self.ship)]

    def weight(self, proposal: bool) -> Weight:
        ship = self.ship
        share = sum(map(_blow, self._incoming())) / int(ship.hull + ship.shield_on(ship.face_toward(self.attacker)))
        return Weight.DECISION if proposal or share >= _GRAVE else Weight.ROUTINE if share >= _TELLING else Weight.IDLE

    def gist(self, proposal: bool) -> Ship:
        return self.attacker

    def prompt(self, proposal: bool) -> Prompt:
        ship, why_not = self.ship, ""
        if not can_dodge(ship):
            why_not = "it has no action left to borrow" if ship.can_maneuver() else NO_THRUST
        orders = [
            Order("take", "Take it", help="It keeps its action, and the strikes are rolled as usual."),
            Order(
                "dodge",
                "Emergency dodge",
                help="d20 + dodge − 5 against each strike. It costs the next action, or borrows one.",
                why_not=why_not,
            ),
        ]
        face = ship.face_toward(self.attacker)
        standing = f"On its {FACE_NAMES[face]}: shield {figure(int(ship.shield_on(face)))}, main body {ship.hull:,}."
        detail = "\n".join([*map(self._threat, self._incoming()), standing])
        return Prompt(
            f"{ship.name}: dodge {self.attacker.name}’s fire?", orders, "dodge" if proposal else "take", detail
        )

    def _threat(self, volley: Volley) -> str:
        chance = chances.to_hit(self.battle, self.attacker, volley.system, self.ship)
        aim = f" at its {volley.called.name}" if volley.called else ""
        guns = f"{volley.size:,} × {volley.system.name}{aim}"
        return f"{guns}: {chance:.0%} to hit, about {figure(round(_blow(volley)))} M.D."

    def order(self, answer: Answer) -> bool:
        return bool(answer["order"] == "dodge")

    def preview(self, answer: Answer) -> Preview:
        if not self.order(answer):
            return Preview()
        lines = (
            f"{chances.to_dodge(self.battle, self.attacker, volley.system, self.ship):.0%} to dodge "
            f"{'d100% of ' * (volley.size > 1)}a hit by {volley.system.name}."
            for volley in self._incoming()
        )
        return Preview("\n".join([*lines, f"It costs {dodge_cost(next_action(self.ship, self.battle.second))}."]))


def _blow(volley: Volley) -> float:
    return int(volley.size) * volley.system.armament.mean_damage
