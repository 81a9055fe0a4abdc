"""What the engines and the hull can stand: hard changes of speed, and long runs."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.damage import batter, hull_code
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, HARD_CHANGE_DICE, HIGH
from keelwright.rules.d6.model.terms import SPEEDS, level_key

STRAINED_UP_TO: Final = 10
POWER_DOWN_ROUNDS: Final = 5


def change_speed(battle: Battle, ship: Ship) -> None:
    """A change of two, three or four speeds is Moderate, Difficult or Very Difficult: the level of that number."""
    change = max(ship.ordered_speed - ship.speed, ship.speed - ship.ordered_speed)
    ship.speed = ship.ordered_speed
    if change < 2:
        return
    needed = battle.needs(change)
    total = battle.pilot(ship, "acceleration")
    if battle.log is not None:
        battle.log.add(
            "hard-change",
            ship=ship.name,
            speed=SPEEDS[ship.speed],
            change=change,
            level=level_key(change),
            needed=needed,
            **battle.thrown,
        )
    if total < needed and ship.fate == PRESENT:
        damage = battle.dice(HARD_CHANGE_DICE[change - 2] * DIE, "stress")
        if not batter(battle, ship, damage, 0) and ship.fate == PRESENT:
            ship.power_fluctuates = True
            if battle.log is not None:
                battle.log.add("fluctuations", ship=ship.name)


def strain_of(battle: Battle, speed: i64) -> i64:
    """A round's share of the way to a check, which comes at `high_strain`. So a run may mix the two speeds."""
    return battle.house.high_strain // battle.house.all_out_strain if speed == ALL_OUT else 1


def strain_engines(battle: Battle, ship: Ship, speed: i64) -> None:
    if speed < HIGH:
        ship.fast_rounds = ship.strain = ship.strain_checks = 0
        return
    ship.fast_rounds += 1
    ship.strain += strain_of(battle, speed)
    if ship.strain < battle.house.high_strain:
        return
    ship.strain -= battle.house.high_strain
    level = ship.strain_checks
    ship.strain_checks += 1
    needed = battle.needs(level)
    missed_by = needed - battle.throw(hull_code(battle, ship), "strain", ship)
    if battle.log is not None:
        battle.log.add(
            "strain", ship=ship.name, rounds=ship.fast_rounds, level=level_key(level), needed=needed, **battle.thrown
        )
    if missed_by > STRAINED_UP_TO:
        ship.powered_down_until = battle.round + POWER_DOWN_ROUNDS
        if battle.log is not None:
            battle.log.add("powered-down", ship=ship.name, rounds=POWER_DOWN_ROUNDS)
    elif missed_by > 0:
        ship.strained_until = battle.round + 2 * ship.fast_rounds
        if battle.log is not None:
            battle.log.add("strained", ship=ship.name, rounds=2 * ship.fast_rounds)
    ship.keep_to_top_speed(battle.round)
