"""Looking the enemy over, and picking whom to go for."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.plans import Almanac
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import ATTACK

# A captain looks over only so many enemies a turn, which keeps the cost of an attack flat as fleets grow.
SURVEYED: Final = 4
# A fighter, which has few guns to share out, sticks to its quarry for so many rounds between looks.
ROUNDS_A_LOOK: Final = 3
# More hunters than this on one quarry get in each other's way.
PACK: Final = 4.0
# How much better another enemy must look before the captain changes quarry.
LOYALTY: Final = 1.3


def keep_watch(battle: Battle, ship: Ship, almanac: Almanac) -> Ship | None:
    """Its contacts are its quarry, whoever last fired at it, and a few others, different each round."""
    plot = ship.plot
    is_busy = ship.blueprint.is_starfighter and (battle.round + ship.turn) % ROUNDS_A_LOOK != 0
    if is_busy and plot.quarry is not None and is_in_sight(plot.quarry):
        return plot.quarry
    contacts = plot.contacts
    seen = _note(ship, plot.quarry, 0)
    if ship.last_attacker is not plot.quarry:
        seen = _note(ship, ship.last_attacker, seen)
    ships: i64 = len(battle.ships)
    if seen < ships - 1:
        most = seen + SURVEYED * (1 if ship.blueprint.is_starfighter else 2)
        place = (ship.turn + 2 * SURVEYED * battle.round) % ships
        for _step in range(ships):
            place = place + 1 if place + 1 < ships else 0
            enemy = battle.ships[place]
            if enemy.side != ship.side and enemy is not plot.quarry and enemy is not ship.last_attacker:
                seen = _note(ship, enemy, seen)
                if seen == most:
                    break
    while len(contacts) > seen:
        contacts.pop()

    quarry = contacts[0] if seen > 0 else None
    if seen > 1:
        best = -1.0
        for enemy in contacts:
            worth = _worth(ship, enemy, almanac)
            if worth > best:
                quarry, best = enemy, worth
    if quarry is not plot.quarry:
        plot.hunt(quarry)
    return quarry


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    nearest: Ship | None = None
    least: i64 = 0
    for enemy in battle.ships:
        if enemy.side != ship.side and is_in_sight(enemy):
            gap = ship.distance_to(enemy)
            if nearest is None or gap < least:
                nearest, least = enemy, gap
    return nearest


def _note(ship: Ship, enemy: Ship | None, seen: i64) -> i64:
    if enemy is None or not is_in_sight(enemy):
        return seen
    contacts = ship.plot.contacts
    if seen < len(contacts):
        contacts[seen] = enemy
    else:
        contacts.append(enemy)
    return seen + 1


def _worth(ship: Ship, enemy: Ship, almanac: Almanac) -> float:
    """Enemy firepower put out of the fight for each round spent on it."""
    plan = almanac.plan(ship, enemy)
    is_current = enemy is ship.plot.quarry
    others = as_float(enemy.plot.hunters - (1 if is_current else 0))
    alone = toughness(enemy) / (plan.damage + 1e-6)
    # Help shortens the work, up to the number that would finish it in a round.
    rounds = max(1.0, alone / (1.0 + 0.3 * others)) * max(1.0, others / min(alone, PACK))
    to_go = max(0, ship.distance_to(enemy) - plan.helm.farthest)
    rounds += 2.0 * as_float(to_go) / (as_float(ship.blueprint.squares[ATTACK]) + 1.0)
    threat = (enemy.blueprint.firepower + 1.0) * (0.2 if enemy.is_withdrawing else 1.0)
    return threat / rounds * (LOYALTY if is_current else 1.0)
