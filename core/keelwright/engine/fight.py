"""What every fight has: ships on sides, rounds and an outcome. This module is compiled.

Each game keeps time in its own way, so a rule set's subclass owns its turn order and its state.
"""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.log import Log
from keelwright.engine.roller import Roller

PRESENT: Final = 0
DISABLED: Final = 1
DESTROYED: Final = 2
ESCAPED: Final = 3
FATE_NAMES: Final = ("present", "disabled", "destroyed", "escaped")


class IllegalOrder(Exception):
    """A captain ordered what the rules do not allow. The argument names the rule."""


class Body:
    """Anything on the map that can be shot at."""

    def __init__(self, name: str, side: i64, x: float, y: float) -> None:
        self.name = name
        self.side = side
        self.x = x
        self.y = y
        self.fate: i64 = PRESENT


class Combatant(Body):
    def __init__(self, name: str, side: i64, x: float, y: float) -> None:
        super().__init__(name, side, x, y)
        self.initiative: i64 = 0


class Fight:
    def __init__(self, sides: i64, max_rounds: i64, roller: Roller, log: Log | None) -> None:
        self.roller = roller
        self.log = log
        self.max_rounds = max_rounds
        self.round: i64 = 0
        self.roster: list[Combatant] = []
        self.ships_left = [0] * sides
        self.sides_left: i64 = 0
        # Attack rolls made, and those that struck.
        self.volleys: i64 = 0
        self.hits: i64 = 0

    def enlist(self, ship: Combatant) -> None:
        self.roster.append(ship)
        if self.ships_left[ship.side] == 0:
            self.sides_left += 1
        self.ships_left[ship.side] += 1

    def retire(self, ship: Combatant, fate: i64) -> None:
        """Take a ship out of the fight, or make a disabled one a wreck."""
        if ship.fate == PRESENT:
            self.ships_left[ship.side] -= 1
            if self.ships_left[ship.side] == 0:
                self.sides_left -= 1
        ship.fate = fate
        if self.log is not None:
            self.log.add(FATE_NAMES[fate], ship=ship.name)

    def modifier(self, value: i64, reason: str) -> i64:
        """Every modifier passes through here with its reason, which is kept only when a log is."""
        if self.log is not None and value != 0:
            self.log.modifier(reason, value)
        return value

    def play(self) -> i64:
        while self.round < self.max_rounds and not self.is_over():
            self.next_round()
        return self.outcome()

    def next_round(self) -> None:
        self.round += 1
        self.roller.begin_round(self.round)
        if self.log is not None:
            self.log.round = self.round
        self.play_round()

    def play_round(self) -> None:
        raise NotImplementedError

    def roll_initiative(self, ship: Combatant) -> i64:
        raise NotImplementedError

    def is_over(self) -> bool:
        return self.sides_left <= 1

    def dismiss(self) -> None:
        """Called when a fight is done with. Ships that stop pointing at each other are freed at once."""

    def outcome(self) -> i64:
        """The winning side's number. The next number after the sides is a draw, and the one after it undecided."""
        sides = len(self.ships_left)
        if self.sides_left > 1:
            return sides + 1
        for side in range(sides):
            if self.ships_left[side] > 0:
                return side
        return sides


class Stage:
    """An encounter worked out once, from which any number of fights can start."""

    def fight(self, roller: Roller, log: Log | None) -> Fight:
        raise NotImplementedError


def build() -> str:
    return "interpreted" if __file__.endswith(".py") else "compiled"
