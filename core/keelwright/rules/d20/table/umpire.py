"""d20 as play at the table sees it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from keelwright import limits
from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT
from keelwright.engine.model.condition import Condition
from keelwright.engine.table.umpire import Dials, Fact, GameMaster, Umpire
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Missile, Ship
from keelwright.rules.d20.fight.tables import NORMAL, STATIONARY, repair_dc
from keelwright.rules.d20.fight.turns import D20Fight
from keelwright.rules.d20.model.condition import WeaponState
from keelwright.rules.d20.table import dials, readouts
from keelwright.rules.d20.table.seat import Seated

_CHECKS = {
    "approach": "pilot check to dive in",
    "strafe": "pilot check to hug the hull",
    "control": "pilot check to keep control",
    "distraction": "pilot check to shake off the missiles",
    "bystander": "pilot check to keep clear of the missiles",
    "shields": "check to restore the shields",
    "ion": "check to repair the ion damage",
}
_OTHER_ROLLS = {
    "facing": "facing after the tumble",
    "wild": "astrogation, the wild die",
    "astrogation": "astrogation, the ordinary dice without pips",
    "mishap": "hyperspace mishap",
}


class D20Umpire(Umpire[D20Fight, Ship]):
    made_in_play: ClassVar[dict[type, tuple[str, ...]]] = {Missile: ("owner", "bank", "target")}
    # Each turn is planned afresh.
    not_stored = frozenset({"Plot.next_action", "Plot.last_action"})

    def seat(self, fight: D20Fight, gm: GameMaster | None) -> None:
        own = [each.captain if isinstance(each, Seated) else each for each in fight.captains]
        fight.captains = own if gm is None else [Seated(each, gm) for each in own]

    def clock(self, fight: D20Fight) -> str:
        ship = readouts.acting(fight)
        if ship is None:
            return "between turns" if fight.turns_taken else "initiative"
        return f"turn {fight.acting + 1} of {len(fight.ships)}"

    def turn_order(self, fight: D20Fight) -> Sequence[Ship]:
        return [ship for ship in fight.ships if ship.fate == PRESENT]

    def upcoming(self, fight: D20Fight) -> list[Fact]:
        return list(readouts.upcoming(fight)) if fight.turns_taken else []

    def gauges(self, fight: D20Fight, ship: Ship) -> list[Fact]:
        return list(readouts.gauges(fight, ship))

    def countdowns(self, fight: D20Fight, ship: Ship) -> list[str]:
        return list(readouts.countdowns(fight, ship))

    def roll_title(self, fight: D20Fight, purpose: str) -> str:
        assert fight.log is not None
        return f"{fight.log.rolling['ship']}: {_what_for(purpose, fight.log.rolling)}"

    def dials(self, fight: D20Fight, ship: Ship) -> list[Dials]:
        return dials.dials(fight, ship)

    def turn_dial(self, fight: D20Fight, ship: Ship, key: str, value: Any) -> None:
        dials.turn(fight, ship, key, value)

    def bring_in(self, fight: D20Fight, ship: Ship) -> None:
        ship.hull = max(1, ship.hull)
        ship.ion = min(ship.ion, ship.blueprint.most_ion)
        ship.is_ionized = repair_dc(ship.ion) > 0
        if ship.is_ionized:
            ship.speed = STATIONARY
        ship.stance, ship.run_at, ship.actions = NORMAL, None, 0
        ship.is_withdrawing = ship.has_arrived = False
        ship.flight, ship.rounds_plotted = 0, -1
        fight.admit(ship)

    def condition(self, fight: D20Fight, ship: Ship, before: Condition) -> Condition:
        blueprint, fate = ship.blueprint, fight.fate_of(ship)
        # A ship that was only ionized past repair has its hull.
        is_holed = fate == DISABLED and (ship.hull <= 0 or ship.ion <= blueprint.most_ion)
        shields = ship.shields if ship.shield_arc == ALL_ROUND else ship.shields // 2
        exact = {
            "damage": 0,
            "shields": 0,
            "state": "destroyed" if fate == DESTROYED else "disabled" if is_holed else "serviceable",
            "hull_points": blueprint.hull - max(0, ship.hull),
            "shield_points": blueprint.shields - shields,
            "ion": min(ship.ion, limits.POINTS),
            "weapons": tuple(_weapon_states(ship)),
        }
        return before.model_copy(update=exact)


def _what_for(purpose: str, rolling: dict[str, Any]) -> str:
    match purpose:
        case "pilot" | "repair":
            check: str = _CHECKS.get(rolling["task"], f"pilot check for the {rolling['task']}")
            return f"{check}, DC {rolling['dc']}" if rolling["dc"] else check
        case "attack":
            attack = f"attack with {rolling['weapon']} at" if "weapon" in rolling else "ram"
            return f"{attack} {rolling['target']}, Defense {rolling['defense']}"
        case "confirm":
            return f"confirm the critical hit on {rolling['target']}, Defense {rolling['defense']}"
        case "damage" if "weapon" in rolling:
            return f"damage of {rolling['weapon']} to {rolling['target']}, before any multiplier"
        case "damage":
            return "damage from tumbling"
        case "collision":
            return f"collision with {rolling['target']}, before the multiplier"
    return _OTHER_ROLLS.get(purpose, purpose)


def _weapon_states(ship: Ship) -> Iterator[WeaponState]:
    blueprint = ship.blueprint
    lost: Counter[tuple[int, str]] = Counter()
    for bank in blueprint.banks:
        lost[bank.system, bank.arc_name] += bank.fitted - ship.working(bank)
    for name, full, left in zip(blueprint.weapon_names, blueprint.ammo, ship.ammo, strict=True):
        if left < full:
            yield WeaponState(name=name, spent=full - left)
    for (system, arc), count in (+lost).items():
        yield WeaponState(name=blueprint.weapon_names[system], lost=count, arc=arc)
