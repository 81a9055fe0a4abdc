"""Checking a round's declaration, and working out when each action falls and what it costs."""

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import SHOTS_AT_MOST
from keelwright.rules.d6.fight.orders import Declaration
from keelwright.rules.d6.fight.ship import DODGE, FULL_DODGE, NEVER, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, STOP, is_free_move
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import DODGES, SPEEDS


def takes_helm_action(battle: Battle, ship: Ship, speed: i64) -> bool:
    """Even a free move is an action when it takes a hard change of speed to get there."""
    return not is_free_move(battle.terrain, speed) or speed > ship.speed + 1 or speed < ship.speed - 1


def declare(battle: Battle, ship: Ship, declared: Declaration) -> i64:
    """Gives the number of turns that the ship needs this round."""
    ship.has_helm_action = declared.maneuvers or takes_helm_action(battle, ship, declared.speed)
    check_declaration(battle, ship, declared, ship.has_helm_action)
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
    else:
        ship.moves_on = ship.fires_from = 0
        ship.shields_on = 0 if shields else NEVER
    ship.helm_penalty, ship.gunnery_penalty, ship.shields_penalty = penalties(ship, helm + dodge, shields, shots)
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


def penalties(ship: Ship, flying: i64, shields: i64, shots: i64) -> tuple[i64, i64, i64]:
    """What so many actions of each kind take from the helm's rolls, the gunners' and the shield operator's."""
    if ship.blueprint.lone_pilot:
        penalty = _penalty(flying + shields + shots)
        return penalty, penalty, penalty
    return _penalty(flying), _penalty(shots), 0


def may_react(battle: Battle, ship: Ship) -> bool:
    """Whether it could still add a dodge to what it declared."""
    is_able = STOP < ship.ordered_speed < ALL_OUT and ship.can_act(battle.round)
    return is_able and ship.dodge == NO_DODGE and ship.fate == PRESENT


def penalties_on_reacting(ship: Ship) -> tuple[i64, i64, i64]:
    flying: i64 = 2 if ship.has_helm_action else 1
    return penalties(ship, flying, 0 if ship.shields_on == NEVER else 1, ship.fires_until - ship.fires_from)


def react(battle: Battle, ship: Ship) -> None:
    """A dodge that was not declared is one action more, from now on."""
    ship.dodge = DODGE
    ship.helm_penalty, ship.gunnery_penalty, ship.shields_penalty = penalties_on_reacting(ship)
    if battle.log is not None:
        battle.log.add("reacts", ship=ship.name, penalty=written(ship.helm_penalty))


def _penalty(actions: i64) -> i64:
    return (actions - 1) * DIE if actions > 1 else 0


def check_declaration(battle: Battle, ship: Ship, declared: Declaration, has_helm_action: bool) -> None:
    if declared.speed < STOP or declared.speed > ship.top_speed(battle.round):
        top = SPEEDS[ship.top_speed(battle.round)]
        raise IllegalOrder(f"the drives cannot give that speed: the most just now is {top}")
    if declared.shots < 0 or declared.shots > SHOTS_AT_MOST:
        raise IllegalOrder("no one can fire that often")
    if declared.dodge < NO_DODGE or declared.dodge > FULL_DODGE:
        raise IllegalOrder("no such dodge")
    is_busy = declared.shots > 0 or declared.angles_shields
    if declared.speed == ALL_OUT and (is_busy or declared.dodge != NO_DODGE):
        raise IllegalOrder("no other action at all-out speed")
    if declared.dodge != NO_DODGE and declared.speed == STOP:
        raise IllegalOrder("a ship must be under way to dodge")
    if declared.dodge == FULL_DODGE and (is_busy or has_helm_action):
        raise IllegalOrder("a full dodge is the only action, so it allows no shots, shields or move that takes one")
