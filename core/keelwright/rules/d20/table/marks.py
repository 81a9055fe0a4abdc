"""Ships, obstacles and missiles as the options of a Pick."""

from collections.abc import Iterable

from keelwright.engine.fight.base import DISABLED, PRESENT, IllegalOrder
from keelwright.engine.table.questions import Option, Pick
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.pieces import Missile, Piece, Ship
from keelwright.words import counted


def option_for(battle: Battle, piece: Piece) -> Option:
    if isinstance(piece, Missile):
        return f"missile {battle.roster.index(piece.owner)} {piece.number}"
    return battle.roster.index(piece) if isinstance(piece, Ship) else f"obstacle {battle.obstacles.index(piece)}"


def piece_for(battle: Battle, option: Option) -> Piece:
    if option is None:
        raise IllegalOrder("it needs a target")
    if isinstance(option, int):
        return _ship(battle, option)
    kind, place, *number = option.split()
    if kind == "obstacle":
        return battle.obstacles[int(place)]
    return {each.number: each for each in _ship(battle, int(place)).launched}[int(number[0])]


def ship_for(battle: Battle, option: Option) -> Ship:
    piece = piece_for(battle, option)
    assert isinstance(piece, Ship)
    return piece


def enemies(battle: Battle, ship: Ship) -> list[Ship]:
    """Those in sight, nearest first."""
    found = [each for side, fleet in enumerate(battle.fleets) if side != ship.side for each in fleet]
    return sorted(filter(is_in_sight, found), key=ship.distance_to)


def in_flight(owner: Ship) -> list[Missile]:
    """Each once: while they fly, the list is being closed up."""
    return [each for each in dict.fromkeys(owner.launched) if each.fate == PRESENT]


def targets(battle: Battle, ship: Ship) -> list[Piece]:
    """Every enemy, and then the missiles in reach that are not its own side's or have turned on it."""
    missiles = [each for owner in battle.ships for each in in_flight(owner)]
    hostile = [each for each in missiles if each.side != ship.side or each.target.side == ship.side]
    near = [each for each in hostile if ship.distance_to(each) <= ship.blueprint.gun_reach]
    return [*enemies(battle, ship), *sorted(near, key=ship.distance_to)]


def within(battle: Battle, ship: Ship, squares: int) -> list[Piece]:
    """All else that stands on the grid, nearest first."""
    ships = [each for each in battle.roster if isinstance(each, Ship) and (is_in_sight(each) or each.fate == DISABLED)]
    near = [each for each in (*ships, *battle.obstacles) if each is not ship and ship.distance_to(each) <= squares]
    return sorted(near, key=ship.distance_to)


def described(ship: Ship, piece: Piece) -> str:
    gap = ship.distance_to(piece)
    where = f"{counted(int(gap), 'square')}, {FACE_NAMES[ship.arc_to(piece)]}" if gap else "same square"
    return f"{piece.title()} ({where})"


def pick(battle: Battle, ship: Ship, pieces: Iterable[Piece], chosen: Piece | None, label: str = "Target") -> Pick:
    options = [(option_for(battle, each), described(ship, each)) for each in pieces]
    return Pick(
        "target",
        label,
        chosen and option_for(battle, chosen),
        options,
        help="With its distance and arc. A click on a ship on the map picks it.",
        is_a_ship=True,
    )


def _ship(battle: Battle, place: int) -> Ship:
    ship = battle.roster[place]
    assert isinstance(ship, Ship)
    return ship
