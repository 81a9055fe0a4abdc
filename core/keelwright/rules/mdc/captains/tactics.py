"""The captain behind each `tactics` of an encounter."""

from typing import final

from keelwright.engine.arithmetic import as_float
from keelwright.rules.mdc.captains import gunnery, helm
from keelwright.rules.mdc.captains.actions import best_action, is_worth_dodging, present
from keelwright.rules.mdc.captains.doctrine import Doctrine
from keelwright.rules.mdc.captains.survey import keep_watch, nearest_enemy
from keelwright.rules.mdc.fight.battle import OPENING, Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.orders import ChangeTarget, CombatAction, FreeAction
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Shot, Volley


@final
class Hold(Captain):
    def free_action(self, battle: Battle, ship: Ship) -> FreeAction | None:
        """It brakes if it began under way, and its targeting computer follows the guns."""
        braking = helm.halt(ship)
        if braking is not None:
            return braking
        enemy = nearest_enemy(battle, ship) if ship.blueprint.targeting != 0 else None
        return None if enemy is None or enemy is ship.target else ChangeTarget(enemy)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        enemy = None if battle.second == OPENING else nearest_enemy(battle, ship)
        return [] if enemy is None else gunnery.fire_all_that_bear(ship, enemy)


class Commander(Captain):
    """Picks a quarry, and steers for the range that its doctrine favours."""

    def __init__(self, doctrine: Doctrine) -> None:
        self.doctrine = doctrine

    def quarry(self, battle: Battle, ship: Ship) -> Ship | None:
        quarry = keep_watch(battle, ship)
        if quarry is not None and ship.plot.is_stale:
            helm.plan(ship, quarry, self.doctrine)
        return quarry

    def free_action(self, battle: Battle, ship: Ship) -> FreeAction | None:
        if battle.clock < ship.plot.steers_at and battle.second != OPENING and ship.live_target() is not None:
            return None
        quarry = self.quarry(battle, ship)
        if quarry is None:
            return None
        if quarry is not ship.target:
            return ChangeTarget(quarry)
        ship.plot.steers_at = battle.clock + helm.STEER_EVERY
        if self.must_withdraw(ship, quarry):
            return helm.withdraw(ship, ship.plot.contacts[0])
        return helm.steer(ship, quarry, ship.plot.best_range, self.doctrine.gives_ground)

    def must_withdraw(self, ship: Ship, quarry: Ship) -> bool:
        if ship.firepower == 0.0:
            # A ship built without guns has nothing to run from if the enemy has none either.
            return ship.blueprint.armed or quarry.blueprint.armed
        return as_float(ship.hull) < as_float(ship.blueprint.hull) * self.doctrine.breaks_off_at


@final
class Charger(Commander):
    """Closes, turns its guns to the enemy and fires. It takes no other action."""

    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        quarry = self.quarry(battle, ship)
        if quarry is None or ship.face_toward(quarry) == ship.plot.best_face:
            return None
        return present(ship, ship.plot.best_face, quarry)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        quarry = self.quarry(battle, ship)
        return [] if quarry is None else gunnery.fire_all_that_bear(ship, quarry)


@final
class Tactician(Commander):
    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        quarry = self.quarry(battle, ship)
        ship.plot.needs_next_action = False
        return best_action(battle, ship, quarry, 0.0)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        return gunnery.assign(ship, self.quarry(battle, ship), self.doctrine.gives_ground)

    def dodges(self, battle: Battle, ship: Ship, attacker: Ship, volleys: list[Volley]) -> bool:
        if not self.doctrine.gives_ground:
            return False
        return is_worth_dodging(battle, ship, attacker, self.quarry(battle, ship), volleys)


def captains() -> dict[str, Captain]:
    headlong = Doctrine(impatience=1.0, gives_ground=False, breaks_off_at=0.0)
    return {
        "balanced": Tactician(Doctrine(impatience=0.1, gives_ground=True, breaks_off_at=0.0)),
        "aggressive": Tactician(headlong),
        "cautious": Tactician(Doctrine(impatience=0.02, gives_ground=True, breaks_off_at=0.5)),
        "charge": Charger(headlong),
        "hold": Hold(),
        "passive": Captain(),
    }
