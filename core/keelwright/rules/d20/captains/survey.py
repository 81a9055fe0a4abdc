"""Looking the enemy over, and picking whom to go for."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import Combatant
from keelwright.engine.fight.mission import BEST_TARGET
from keelwright.engine.fight.targets import ordered_target
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.plans import Almanac
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import ATTACK

# A captain looks over only so many enemies a turn, which keeps the cost of an attack flat as fleets grow.
SURVEYED: Final = 4
# A fighter, which has few guns to share out, sticks to its quarry for so many rounds between looks, and does not look
# round at all while it is in gun range or has missiles after it.
ROUNDS_A_LOOK: Final = 3
# More hunters than this on one quarry get in each other's way.
PACK: Final = 4.0
# How much better another enemy must look before the captain changes quarry.
LOYALTY: Final = 1.3
# How much more an enemy is worth when the fight turns on it.
PRIZE: Final = 10.0
# How many squares of its own flight an escort counts for each that an enemy is from threatening its ward.
ESCORTING: Final = 3
# And how many a runner counts for each that an enemy is out of its range.
PASSING: Final = 100


def keep_watch(battle: Battle, ship: Ship, ward: Ship | None, almanac: Almanac) -> Ship | None:
    """Its contacts are its quarry, whoever last fired at it, and a few others, different each round."""
    plot = ship.plot
    ordered = None if ship.mission.priority == BEST_TARGET else follow_orders(battle, ship, almanac)
    quarry = plot.quarry
    is_unattached = ordered is None and ward is None and not ship.mission.is_at_stake()
    if ship.blueprint.is_starfighter and is_unattached and quarry is not None and is_in_sight(quarry):
        is_busy = bool(ship.inbound) or ship.distance_to(quarry) <= ship.blueprint.gun_reach
        if is_busy or (battle.round + ship.turn) % ROUNDS_A_LOOK != 0:
            return quarry
    contacts = plot.contacts
    seen = _note(ship, quarry, 0)
    if ship.last_attacker is not quarry:
        seen = _note(ship, ship.last_attacker, seen)
    most = seen + SURVEYED * (1 if ship.blueprint.is_starfighter else 2)
    start = ship.turn + 2 * SURVEYED * battle.round
    sides: i64 = len(battle.fleets)
    for step in range(sides - 1):
        side = (ship.side + 1 + (ship.turn + battle.round + step) % (sides - 1)) % sides
        seen = _look_over(ship, battle.fleets[side], start, seen, most)
        if seen == most:
            break
    while len(contacts) > seen:
        contacts.pop()

    quarry = contacts[0] if seen > 0 else None
    if seen > 1 and ordered is None:
        best = -1.0
        for enemy in contacts:
            worth = _worth(ship, enemy, ward, almanac)
            if worth > best:
                quarry, best = enemy, worth
    if quarry is not plot.quarry:
        plot.hunt(quarry)
    return quarry


def follow_orders(battle: Battle, ship: Ship, almanac: Almanac) -> Ship | None:
    """The enemy that its target priority names, which becomes its quarry. None if there is none that it can hurt."""
    ordered = sighted(ordered_target(battle, ship))
    if ordered is not None and almanac.plan(ship, ordered).most_damage == 0.0:
        ordered = None
    if ordered is not None or sighted(ship.plot.quarry) is None:
        ship.plot.hunt(ordered)
    return ordered


def sighted(enemy: Combatant | None) -> Ship | None:
    return enemy if isinstance(enemy, Ship) and is_in_sight(enemy) else None


def _look_over(ship: Ship, fleet: list[Ship], start: i64, seen: i64, most: i64) -> i64:
    ships: i64 = len(fleet)
    place = start % ships if ships > 1 else 0
    for _enemy in range(ships):
        enemy = fleet[place]
        if enemy is not ship.plot.quarry and enemy is not ship.last_attacker:
            seen = _note(ship, enemy, seen)
            if seen == most:
                break
        place = place + 1 if place + 1 < ships else 0
    return seen


def _note(ship: Ship, enemy: Ship | None, seen: i64) -> i64:
    if enemy is None or not is_in_sight(enemy):
        return seen
    contacts = ship.plot.contacts
    if seen < len(contacts):
        contacts[seen] = enemy
    else:
        contacts.append(enemy)
    return seen + 1


def _worth(ship: Ship, enemy: Ship, ward: Ship | None, almanac: Almanac) -> float:
    """Enemy firepower put out of the fight for each round spent on it."""
    plan = almanac.plan(ship, enemy)
    is_current = enemy is ship.plot.quarry
    others = as_float(enemy.plot.hunters - (1 if is_current else 0))
    alone = toughness(enemy) / (plan.damage + 1e-6)
    # Help shortens the work, up to the number that would finish it in a round.
    rounds = max(1.0, alone / (1.0 + 0.3 * others)) * max(1.0, others / min(alone, PACK))
    to_go = max(0, ship.distance_to(enemy) - plan.helm.farthest)
    if ward is not None:
        to_go += ESCORTING * max(0, ward.distance_to(enemy) - enemy.blueprint.gun_reach)
    elif ship.is_running():
        # It will not turn aside, so only an enemy in reach is any use.
        to_go *= PASSING
    rounds += 2.0 * as_float(to_go) / (as_float(ship.blueprint.squares[ATTACK]) + 1.0)
    threat = (enemy.blueprint.firepower + 1.0) * (0.2 if enemy.is_withdrawing else 1.0)
    if enemy.mission.is_at_stake():
        threat = PRIZE * (threat + ship.blueprint.firepower)
    return threat / rounds * (LOYALTY if is_current else 1.0)
