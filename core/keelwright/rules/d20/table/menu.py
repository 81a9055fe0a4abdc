"""Every action that a ship might take, as orders with blanks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from keelwright.engine.table.questions import Answer, Blank, Number, Option, Order, Pick, Place, Rows, refusal
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d20.fight.actions import FULL_ROUND, Action, Attack, AttackRun, Move, Ram
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.duties import AngleShields, PlotJump, RecoverShields, RepairIon
from keelwright.rules.d20.fight.grid import DEGREES, FACINGS, STEP_X, STEP_Y
from keelwright.rules.d20.fight.movement import coasting
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Piece, Ship
from keelwright.rules.d20.fight.routes import FORWARD, STAY, Route
from keelwright.rules.d20.fight.stunts import QUICK_TURN_DC
from keelwright.rules.d20.fight.tables import STATIONARY
from keelwright.rules.d20.model.design import MOST_SPEED
from keelwright.rules.d20.table import forecasts, marks, moving

P = TypeVar("P", bound=Piece)

_FACINGS: list[tuple[Option, str]] = [
    (None, "As it arrives"),
    *((n * DEGREES, f"{n * DEGREES}°") for n in range(FACINGS)),
]
_FACING = Pick("facing", "Facing", None, _FACINGS, help="0° is up the map, and 90° is to the right.")
_MANEUVER = (
    Pick(
        "maneuver",
        "Maneuver",
        "forward",
        [(n, n.capitalize()) for n in (*moving.MANEUVERS, *moving.QUICK_TURNS)],
        help="In squares: forward or a 45° turn 1, slip 3, side slip 5, turn about 8, loop 16.",
    ),
    Number("times", "Times", 1, 1, FULL_ROUND * MOST_SPEED, help="How many of this maneuver in a row."),
)
_STUNTS = {
    "strafe": ("Strafe", "Fly along a Large or bigger ship, too close for all but its point defense."),
    "dock": ("Dock", "With a ship, at docking speed. While strafing off its sensors, this is a covert docking."),
    "land": ("Land", "At docking speed, on something at least as big as the ship."),
    "distract": ("Distract missiles", "Lead the missiles that are after it through an occupied square."),
}


class Menu:
    """`proposal` is the captain's answer, which fills in its own order."""

    def __init__(self, battle: Battle, ship: Ship, proposal: Answer, move: Move | None) -> None:
        self.battle, self.ship, self.proposal = battle, ship, proposal
        self.move = move or Move(Route([FORWARD] * coasting(ship, ship.speed)))
        self.squares: int = ship.actions * ship.allowance()
        self.grounded = forecasts.why_not(battle, ship, Move(STAY))
        self.stuck = self.grounded or ("the ship is stationary" if ship.speed == STATIONARY else "")

    def orders(self) -> list[Order]:
        attack = self._plain("attack", "Attack", Attack(), "Each weapon fires once. Its targets come next.")
        end = Order("end", "End turn", help="A ship that is short of its speed's minimum carries straight on.")
        move, quick_turn, maneuvers = self._moves()
        # The commonest come first, where they keep their number keys from one ship to the next.
        every = [move, attack, end, quick_turn, *self._charges(), *self._duties(), *self._stunts(), maneuvers]
        return [self._proposed(each) if each.key == self.proposal["order"] else each for each in every]

    def _proposed(self, order: Order) -> Order:
        return replace(order, why_not="", blanks=[replace(b, value=self.proposal[b.key]) for b in order.blanks])

    def _plain(self, key: str, label: str, action: Action, help: str, *blanks: Blank) -> Order:
        return Order(key, label, blanks, help, forecasts.why_not(self.battle, self.ship, action))

    def _moves(self) -> Iterator[Order]:
        ship = self.ship
        steps = coasting(ship, ship.speed) or 1
        to = Place(
            "to",
            "To",
            [ship.column + steps * STEP_X[ship.facing], ship.row + steps * STEP_Y[ship.facing]],
            help="The square to end in. A click on the map sets it. A route too long for one move takes both.",
        )
        yield Order("move", "Move", (to, _FACING), "By the cheapest simple maneuvers, with no check.", self.stuck)
        checks = {n: forecasts.pilot_check(self.battle, ship, QUICK_TURN_DC * n) for n in range(1, 5)}
        turns: list[tuple[Option, str]] = [
            (eighths * DEGREES, f"{name.removeprefix('quick turn ')}: {checks[abs(eighths)]}")
            for name, eighths in moving.QUICK_TURNS.items()
        ]
        blanks = (
            Number(
                "before",
                "Ahead first",
                0,
                0,
                self.squares,
                "squares",
                help="The squares flown straight before the turn.",
            ),
            Pick(
                "degrees",
                "Turn",
                DEGREES,
                turns,
                help="The pilot check is DC 5 for each 45°. On a failure the move ends there.",
            ),
            Number(
                "after",
                "Ahead after",
                0,
                0,
                self.squares,
                "squares",
                help="The squares flown straight after the turn, if it succeeds.",
            ),
        )
        yield Order("quick-turn", "Quick turn", blanks, "Turn on the spot, for a square each 45°.", self.stuck)
        rows = Rows(
            "route",
            "Maneuvers",
            moving.as_rows(self.move),
            _MANEUVER,
            "maneuver",
            help="They are flown in this order, with at most one quick turn.",
        )
        yield Order("maneuvers", "Fly maneuvers", (rows,), "Spell the route out, one maneuver at a time.", self.stuck)

    def _charges(self) -> Iterator[Order]:
        battle, ship = self.battle, self.ship
        enemies = marks.enemies(battle, ship)

        def run(enemy: Ship) -> AttackRun:
            return AttackRun(enemy, max(1, min(ship.allowance(), ship.distance_to(enemy) - 1)))

        target, why_not = _first_allowed(enemies, lambda each: forecasts.why_not(battle, ship, run(each)))
        squares = Number(
            "squares",
            "Fly",
            run(target).squares if target else 1,
            1,
            int(max(1, ship.allowance())),
            "squares",
            help="The squares flown straight at the target before it fires, up to one move.",
        )
        blanks = (marks.pick(battle, ship, enemies, target), squares)
        yield Order("attack-run", "Attack run", blanks, "Fly straight at an enemy ahead, and fire.", why_not)
        target, why_not = _first_allowed(enemies, lambda each: forecasts.why_not(battle, ship, Ram(each)))
        yield Order("ram", "Ram", (marks.pick(battle, ship, enemies, target),), "Fly into an enemy ahead.", why_not)

    def _stunts(self) -> Iterator[Order]:
        near = marks.within(self.battle, self.ship, self.squares)
        ships = [each for each in near if isinstance(each, Ship)]
        fit_for: dict[str, Sequence[Piece]] = {
            "strafe": [each for each in ships if each.side != self.ship.side],
            "dock": ships,
            "land": sorted(near, key=lambda each: isinstance(each, Ship)),
        }
        for key, (label, help) in _STUNTS.items():
            pieces: Sequence[Piece] = fit_for.get(key, near)
            mark, why_not = _first_allowed(pieces, partial(self._bars, key))
            blanks = (marks.pick(self.battle, self.ship, pieces, mark), _FACING)
            yield Order(key, label, blanks, help, self.grounded or why_not)

    def _bars(self, key: str, mark: Piece) -> str:
        return refusal(moving.STUNTS[key](mark).check, self.battle, self.ship, mark.column, mark.row)

    def _duties(self) -> Iterator[Order]:
        """Those that the ship could ever have a use for."""
        ship = self.ship
        if ship.shield_arc != ALL_ROUND:
            yield self._plain("even", "Even out shields", AngleShields(ALL_ROUND), "Halve them, to cover every arc.")
        elif ship.blueprint.shields:
            arc = next((ship.arc_to(each) for each in marks.enemies(self.battle, ship)), 0)
            arcs = Pick(
                "arc",
                "Arc",
                arc,
                [(number, name.title()) for number, name in enumerate(FACE_NAMES[:4])],
                help="The arc that gets double points. The others are left bare.",
            )
            yield self._plain("angle", "Angle shields", AngleShields(arc), "Double them in one arc only.", arcs)
        if ship.blueprint.shields:
            yield self._plain("restore", "Restore shields", RecoverShields(), "Work on them for the full round.")
        if ship.is_ionized:
            yield self._plain("repair", "Repair ion damage", RepairIon(), "Work on it for the full round.")
        if ship.mission.has_hyperdrive:
            yield self._plain("plot", "Plot a jump", PlotJump(), "The navigator starts work. It takes no action.")


def _first_allowed(pieces: Sequence[P], why_not: Callable[[P], str]) -> tuple[P | None, str]:
    """If none is, the reason is the nearest one's."""
    for piece in pieces:
        if not why_not(piece):
            return piece, ""
    return (pieces[0], why_not(pieces[0])) if pieces else (None, "there is nothing in reach")
