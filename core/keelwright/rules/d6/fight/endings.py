"""The ways out of a fight that come at the end of a round. The scenario then rolls for jumps."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT
from keelwright.engine.fight.targets import nearest_enemy
from keelwright.geometry import SLACK
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.house import ROUNDS_A_MINUTE
from keelwright.rules.d6.fight.ship import NEVER, Ship
from keelwright.rules.d6.fight.tractor import ALONGSIDE

TAKEN_AFTER: Final = 5
# A faster enemy gives up the chase when it is this many of its longest moves out of range.
CHASE_MOVES: Final = 2
# And any enemy gives it up after this many rounds.
LONGEST_CHASE: Final = 3 * ROUNDS_A_MINUTE


def end_round(battle: Battle, ship: Ship, captain: Captain) -> None:
    shuts_down = ship.explodes_in != NEVER and captain.shuts_down(battle, ship)
    if ship.fate != PRESENT:
        return
    if shuts_down:
        _leave(battle, ship, "shut-down", DISABLED)
    elif NEVER < ship.explodes_in <= battle.round:
        _leave(battle, ship, "explodes", DESTROYED)
    elif NEVER < ship.breaks_up_in <= battle.round:
        _leave(battle, ship, "breaks-up", DESTROYED)
    elif battle.sides_left > 1:
        ship.helpless_rounds = ship.helpless_rounds + 1 if _is_helpless(battle, ship) else 0
        if ship.helpless_rounds >= TAKEN_AFTER and nearest_enemy(battle, ship) is not None:
            _leave(battle, ship, "taken", DISABLED)
        elif ship.withdrawing_rounds > 0 and _gets_away(battle, ship):
            battle.retire(ship, ESCAPED)


def longest_run(ship: Ship, round: i64) -> float:
    return as_float(ship.units_at(ship.top_speed(round)))


def _leave(battle: Battle, ship: Ship, how: str, fate: i64) -> None:
    if battle.log is not None:
        battle.log.add(how, ship=ship.name)
    battle.retire(ship, fate)


def _is_helpless(battle: Battle, ship: Ship) -> bool:
    grip = ship.grip
    if grip is not None and ship.distance_to(grip.holder) <= ALONGSIDE + SLACK:
        return True
    return battle.round < ship.controls_dead_until


def _gets_away(battle: Battle, ship: Ship) -> bool:
    """There is no getting away from an enemy that has yet to arrive."""
    if ship.moved == 0.0 or ship.is_running() or not ship.is_free_to_go(battle.round):
        return False
    is_lost_to_them = ship.withdrawing_rounds >= LONGEST_CHASE or _is_clear(battle, ship)
    return is_lost_to_them and nearest_enemy(battle, ship) is not None


def _is_clear(battle: Battle, ship: Ship) -> bool:
    run = longest_run(ship, battle.round)
    for enemy in battle.ships:
        if enemy.side != ship.side and enemy.fate == PRESENT and enemy.reach >= 0.0:
            chase = longest_run(enemy, battle.round)
            if ship.distance_to(enemy) <= enemy.reach + (chase * CHASE_MOVES if chase > run else 0.0):
                return False
    return True
