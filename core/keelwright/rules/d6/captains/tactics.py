"""The captain behind each `tactics` of an encounter."""

from typing import final

from mypy_extensions import i64

from keelwright.engine.fight import PRESENT
from keelwright.rules.d6.captains import gunnery, plans
from keelwright.rules.d6.captains.defence import best_shields
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.dogfight import outmaneuver
from keelwright.rules.d6.captains.helm import helm_to_spare, steer
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.survey import nearest_enemy, plan, survey
from keelwright.rules.d6.encounter import D6Encounter
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import SHOTS_AT_MOST
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.orders import AngleShields, Declaration, Move, Shot, Thrusters
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import HEAVY, STOP, WRECKED


@final
class Hold(Captain):
    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        enemy = nearest_enemy(battle, ship)
        shots: i64 = 0 if enemy is None or ship.reach < 0.0 else 1
        if enemy is not None and ship.blueprint.lone_pilot:
            shots = max(shots, min(gunnery.guns_that_bear(ship, enemy), SHOTS_AT_MOST))
        return Declaration(max(ship.speed - 1, i64(STOP)), shots)

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        enemy = nearest_enemy(battle, ship)
        return [] if enemy is None else gunnery.fire_all_that_bear(battle, ship, enemy)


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
        if quarry is None or menace is None:
            return Declaration(max(ship.speed - 1, i64(STOP)))
        if plans.must_withdraw(battle, ship, quarry, self.matchups, self.doctrine):
            return plans.withdraw(battle, ship, menace, self.matchups, self.doctrine)
        return plans.attack(battle, ship, quarry, menace, self.matchups, self.doctrine)

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        quarry = self.quarry(battle, ship)
        enemy = ship.plot.menace if ship.withdrawing_rounds > 0 else quarry
        if enemy is None:
            return None
        order = steer(battle, ship, enemy, self.doctrine)
        if isinstance(order, Move) and order.climb == 0 and self.doctrine.is_skilled and ship.withdrawing_rounds == 0:
            return outmaneuver(battle, ship, enemy, order, helm_to_spare(ship, self.doctrine), self.matchups)
        return order

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        menace = ship.plot.menace
        return None if menace is None or ship.shields == 0 else best_shields(battle, ship, menace)

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        return [] if self.quarry(battle, ship) is None else gunnery.assign(battle, ship, self.matchups)

    def shuts_down(self, battle: Battle, ship: Ship) -> bool:
        """It fights on to the last moment, if there is anyone to fight."""
        return battle.round == ship.explodes_in or battle.sides_left <= 1


def captains(encounter: D6Encounter) -> dict[str, Captain]:
    matchups = Matchups(HouseRules(encounter.options), len(encounter.placements))
    doctrines = {
        "balanced": Doctrine(0, 0.05, 4.5, 0.8, dodges=True, is_skilled=True, breaks_off_at=WRECKED),
        "aggressive": Doctrine(1, 10.0, 3.0, 1.05, dodges=False, is_skilled=True, breaks_off_at=WRECKED),
        "cautious": Doctrine(2, 0.005, 8.0, 0.7, dodges=True, is_skilled=True, breaks_off_at=HEAVY),
        "charge": Doctrine(1, 10.0, 3.0, 1.0, dodges=False, is_skilled=False, breaks_off_at=WRECKED),
    }
    return {
        **{name: Commander(doctrine, matchups) for name, doctrine in doctrines.items()},
        "hold": Hold(),
        "passive": Captain(),
    }
