"""Ships, missiles and obstacles as they stand in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import DISABLED, PRESENT, Combatant
from keelwright.rules.d20.fight.blueprint import Bank, Blueprint
from keelwright.rules.d20.fight.grid import DEGREES, arc_toward, distance
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, NORMAL, STATIONARY, loses_sight

if TYPE_CHECKING:
    from keelwright.rules.d20.fight.actions import Action

NO_SIDE: Final = -1
ALL_ROUND: Final = -1
NOT_ROLLED: Final = -1_000

MISSILE_DEFENSE: Final = 22
MISSILE_HULL: Final = 30
MISSILE_FUEL: Final = 6

# How a ship is held to its host, with which it then moves.
HOLD_NAMES: Final = ("free", "strafing", "landed", "docked", "covertly docked")
FREE: Final = 0
STRAFING: Final = 1
LANDED: Final = 2
DOCKED: Final = 3
COVERT: Final = 4


class Piece(Combatant):
    """Anything on the grid. One that is neither a ship nor a missile is an obstacle."""

    def __init__(self, name: str, side: i64, column: i64, row: i64, size: i64) -> None:
        super().__init__(name, side, as_float(column), as_float(row))
        self.column = column
        self.row = row
        self.size = size
        self.facing: i64 = 0
        self.speed: i64 = STATIONARY
        self.riders: i64 = 0
        self.next_on_board: Piece | None = None

    def put(self, column: i64, row: i64) -> None:
        self.column = column
        self.row = row
        self.x = as_float(column)
        self.y = as_float(row)

    def title(self) -> str:
        return self.name

    def is_on_the_grid(self) -> bool:
        return self.fate == PRESENT or self.fate == DISABLED

    def is_at(self, column: i64, row: i64) -> bool:
        return self.column == column and self.row == row

    def distance_to(self, other: Piece) -> i64:
        return distance(other.column - self.column, other.row - self.row)

    def arc_to(self, other: Piece) -> i64:
        return arc_toward(self.facing, other.column - self.column, other.row - self.row)


@final
class Ship(Piece):
    def __init__(self, name: str, side: i64, column: i64, row: i64, blueprint: Blueprint, captain: i64) -> None:
        super().__init__(name, side, column, row, blueprint.size)
        self.blueprint = blueprint
        self.captain = captain
        # Its first roll for initiative, before any tie was rolled off.
        self.first_roll: i64 = NOT_ROLLED
        # Its place in the order of initiative.
        self.turn: i64 = 0
        # Its place in its side's fleet.
        self.berth: i64 = 0
        self.hull = blueprint.hull_left
        self.shields = blueprint.shields_left
        self.shield_arc: i64 = ALL_ROUND
        self.ion = blueprint.ion
        self.is_ionized = blueprint.is_ionized
        self.ammo = blueprint.ammo_left.copy()
        # The weapons of each bank that work, once the GM has changed them.
        self.mounts: list[int] | None = None
        self.rounds_left = blueprint.rounds
        self.launches: i64 = 0
        self.launched: list[Missile] = []
        self.inbound: list[Missile] = []
        # Their mean damage past its DR, were they all to hit.
        self.inbound_damage: i64 = 0

        # The GM's modifiers.
        self.to_attacks: i64 = 0
        self.to_defense: i64 = 0
        self.to_checks: i64 = 0

        # These last until its next turn.
        self.stance: i64 = NORMAL
        self.run_at: Ship | None = None
        self.host: Piece | None = None
        self.hold: i64 = FREE
        # Turns in a row that it has spent withdrawing, without attacking or taking damage.
        self.flight: i64 = 0
        self.is_withdrawing = False

        # The turn in progress.
        self.actions: i64 = 0
        self.moved: i64 = 0
        self.diagonals: i64 = 0
        self.has_moved = False
        self.has_attacked = False
        self.opens_fire = False

        # How many weapons were turned on it at point blank range, and in which turn of the fight.
        self.crowded_by: i64 = 0
        self.crowded_in: i64 = 0
        self.last_attacker: Ship | None = None
        self.plot = Plot()

    def is_leaving(self) -> bool:
        return self.is_withdrawing

    def bulk(self) -> float:
        return as_float(self.blueprint.hull)

    def hull_share(self) -> float:
        return max(0.0, as_float(self.hull) / as_float(self.blueprint.hull))

    def shield_share(self) -> float:
        return as_float(self.shields) / as_float(self.full_shields()) if self.blueprint.shields > 0 else 0.0

    def facing_degrees(self) -> float:
        return as_float(self.facing * DEGREES)

    def is_armed(self) -> bool:
        return self.blueprint.firepower > 0.0

    def allowance(self) -> i64:
        """Squares in one move action."""
        return self.blueprint.squares[self.speed]

    def working(self, bank: Bank) -> i64:
        return bank.attacks if self.mounts is None else i64(self.mounts[bank.number])

    def loaded(self, bank: Bank) -> i64:
        """How many of a bank's weapons have something to fire."""
        return min(self.working(bank), i64(self.ammo[bank.system])) if bank.is_limited else self.working(bank)

    def can_fire(self, bank: Bank) -> bool:
        """The GM may change any of this between one shot and the next."""
        is_manned = not (bank.pilot_fires and self.stance == FULL_DEFENSE)
        return is_manned and self.fate == PRESENT and not self.is_ionized and self.loaded(bank) > 0

    def blast_of(self, missile: Missile) -> i64:
        return max(0, missile.bank.usual_damage - self.blueprint.dr)

    def attract(self, missile: Missile) -> None:
        missile.target = self
        missile.place = len(self.inbound)
        self.inbound.append(missile)
        self.inbound_damage += self.blast_of(missile)

    def shed(self, missile: Missile) -> None:
        """The order of the list means nothing, so the last missile fills the gap."""
        last = self.inbound.pop()
        if last is not missile:
            self.inbound[missile.place] = last
            last.place = missile.place
        self.inbound_damage -= self.blast_of(missile)

    def is_strafing(self, other: Piece) -> bool:
        return self.hold == STRAFING and self.host is other

    def is_off_sensors_of(self, other: Piece) -> bool:
        return self.is_strafing(other) and loses_sight(other.size, self.size)

    def shield_on(self, arc: i64) -> i64:
        return self.shields if self.shield_arc == ALL_ROUND or self.shield_arc == arc else 0

    def full_shields(self) -> i64:
        return self.blueprint.shields * (1 if self.shield_arc == ALL_ROUND else 2)


@final
class Missile(Piece):
    def __init__(self, owner: Ship, bank: Bank, target: Ship) -> None:
        super().__init__(bank.name, owner.side, owner.column, owner.row, 0)
        self.facing = owner.facing
        self.owner = owner
        # It is its ship's first, second and so on.
        self.number = owner.launches
        self.bank = bank
        self.target = target
        # Its place among those that are after its target.
        self.place: i64 = 0
        self.hull: i64 = MISSILE_HULL
        self.fuel: i64 = MISSILE_FUEL

    def title(self) -> str:
        return f"{self.owner.name}’s missile {self.number}"


@final
class Plot:
    """What a ship's captain has worked out. It is fight state, so that a fight can resume with any captain."""

    def __init__(self) -> None:
        self.quarry: Ship | None = None
        self.contacts: list[Ship] = []
        # How many captains have this ship as their quarry.
        self.hunters: i64 = 0
        # Where it is circling, and the last round in which it did.
        self.post_x = 0.0
        self.post_y = 0.0
        self.waited_in: i64 = -1
        # Whether it was the GM who told it to withdraw, so that the order stands while it is played by hand.
        self.is_sent_away = False
        # What it means to do with the rest of this turn.
        self.next_action: Action | None = None
        self.last_action: Action | None = None

    def hunt(self, quarry: Ship | None) -> None:
        if self.quarry is not None:
            self.quarry.plot.hunters -= 1
        if quarry is not None:
            quarry.plot.hunters += 1
        self.quarry = quarry

    def intend(self, first: Action | None, second: Action | None) -> None:
        self.next_action = first
        self.last_action = second
