"""The captain behind each `tactics` of an encounter."""

from typing import final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.targets import nearest_enemy, ordered_target
from keelwright.rules.d6.captains import duty, gunnery, navigation, passage, plans
from keelwright.rules.d6.captains.defence import best_shields
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.dogfight import outmaneuver
from keelwright.rules.d6.captains.helm import helm_to_spare, steer
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.survey import as_ship, plan, survey
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import SHOTS_AT_MOST
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.orders import AngleShields, Declaration, Move, Shot, Thrusters
from keelwright.rules.d6.fight.ship import BOUND, ENGAGING, FLEEING, Ship
from keelwright.rules.d6.fight.tables import HEAVY, HULL_LEFT
from keelwright.rules.d6.model.encounter import D6Options


@final
class Commander(Captain):
    def __init__(self, doctrine: Doctrine, matchups: Matchups) -> None:
        self.doctrine = doctrine
        self.matchups = matchups

    def quarry(self, battle: Battle, ship: Ship) -> Ship | None:
        """It looks round again if the last one is out."""
        plot = ship.plot
        if plot.quarry is None or plot.quarry.fate != PRESENT:
            survey(battle, ship, self.matchups)
        if plot.quarry is not None and plot.is_stale:
            plan(ship, plot.quarry, self.matchups, self.doctrine)
        return plot.quarry

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        survey(battle, ship, self.matchups)
        quarry, menace = self.quarry(battle, ship), ship.plot.menace
        plot, matchups, doctrine = ship.plot, self.matchups, self.doctrine
        plot.course = ENGAGING
        if ship.is_running():
            navigation.make_for_goal(ship)
            return passage.make_way(battle, ship, matchups, doctrine)
        withdraws = quarry is not None and duty.must_withdraw(battle, ship, quarry, matchups, doctrine)
        if plot.ward is not None and not withdraws and duty.has_strayed(battle, ship, plot.ward, quarry):
            navigation.make_for_ship(battle, ship, plot.ward, 0.0)
            return passage.make_way(battle, ship, matchups, doctrine)
        if quarry is None or menace is None:
            return plans.heave_to(ship)
        if withdraws:
            plot.course = FLEEING
            return plans.flee(battle, ship, menace, matchups, doctrine, True)
        if duty.keeps_away(battle, ship, menace, matchups, doctrine):
            plot.course = FLEEING
            return plans.keep_away(battle, ship, menace, matchups, doctrine)
        if passage.must_pursue(battle, ship, quarry):
            return passage.pursue(battle, ship, quarry, menace, matchups, doctrine)
        return plans.attack(battle, ship, quarry, menace, matchups, doctrine)

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        course = ship.plot.course
        if course == BOUND:
            return navigation.steer_for_mark(battle, ship, helm_to_spare(ship, self.doctrine))
        quarry = self.quarry(battle, ship)
        enemy = ship.plot.menace if course == FLEEING else quarry
        if enemy is None:
            return None
        order = steer(battle, ship, enemy, self.doctrine)
        if isinstance(order, Move) and order.climb == 0 and self.doctrine.is_skilled and course == ENGAGING:
            return outmaneuver(battle, ship, enemy, order, helm_to_spare(ship, self.doctrine), self.matchups)
        return order

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        menace = ship.plot.menace
        return None if menace is None or ship.shields == 0 else best_shields(battle, ship, menace)

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        return [] if self.quarry(battle, ship) is None else gunnery.assign(battle, ship, self.matchups)

    def shuts_down(self, battle: Battle, ship: Ship) -> bool:
        """It fights on to the last moment, if there is anyone to fight."""
        return battle.round >= ship.explodes_in or battle.sides_left <= 1


@final
class Hold(Captain):
    """It holds until a break-off point that the encounter sets, and then hands over to `commander`."""

    def __init__(self, commander: Commander) -> None:
        self.commander = commander

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        if ship.must_break_off(0.0) and duty.is_able_to_withdraw(ship):
            return self.commander.declare(battle, ship)
        ship.plot.course = ENGAGING
        ship.plot.ordered = as_ship(ordered_target(battle, ship))
        enemy = as_ship(nearest_enemy(battle, ship))
        declared = plans.heave_to(ship)
        if enemy is not None and ship.reach >= 0.0:
            guns = gunnery.guns_that_bear(ship, ship.plot.ordered, enemy) if ship.blueprint.lone_pilot else 1
            declared.shots = max(i64(1), min(guns, SHOTS_AT_MOST))
        return declared

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        return self.commander.helm(battle, ship) if ship.plot.course != ENGAGING else None

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        return self.commander.angle_shields(battle, ship)

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        plot = ship.plot
        if plot.ordered is not None and plot.ordered.fate != PRESENT:
            plot.ordered = as_ship(ordered_target(battle, ship))
        enemy = as_ship(nearest_enemy(battle, ship))
        return [] if enemy is None else gunnery.fire_all_that_bear(battle, ship, plot.ordered, enemy)


def captains(options: D6Options, designs: int) -> dict[str, Captain]:
    matchups = Matchups(HouseRules(options), designs)
    doctrines = {
        "balanced": Doctrine(0, impatience=0.05, nerve=4.5, haste=0.8, dodges=True),
        "aggressive": Doctrine(1, impatience=10.0, nerve=3.0, haste=1.05, dodges=False),
        "cautious": Doctrine(2, impatience=0.005, nerve=8.0, haste=0.7, dodges=True, breaks_off_at=HULL_LEFT[HEAVY]),
        # As impatient as the aggressive captain, so it favours the same ranges and shares that number.
        "charge": Doctrine(1, impatience=10.0, nerve=3.0, haste=1.0, dodges=False, is_skilled=False),
    }
    return {
        **{name: Commander(doctrine, matchups) for name, doctrine in doctrines.items()},
        "hold": Hold(Commander(doctrines["balanced"], matchups)),
        "passive": Captain(),
    }
