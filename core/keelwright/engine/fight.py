"""What every fight has: ships on sides, rounds and an outcome. This module is compiled.

Each game keeps time in its own way, so a rule set's subclass owns its turn order and its state.
"""

from typing import Final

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

    def __init__(self, name: str, side: int, x: float, y: float) -> None:
        self.name = name
        self.side = side
        self.x = x
        self.y = y
        self.fate: int = PRESENT


class Combatant(Body):
    def __init__(self, name: str, side: int, x: float, y: float) -> None:
        super().__init__(name, side, x, y)
        self.initiative = 0


class Fight:
    def __init__(self, sides: int, max_rounds: int, roller: Roller, log: Log | None) -> None:
        self.roller = roller
        self.log = log
        self.max_rounds = max_rounds
        self.round = 0
        self.roster: list[Combatant] = []
        self.ships_left = [0] * sides
        self.sides_left = 0
        # Attack rolls made, and those that struck.
        self.volleys = 0
        self.hits = 0

    def enlist(self, ship: Combatant) -> None:
        self.roster.append(ship)
        if self.ships_left[ship.side] == 0:
            self.sides_left += 1
        self.ships_left[ship.side] += 1

    def retire(self, ship: Combatant, fate: int) -> None:
        """Take a ship out of the fight, or make a disabled one a wreck."""
        if ship.fate == PRESENT:
            self.ships_left[ship.side] -= 1
            if self.ships_left[ship.side] == 0:
                self.sides_left -= 1
        ship.fate = fate
        if self.log is not None:
            self.log.add(FATE_NAMES[fate], ship=ship.name)

    def modifier(self, value: int, reason: str) -> int:
        """Every modifier passes through here with its reason, which is kept only when a log is."""
        if self.log is not None and value != 0:
            self.log.modifier(reason, value)
        return value

    def play(self) -> int:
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

    def roll_initiative(self, ship: Combatant) -> int:
        raise NotImplementedError

    def is_over(self) -> bool:
        return self.sides_left <= 1

    def outcome(self) -> int:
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
