"""The game's tables. Sizes, speed categories, range bands and stances are numbered from the least up."""

from typing import Final

from mypy_extensions import i64

SIZE_NAMES: Final = ("fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal")
TINY: Final = 2
SMALL: Final = 3
MEDIUM: Final = 4
LARGE: Final = 5
HUGE: Final = 6
SIZE_MODIFIER: Final = [8, 4, 2, 1, 0, -1, -2, -4, -8]
COVER: Final = [0, 0, 0, 1, 1, 2, 2, 4, 4]
COLLISION_DICE: Final = [1, 1, 1, 2, 4, 8, 12, 16, 20]

SPEED_NAMES: Final = ("stationary", "docking", "cruising", "attack", "ramming")
STATIONARY: Final = 0
DOCKING: Final = 1
CRUISING: Final = 2
ATTACK: Final = 3
RAMMING: Final = 4
LEAST_SQUARES: Final = [0, 1, 2, 5, 9]
SPEED_DEFENSE: Final = [-4, -2, 0, 2, 4]
SPEED_CHECKS: Final = [0, 0, -1, -2, -4]
COLLISION_DIE: Final = [2, 2, 4, 8, 12]
TUMBLE_TIMES: Final = [0, 1, 2, 4, 8]

POINT_BLANK: Final = 0
BANDS: Final = 4
POINT_BLANK_END: Final = 1
SHORT_END: Final = 5
MEDIUM_END: Final = 10
LONG_END: Final = 20
BAND_ENDS: Final = [POINT_BLANK_END, SHORT_END, MEDIUM_END, LONG_END]
RANGE_MODIFIER: Final = (0, -2, -4, -6)

STANCE_NAMES: Final = ("normal", "defensive", "full defense")
NORMAL: Final = 0
DEFENSIVE: Final = 1
FULL_DEFENSE: Final = 2
STANCE_ATTACK: Final = [0, -4, -8]
STANCE_DODGE: Final = [0, 2, 4]
VETERAN_DODGE: Final = [0, 3, 6]
VETERAN_RANKS: Final = 6

BASE_DEFENSE: Final = 10
BATTERY_GUNS: Final = 5
CREW_SKILL: Final = {"untrained": -4, "normal": 2, "skilled": 4, "expert": 8, "ace": 12}
CREW_ATTACK: Final = {"untrained": -4, "normal": 0, "skilled": 2, "expert": 4, "ace": 8}
MISSILE_QUALITY: Final = {"marginal": 5, "ordinary": 10, "good": 15, "amazing": 20}

# The least ion total for each repair DC.
ION_REPAIR: Final = [(11, 10), (21, 15), (41, 20), (61, 25), (81, 30)]


def category_of(squares: i64) -> i64:
    """The speed category in which so many squares a move fall."""
    speed: i64 = RAMMING
    while squares < LEAST_SQUARES[speed]:
        speed -= 1
    return speed


def band_of(distance: i64) -> i64:
    """BANDS, for a distance that nothing reaches."""
    if distance > MEDIUM_END:
        return BANDS if distance > LONG_END else 3
    if distance > SHORT_END:
        return 2
    return 1 if distance > POINT_BLANK_END else POINT_BLANK


def band_start(band: i64) -> i64:
    return 0 if band == POINT_BLANK else BAND_ENDS[band - 1] + 1


def repair_dc(ion: i64) -> i64:
    """0 while the ion total is too low to matter."""
    needed: i64 = 0
    for least, dc in ION_REPAIR:
        if ion >= least:
            needed = dc
    return needed


def loses_sight(size: i64, strafer_size: i64) -> bool:
    """Whether a ship that is being strafed loses the strafer from its sensors."""
    return size >= HUGE and strafer_size <= SMALL


def point_blank_cap(weapons: i64, target_size: i64) -> i64:
    """How many of its weapons a capital ship may turn on one ship at point blank range."""
    if target_size > MEDIUM:
        return weapons
    return max(1, weapons // (10 if target_size <= TINY else 4))
