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

PLOTTINGS: Final = ("plotted", "stored", "rushed")
RUSHED: Final = 2

BY_TACTICS: Final = -1.0


@final
class Mission:
    def __init__(self) -> None:
        self.is_key = False
        self.priority: i64 = BEST_TARGET
        # The share of its hull at or below which it withdraws. At 0 it never does.
        self.breaks_off_at = BY_TACTICS
        self.arrives: i64 = 1

        # It starts in a hangar, or in the GM's reserve. `carrier` is a place in the roster.
        self.is_stowed = False
        self.carrier: i64 = -1
        # The craft that it carries, as places in the roster, and how many it can launch in a round.
        self.craft: list[int] = []
        self.launch_rate: i64 = 0
        # Whether its tactics let it launch them, and whether it is worth launching itself.
        self.launches = False
        self.is_armed = False

        # Its part in the goals. A ward is a key ship that some goal is about, and is vital if its own side's is.
        self.is_ward = False
        self.is_vital = False
        self.is_protected = False
        self.holds_out = False
        # The vital ships that it can escort, as places in the roster.
        self.escorts: list[int] = []

        self.errand: i64 = FIGHT
        # The place to reach and how near, or else how far to get from the enemy.
        self.x = 0.0
        self.y = 0.0
        self.distance = 0.0

        # For any jump that it makes, whatever its errand. `astrogation` is in pips.
        self.has_hyperdrive = False
        self.has_navigator = True
        self.astrogation: i64 = 0
        # The rounds that each of the PLOTTINGS takes, and the one that it uses.
        self.plot_rounds: list[int] = [1] * len(PLOTTINGS)
        self.plotting: i64 = 0
        self.plot_difficulty: i64 = 0
        self.mass_shadows_destroy = False

        # Where its weapon systems start among all those of the encounter's placements.
        self.first_weapon: i64 = 0

    def is_at_stake(self) -> bool:
        """The fight turns on it."""
        return self.is_vital or self.errand != FIGHT


NO_MISSION: Final = Mission()
