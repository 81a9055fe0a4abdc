"""The captain behind each `tactics` of an encounter."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.rules.d20.captains import evasion, turns
from keelwright.rules.d20.captains.doctrine import Doctrine
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.gunnery import best_shot
from keelwright.rules.d20.captains.plans import Almanac
from keelwright.rules.d20.captains.survey import keep_watch, nearest_enemy
from keelwright.rules.d20.fight.actions import Action, RepairIon, Shot
from keelwright.rules.d20.fight.attacks import why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import STATIONARY

REPAIR: Final = RepairIon()
# After this a captain stops minding the enemy's fire, so that two wary ones still settle the matter.
ROUNDS_OF_PATIENCE: Final = 20


@final
class Hold(Captain):
    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        ship.plot.hunt(nearest_enemy(battle, ship))
        return Declaration(max(STATIONARY, ship.speed - 1))

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        return None if ship.has_attacked or ship.is_ionized else FIRE

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
        if ship.plot.quarry is not None and not is_in_sight(ship.plot.quarry):
            ship.plot.hunt(nearest_enemy(battle, ship))
        return _at_the_quarry(battle, ship, bank, ready)


@final
class Commander(Captain):
    """Picks a quarry and plans its whole turn as the turn begins."""

    def __init__(self, doctrine: Doctrine, collision_multiplier: i64) -> None:
        self.doctrine = doctrine
        self.patient = Almanac(doctrine, collision_multiplier)
        self.impatient = Almanac(Doctrine(0.0, doctrine.breaks_off_at, doctrine.has_tricks), collision_multiplier)

    def almanac(self, battle: Battle) -> Almanac:
        return self.patient if battle.round <= ROUNDS_OF_PATIENCE else self.impatient

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        if ship.is_ionized:
            ship.plot.intend(REPAIR, None)
            return None
        almanac = self.almanac(battle)
        quarry = keep_watch(battle, ship, almanac)
        if quarry is None:
            return evasion.ride_out(ship, almanac.helms(ship))
        plan = almanac.plan(ship, quarry)
        if turns.must_withdraw(ship, quarry, plan, almanac.doctrine):
            return turns.withdraw(ship, quarry, plan)
        return turns.engage(battle, ship, quarry, plan, almanac.doctrine)

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        action = ship.plot.next_action
        ship.plot.intend(ship.plot.last_action, None)
        return action

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
        if self.doctrine.has_tricks:
            return best_shot(battle, ship, bank, ready, self.almanac(battle))
        return _at_the_quarry(battle, ship, bank, ready)


def _at_the_quarry(battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
    quarry = ship.plot.quarry
    return Shot(quarry, ready) if quarry is not None and why_not(battle, ship, bank, quarry) is None else None


def captains(collision_multiplier: i64) -> dict[str, Captain]:
    """A fresh set for each encounter, since they remember their plans for its designs."""
    return {
        "balanced": Commander(Doctrine(caution=3.0, breaks_off_at=0.0, has_tricks=True), collision_multiplier),
        "aggressive": Commander(Doctrine(caution=0.0, breaks_off_at=0.0, has_tricks=True), collision_multiplier),
        "cautious": Commander(Doctrine(caution=8.0, breaks_off_at=0.5, has_tricks=True), collision_multiplier),
        "charge": Commander(Doctrine(caution=0.0, breaks_off_at=0.0, has_tricks=False), collision_multiplier),
        "hold": Hold(),
        "passive": Captain(),
    }
