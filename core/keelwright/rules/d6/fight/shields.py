"""Angling shields, and losing them."""

from mypy_extensions import i64

from keelwright.engine.fight.base import IllegalOrder
from keelwright.geometry import FACE_NAMES, FRONT
from keelwright.rules.d6.fight.battle import GM, Battle
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import level_key


def angle_shields(battle: Battle, ship: Ship, order: AngleShields) -> None:
    """Covering one to four arcs is Easy to Very Difficult: the level of that number."""
    front, right, rear, left = order.front, order.right, order.rear, order.left
    arcs, shields = arcs_covered(ship, order), ship.shields
    needed = battle.needs(arcs)
    if battle.throw(shields_code(battle, ship), "shields", ship) >= needed:
        ship.front_shield, ship.right_shield, ship.rear_shield, ship.left_shield = front, right, rear, left
        if ship.shields < shields:
            # The GM took some away while the dice were out.
            burn_out(ship, 0, FRONT)
    if battle.log is not None:
        setting = by_arc(front, right, rear, left)
        battle.log.add(
            "shields", ship=ship.name, setting=setting, level=level_key(arcs), needed=needed, **battle.thrown
        )


def arcs_covered(ship: Ship, order: AngleShields) -> i64:
    """It checks the order."""
    front, right, rear, left = order.front, order.right, order.rear, order.left
    total = front + right + rear + left
    if min(min(front, right), min(rear, left)) < 0 or total == 0:
        raise IllegalOrder("the shield dice must go in at least one arc")
    if total > ship.shields:
        raise IllegalOrder(f"that is {written(total)} of shield dice, and it has {written(ship.shields)}")
    return _covered(front) + _covered(right) + _covered(rear) + _covered(left)


def shields_code(battle: Battle, ship: Ship) -> i64:
    pips = battle.dice(ship.blueprint.shields_skill, "shields skill")
    pips += battle.skill_loss(ship, ship.shields_penalty) + battle.power_loss(ship)
    return pips + battle.dice(ship.gm_shields, GM)


def by_arc(front: i64, right: i64, rear: i64, left: i64) -> dict[str, str]:
    """For the log: the die code in each arc that is covered."""
    return {FACE_NAMES[arc]: written(pips) for arc, pips in enumerate([front, right, rear, left]) if pips > 0}


def shield_roll(battle: Battle, ship: Ship, arc: i64) -> i64:
    """The pips that the shields add to the hull against a hit in this arc."""
    if battle.round <= ship.controls_dead_until or battle.round <= ship.powered_down_until:
        return 0
    pips = ship.shield_on(arc)
    return battle.dice(pips, "shields") + battle.dice(ship.ion_loss(pips), "ionized")


def burn_out(ship: Ship, pips: i64, struck: i64) -> None:
    """The loss falls on the struck arc first, and then on the others, clockwise."""
    ship.shields = max(i64(0), ship.shields - pips)
    excess = ship.front_shield + ship.right_shield + ship.rear_shield + ship.left_shield - ship.shields
    for step in range(i64(4)):
        arc = (struck + step) & 3
        taken = max(i64(0), min(excess, ship.shield_on(arc)))
        ship.set_shield(arc, ship.shield_on(arc) - taken)
        excess -= taken


def _covered(pips: i64) -> i64:
    return 1 if pips > 0 else 0
