"""The numbers of the game. The fight, the sheet and the `helm` command all read them here."""

from typing import Final

from mypy_extensions import i64

from keelwright.geometry import SLACK
from keelwright.voyage.hyperspace import HEAVY_DAMAGE, LIGHT_DAMAGE, SEVERE_DAMAGE

DIE: Final = 3

# Levels of difficulty, from Very Easy at 0.
MODERATE: Final = 2
HEROIC: Final = 5

STOP: Final = 0
CAUTIOUS: Final = 1
CRUISING: Final = 2
HIGH: Final = 3
ALL_OUT: Final = 4

STRAIGHT: Final = 0
SLIDE: Final = 1
GENTLE_TURN: Final = 2
SHARP_TURN: Final = 3
BOOTLEGGER: Final = 4
ROTATION: Final = 5

# What a diagonal unit of a slide costs.
DIAGONAL: Final = 1.5
THRUSTER_ROUNDS: Final = 5

# A range band's number is also its level of difficulty.
POINT_BLANK: Final = 0
SHORT: Final = 1
MEDIUM: Final = 2
LONG: Final = 3

# The results of a damage roll, and the least margin for each.
NO_EFFECT: Final = -1
SHIELDS_BLOWN: Final = 0
LIGHT: Final = 1
HEAVY: Final = 2
SEVERE: Final = 3
WRECKED: Final = 4
MARGINS: Final[list[i64]] = [0, 4, 9, 13, 16]
HULL_LEFT: Final = [1.0, 1.0 - LIGHT_DAMAGE, 1.0 - HEAVY_DAMAGE, 1.0 - SEVERE_DAMAGE, 0.0]

# Guns that combine, and the pips that they add to both attack and damage.
COMBINED_FIRE: Final[list[tuple[i64, i64]]] = [
    (2, 2),
    (3, 3),
    (4, 4),
    (6, 5),
    (8, 6),
    (12, 7),
    (16, 8),
    (24, 9),
    (32, 10),
    (48, 11),
    (60, 12),
]

# Dice of damage for a botched change of 2, 3 or 4 speeds, and for a collision at each speed from cautious up.
HARD_CHANGE_DICE: Final[list[i64]] = [2, 3, 5]
COLLISION_DICE: Final[list[i64]] = [2, 4, 6, 10]


def units_at(space: i64, speed: i64) -> i64:
    if speed <= CAUTIOUS:
        return speed * ((space + 1) >> 1)
    return space << (speed - CRUISING)


def speed_shift(terrain: i64, speed: i64) -> i64:
    rough = terrain > MODERATE
    if speed == ALL_OUT:
        return 2 if rough else 1
    if not rough or speed == CRUISING:
        return 0
    return 1 if speed == HIGH else -1


def maneuver_shift(maneuver: i64, speed: i64) -> i64:
    if maneuver == ROTATION:
        return 4 if speed > CAUTIOUS else 2
    return maneuver if maneuver <= SLIDE else maneuver - 1


def helm_level(terrain: i64, speed: i64, maneuver: i64) -> i64:
    return terrain + speed_shift(terrain, speed) + maneuver_shift(maneuver, speed)


def needs_roll(terrain: i64, speed: i64, maneuver: i64) -> bool:
    if speed == STOP:
        return False
    return speed > CRUISING or terrain > MODERATE or helm_level(terrain, speed, maneuver) > MODERATE


def is_free_move(terrain: i64, speed: i64) -> bool:
    """Whether holding course at this speed takes no action."""
    return speed == STOP or (speed == CAUTIOUS and terrain <= MODERATE)


def widest_angle(maneuver: i64) -> float:
    if maneuver >= BOOTLEGGER:
        return 180.0
    if maneuver == SHARP_TURN:
        return 90.0
    return 0.0 if maneuver == STRAIGHT else 45.0


def combined_bonus(guns: i64) -> i64:
    bonus: i64 = 0
    for least, pips in COMBINED_FIRE:
        if guns < least:
            break
        bonus = pips
    return bonus


def missile_penalty(units_moved: float) -> i64:
    if units_moved < 4.0:
        return 0 if units_moved < 3.0 else 5
    if units_moved < 6.0:
        return 10 if units_moved < 5.0 else 15
    return 20


def damage_at(hull_lost: float) -> i64:
    """The damage that losing this share of the hull counts as. It is never the end of the ship."""
    for result in range(i64(SEVERE), SHIELDS_BLOWN, -1):
        if 1.0 - hull_lost <= HULL_LEFT[result] + SLACK:
            return result
    return NO_EFFECT


def result_of(margin: i64) -> i64:
    result: i64 = NO_EFFECT
    for least in MARGINS:
        if margin < least:
            break
        result += 1
    return result
