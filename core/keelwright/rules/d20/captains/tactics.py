"""The captain behind each `tactics` of an encounter."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.mission import BEST_TARGET
from keelwright.engine.fight.targets import nearest_enemy, ordered_target
from keelwright.rules.d20.captains import errands, turns
from keelwright.rules.d20.captains.doctrine import ROUNDS_OF_PATIENCE, Doctrine
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.gunnery import best_shot
from keelwright.rules.d20.captains.plans import Almanac
from keelwright.rules.d20.captains.survey import follow_orders, keep_watch, sighted
from keelwright.rules.d20.fight.actions import Action, Shot
from keelwright.rules.d20.fight.attacks import why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.captain import PLOT_JUMP, Captain, must_plot
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.duties import RepairIon
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import STATIONARY

REPAIR: Final = RepairIon()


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
        ward = errands.ward_of(battle, ship)
        return turns.plan_turn(battle, ship, keep_watch(battle, ship, ward, almanac), ward, almanac)

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        if must_plot(ship):
            return PLOT_JUMP
        plot = ship.plot
        action = plot.next_action
        plot.intend(plot.last_action, None)
        return action

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
        if ship.mission.priority != BEST_TARGET and _has_lost_its_quarry(ship):
            follow_orders(battle, ship, self.almanac(battle))
        if self.doctrine.has_tricks:
            return best_shot(battle, ship, bank, ready, self.almanac(battle))
        return _shot_at(battle, ship, bank, ready, ship.plot.quarry)


@final
class Hold(Captain):
    """Its quarry is the ordered target, and its one contact the nearest enemy. To break off, it hands over."""

    def __init__(self, relief: Commander) -> None:
        self.relief = relief

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        if _gives_up_its_post(ship):
            return self.relief.declare(battle, ship)
        self._pick_targets(battle, ship)
        ship.plot.intend(None, None)
        return Declaration(max(STATIONARY, ship.speed - 1))

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        if must_plot(ship) or _gives_up_its_post(ship):
            return self.relief.act(battle, ship)
        return None if ship.has_attacked or ship.is_ionized else FIRE

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
        contacts = ship.plot.contacts
        if _has_lost_its_quarry(ship) or (contacts and not is_in_sight(contacts[0])):
            self._pick_targets(battle, ship)
        shot = _shot_at(battle, ship, bank, ready, ship.plot.quarry)
        return _shot_at(battle, ship, bank, ready, contacts[0]) if shot is None and contacts else shot

    def _pick_targets(self, battle: Battle, ship: Ship) -> None:
        # The nearest may have docked unseen.
        nearest = sighted(nearest_enemy(battle, ship)) or keep_watch(battle, ship, None, self.relief.patient)
        ship.plot.hunt(sighted(ordered_target(battle, ship)) or nearest)
        ship.plot.contacts.clear()
        if nearest is not None:
            ship.plot.contacts.append(nearest)


def _gives_up_its_post(ship: Ship) -> bool:
    return ship.must_break_off(0.0) and ship.blueprint.top_speed != STATIONARY and not ship.is_running()


def _has_lost_its_quarry(ship: Ship) -> bool:
    return ship.plot.quarry is not None and not is_in_sight(ship.plot.quarry)


def _shot_at(battle: Battle, ship: Ship, bank: Bank, ready: i64, enemy: Ship | None) -> Shot | None:
    return Shot(enemy, ready) if enemy is not None and why_not(battle, ship, bank, enemy) is None else None


def captains(collision_multiplier: i64) -> dict[str, Captain]:
    """A fresh set for each encounter, since they remember their plans for its designs."""
    charge = Commander(Doctrine(caution=0.0, breaks_off_at=0.0, has_tricks=False), collision_multiplier)
    return {
        "balanced": Commander(Doctrine(caution=3.0, breaks_off_at=0.0, has_tricks=True), collision_multiplier),
        "aggressive": Commander(Doctrine(caution=0.0, breaks_off_at=0.0, has_tricks=True), collision_multiplier),
        "cautious": Commander(Doctrine(caution=8.0, breaks_off_at=0.5, has_tricks=True), collision_multiplier),
        "charge": charge,
        "hold": Hold(charge),
        "passive": Captain(),
    }
