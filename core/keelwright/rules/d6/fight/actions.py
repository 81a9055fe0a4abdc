"""Checking a round's declaration, and working out when each action falls and what it costs."""

from mypy_extensions import i64

from keelwright.engine.fight import IllegalOrder
from keelwright.rules.d6.codes import written
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import SHOTS_AT_MOST
from keelwright.rules.d6.fight.orders import Declaration
from keelwright.rules.d6.fight.ship import FULL_DODGE, NEVER, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, STOP, is_free_move
from keelwright.rules.d6.terms import DODGES


def takes_helm_action(battle: Battle, ship: Ship, speed: i64) -> bool:
    """Even a free move is an action when it takes a hard change of speed to get there."""
    return not is_free_move(battle.terrain, speed) or speed > ship.speed + 1 or speed < ship.speed - 1


def declare(battle: Battle, ship: Ship, declared: Declaration) -> i64:
    """Gives the number of turns that the ship needs this round."""
    ship.has_helm_action = declared.maneuvers or takes_helm_action(battle, ship, declared.speed)
    _check(battle, ship, declared)
    ship.ordered_speed = declared.speed
    ship.dodge = declared.dodge
    ship.dodge_roll = NOT_ROLLED
    ship.fires_first = declared.fires_first

    helm: i64 = 1 if ship.has_helm_action else 0
    dodge: i64 = 0 if declared.dodge == NO_DODGE else 1
    shields: i64 = 1 if declared.angles_shields else 0
    shots = declared.shots
    if ship.blueprint.lone_pilot:
        # A dodge is a reaction and a free move is no action, so neither takes up a turn.
        ship.moves_on = shots if declared.fires_first else 0
        ship.shields_on = ship.moves_on + helm if shields else NEVER
        ship.fires_from = 0 if declared.fires_first else helm + shields
        ship.helm_penalty = ship.gunnery_penalty = ship.shields_penalty = _penalty(helm + dodge + shields + shots)
    else:
        ship.moves_on = ship.fires_from = ship.shields_penalty = 0
        ship.shields_on = 0 if shields else NEVER
        ship.helm_penalty = _penalty(helm + dodge)
        ship.gunnery_penalty = _penalty(shots)
    ship.fires_until = ship.fires_from + shots

    if battle.log is not None:
        if declared.withdrawing and ship.withdrawing_rounds == 0:
            battle.log.add("withdraw", ship=ship.name, disarmed=ship.reach < 0.0)
        if helm + dodge + shields + shots > 0 and ship.can_act(battle.round):
            battle.log.add(
                "declare",
                ship=ship.name,
                lone_pilot=ship.blueprint.lone_pilot,
                helm=bool(helm),
                dodge=DODGES[declared.dodge],
                shields=bool(shields),
                shots=shots,
                helm_penalty=written(ship.helm_penalty),
                gunnery_penalty=written(ship.gunnery_penalty),
            )
    ship.withdrawing_rounds = ship.withdrawing_rounds + 1 if declared.withdrawing else 0
    return max(max(ship.moves_on, ship.shields_on) + 1, ship.fires_until)


def _penalty(actions: i64) -> i64:
    return (actions - 1) * DIE if actions > 1 else 0


def _check(battle: Battle, ship: Ship, declared: Declaration) -> None:
    if declared.speed < STOP or declared.speed > ship.top_speed(battle.round):
        raise IllegalOrder("the drives cannot give that speed")
    if declared.shots < 0 or declared.shots > SHOTS_AT_MOST:
        raise IllegalOrder("no one can fire that often")
    if declared.dodge < NO_DODGE or declared.dodge > FULL_DODGE:
        raise IllegalOrder("no such dodge")
    is_busy = declared.shots > 0 or declared.angles_shields
    if declared.speed == ALL_OUT and (is_busy or declared.dodge != NO_DODGE):
        raise IllegalOrder("no other action at all-out speed")
    if declared.dodge != NO_DODGE and declared.speed == STOP:
        raise IllegalOrder("a ship must be under way to dodge")
    if declared.dodge == FULL_DODGE and (is_busy or ship.has_helm_action):
        raise IllegalOrder("a full dodge is the only action")
