"""The captain behind each `tactics` of an encounter."""

from typing import final

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.jumps import may_begin_plot
from keelwright.engine.fight.mission import BEST_TARGET, JUMP
from keelwright.rules.mdc.captains import gunnery, helm
from keelwright.rules.mdc.captains.actions import best_action, is_worth_dodging, present
from keelwright.rules.mdc.captains.doctrine import Doctrine
from keelwright.rules.mdc.captains.duty import helm_order
from keelwright.rules.mdc.captains.survey import keep_watch, nearest_contact, nearest_ship, ordered_ship
from keelwright.rules.mdc.fight.battle import OPENING, Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.orders import ChangeTarget, CombatAction, FreeAction, PlotJump
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Shot, Volley


def must_plot(ship: Ship) -> bool:
    return ship.mission.errand == JUMP and may_begin_plot(ship)


class Passive(Captain):
    """It does nothing, unless its goal is to jump."""

    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        return PlotJump() if must_plot(ship) else None


@final
class Hold(Passive):
    def free_action(self, battle: Battle, ship: Ship) -> FreeAction | None:
        """It brakes if it began under way, and its targeting computer follows the guns."""
        if battle.clock < ship.plot.steers_at:
            # The GM has set its thrust.
            thrust = None
        elif ship.must_break_off(0.0) and not ship.is_running():
            nearest = nearest_ship(battle, ship)
            thrust = None if nearest is None else helm.flee(ship, nearest, True)
        else:
            thrust = helm.halt(ship)
        if thrust is not None or ship.blueprint.targeting == 0:
            return thrust
        enemy = self.ordered(battle, ship)
        if enemy is None or not ship.reaches(enemy, ship.gun_reach):
            enemy = nearest_ship(battle, ship)
        return None if enemy is None or enemy is ship.target else ChangeTarget(enemy)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        nearest = None if battle.second == OPENING else nearest_ship(battle, ship)
        if nearest is None:
            return []
        ordered = self.ordered(battle, ship)
        if ordered is None:
            return gunnery.fire_all_that_bear(ship, nearest, None)
        return gunnery.fire_all_that_bear(ship, ordered, nearest)

    def ordered(self, battle: Battle, ship: Ship) -> Ship | None:
        plot = ship.plot
        if plot.surveyed_in != battle.round or (plot.quarry is not None and plot.quarry.fate != PRESENT):
            plot.surveyed_in = battle.round
            plot.quarry = ordered_ship(battle, ship)
        return plot.quarry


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
        is_too_soon = battle.clock < ship.plot.steers_at and battle.second != OPENING
        if is_too_soon and ship.live_target() is not None:
            return None
        quarry = self.quarry(battle, ship)
        if quarry is None:
            if is_too_soon:
                return None
        elif quarry is not ship.target:
            return ChangeTarget(quarry)
        ship.plot.steers_at = battle.clock + helm.STEER_EVERY
        return helm_order(battle, ship, quarry, self.doctrine)


@final
class Charger(Commander):
    """Closes, turns its guns to the enemy and fires. It takes no other action."""

    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        if must_plot(ship):
            return PlotJump()
        quarry = self.quarry(battle, ship)
        if quarry is None or ship.face_toward(quarry) == ship.plot.best_face:
            return None
        return present(ship, ship.plot.best_face, quarry)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        quarry = self.quarry(battle, ship)
        if quarry is None:
            return []
        # Orders or a goal may take it past other enemies.
        fires_in_passing = ship.mission.priority != BEST_TARGET or len(battle.scenario.objectives) > 0
        return gunnery.fire_all_that_bear(ship, quarry, nearest_contact(ship, quarry) if fires_in_passing else None)


@final
class Tactician(Commander):
    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        if must_plot(ship):
            return PlotJump()
        quarry = self.quarry(battle, ship)
        ship.plot.needs_next_action = False
        return best_action(battle, ship, quarry, 0.0)

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        return gunnery.assign(ship, self.quarry(battle, ship), self.doctrine.gives_ground)

    def dodges(self, battle: Battle, ship: Ship, attacker: Ship, volleys: list[Volley]) -> bool:
        if not self.doctrine.gives_ground or must_plot(ship):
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
        "passive": Passive(),
    }
