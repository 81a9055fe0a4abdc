"""One ship's standing orders, as plain numbers. They are the same in every fight. This module is compiled."""

from typing import Final, final

from mypy_extensions import i64

# Whom it goes for.
PRIORITIES: Final = ("best-target", "nearest", "weakest", "largest", "key-ships")
BEST_TARGET: Final = 0
NEAREST: Final = 1
WEAKEST: Final = 2
LARGEST: Final = 3
KEY_SHIPS: Final = 4

# What its side's goal asks of it.
ERRANDS: Final = ("fight", "reach", "escape", "jump")
FIGHT: Final = 0
REACH: Final = 1
ESCAPE: Final = 2
JUMP: Final = 3

BY_TACTICS: Final = -1.0


@final
class Mission:
    def __init__(self) -> None:
        self.is_key = False
        self.priority: i64 = BEST_TARGET
        # The share of its hull at or below which it withdraws. At 0 it never does.
        self.breaks_off_at = BY_TACTICS
        self.arrives: i64 = 1
        # The shares of its hull and of its shields that it has lost before the fight.
        self.hull_lost = 0.0
        self.shields_lost = 0.0

        self.errand: i64 = FIGHT
        # The place to reach and how near, or else how far to get from the enemy.
        self.x = 0.0
        self.y = 0.0
        self.distance = 0.0

        # For any jump that it makes, whatever its errand. `astrogation` is in pips.
        self.has_hyperdrive = False
        self.has_navigator = True
        self.astrogation: i64 = 0
        self.plot_rounds: i64 = 1
        self.plot_difficulty: i64 = 0
        self.is_rushed = False

        # Where its weapon systems start among all those of the encounter's placements.
        self.first_weapon: i64 = 0


NO_MISSION: Final = Mission()
