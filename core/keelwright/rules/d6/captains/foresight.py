"""Where the ships will stand when this round's shooting starts."""

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT
from keelwright.rules.d6.captains.brackets import Bracket
from keelwright.rules.d6.captains.budget import Exchange
from keelwright.rules.d6.captains.helm import is_closing
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import CAUTIOUS, HIGH


def foresee(battle: Battle, ship: Ship, quarry: Ship, menace: Ship, speed: i64, matchups: Matchups) -> Exchange:
    """For a round at this speed. A quarry that has not yet declared is expected to speed up."""
    gap = ship.distance_to(quarry)
    has_declared = acts_before(battle, quarry, ship)
    first = gap
    if is_closing(ship, quarry, gap):
        first = max(gap - as_float(ship.units_at(speed)), ship.plot.best_range)
    later = first
    if quarry.arc_toward(ship) == FRONT and quarry.withdrawing_rounds == 0:
        coming = as_float(quarry.units_at(quarry.ordered_speed if has_declared else _next_speed(quarry)))
        later = max(first - coming, min(first, quarry.plot.best_range))
    # A lone pilot who spends the first action on the move fires only after everyone has moved.
    if has_declared or (ship.blueprint.lone_pilot and speed > CAUTIOUS):
        first = later
    own = matchups.of(ship, quarry)
    threat = threat_from(battle, menace, ship, later if menace is quarry else ship.distance_to(menace), matchups)
    return Exchange(ship, quarry, menace, own.at(first), own.at(later), threat)


def threat_from(battle: Battle, menace: Ship, ship: Ship, gap: float, matchups: Matchups) -> Bracket:
    """It allows for a menace that is just out of range closing in."""
    matchup = matchups.of(menace, ship)
    if menace.reach < 0.0 or not menace.can_act(battle.round):
        return matchup.out_of_reach
    if gap > menace.reach:
        gap -= as_float(menace.units_at(_next_speed(menace)))
    return matchup.at(gap) if gap <= menace.reach else matchup.out_of_reach


def acts_before(battle: Battle, ship: Ship, other: Ship) -> bool:
    """Whether its side won the initiative."""
    for fleet in battle.fleets:
        if fleet.side == ship.side or fleet.side == other.side:
            return fleet.side == ship.side
    return False


def _next_speed(ship: Ship) -> i64:
    return min(ship.speed + 1, i64(HIGH))
