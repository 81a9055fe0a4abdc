"""When to angle the shields, and when to even them out."""

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import LEFT, RIGHT
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.gambits import FIRE, NEARLY
from keelwright.rules.d20.captains.helm import Fix
from keelwright.rules.d20.captains.plans import Plan
from keelwright.rules.d20.fight.duties import AngleShields
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y, arc_toward
from keelwright.rules.d20.fight.movement import coasting
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.fight.tables import LONG_END, NORMAL, RAMMING, STATIONARY


def trim(ship: Ship, quarry: Ship, plan: Plan, speed: i64, fix: Fix) -> bool:
    """Notes its actions in the plot, and says whether it did. They take the place of the move, so the ship coasts."""
    steps = coasting(ship, speed)
    arc = _arc_of_all_enemies(ship, ship.column + steps * STEP_X[ship.facing], ship.row + steps * STEP_Y[ship.facing])
    if ship.shield_arc == ALL_ROUND:
        return arc != ALL_ROUND and _angle(ship, quarry, plan, speed, fix, arc)
    arc_now, gap = ship.arc_to(quarry), ship.distance_to(quarry)
    if _arc_of_all_enemies(ship, ship.column, ship.row) != ALL_ROUND:
        is_coming_round = speed != STATIONARY and (fix.arc - ship.shield_arc) & 1 != 0
        if fix.arc == ship.shield_arc or (is_coming_round and plan.is_best_arc(ship.shield_arc, min(gap, LONG_END))):
            return False
    worth_now = plan.worth_of(arc_now, gap)
    if arc == ship.shield_arc and worth_now > 0.0 and worth_now >= NEARLY * plan.worth_of(fix.arc, fix.gap):
        ship.plot.intend(FIRE, None)
    else:
        ship.plot.intend(AngleShields(ALL_ROUND), FIRE)
    return True


def _angle(ship: Ship, quarry: Ship, plan: Plan, speed: i64, fix: Fix, arc: i64) -> bool:
    """Toward the side that it means to fight on, if the points gained are worth more than the move."""
    gap = ship.distance_to(quarry)
    if gap > LONG_END + quarry.allowance() + ship.blueprint.squares[speed]:
        return False
    gap = min(gap, LONG_END)
    if speed != STATIONARY and not plan.is_best_arc(arc, gap):
        if plan.worth_of(plan.arc, gap) == 0.0:
            return False
        arc = _nearest_good_arc(ship, quarry, plan, fix, gap)
        if arc == ALL_ROUND:
            return False
    lost = plan.salvo(NORMAL, fix.arc, fix.gap) - plan.salvo(NORMAL, ship.arc_to(quarry), ship.distance_to(quarry))
    if as_float(ship.shields) / toughness(ship) < lost / toughness(quarry):
        return False
    ship.plot.intend(AngleShields(arc), FIRE)
    return True


def _nearest_good_arc(ship: Ship, quarry: Ship, plan: Plan, fix: Fix, gap: i64) -> i64:
    if plan.is_best_arc(fix.arc, gap):
        return fix.arc
    x, y = quarry.column - ship.column, quarry.row - ship.row
    side: i64 = RIGHT if x * STEP_Y[ship.facing] >= y * STEP_X[ship.facing] else LEFT
    return side if plan.is_best_arc(side, gap) else ALL_ROUND


def _flanking_range(ship: Ship, enemy: Ship) -> i64:
    """Angled shields are kept to the last moment, but they are not angled for a single round."""
    if ship.shield_arc != ALL_ROUND:
        return enemy.allowance()
    return 2 * i64(enemy.blueprint.squares[min(RAMMING, enemy.speed + 1)])


def _arc_of_all_enemies(ship: Ship, column: i64, row: i64) -> i64:
    """ALL_ROUND if they are spread about that square, or one of them can soon get round it."""
    arc: i64 = ALL_ROUND
    for enemy in ship.plot.contacts:
        each = arc_toward(ship.facing, enemy.column - column, enemy.row - row)
        if (arc != ALL_ROUND and each != arc) or ship.distance_to(enemy) <= _flanking_range(ship, enemy):
            return ALL_ROUND
        arc = each
    return arc
