"""Hull outlines. Each is drawn for its starboard half, bow at y = 100, within a circle of radius 100."""

from dataclasses import dataclass
from typing import Literal

HullShape = Literal[
    "dart",
    "talon",
    "wing",
    "bomber",
    "shuttle",
    "courier",
    "raider",
    "hauler",
    "tanker",
    "liner",
    "corvette",
    "frigate",
    "arsenal",
    "cruiser",
    "carrier",
    "dreadnought",
    "platform",
    "station",
]

Outline = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Hull:
    body: Outline
    plates: tuple[Outline, ...]


def _outline(half: str) -> Outline:
    return tuple((float(x), float(y)) for x, y in (point.split(",") for point in half.split()))


def _mirrored(half: Outline) -> Outline:
    return tuple((-x, y) for x, y in reversed(half))


def _hull(body: str, *plates: str) -> Hull:
    """A plate that starts on the keel is one piece with its mirror image. Any other is one of a pair."""
    whole: list[Outline] = []
    for half in map(_outline, plates):
        whole += [half + _mirrored(half)] if half[0][0] == 0 else [half, _mirrored(half)]
    return Hull(_outline(body) + _mirrored(_outline(body)), tuple(whole))


HULLS: dict[HullShape, Hull] = {
    "dart": _hull(
        "0,96 7,66 12,18 20,6 56,-34 58,-6 63,-6 65,-62 56,-58 26,-50 23,-72 9,-72 7,-60 0,-64",
        "0,50 5,36 6,12 0,6",
        "11,-22 21,-22 22,-66 10,-66",
        "28,-16 52,-40 52,-50 28,-43",
    ),
    "wing": _hull(
        "0,72 10,62 15,36 36,24 38,44 46,44 48,18 90,-14 92,-36 52,-26 46,-56 28,-56 24,-34 12,-38 8,-66 0,-70",
        "0,58 6,50 7,32 0,28",
        "30,12 45,8 44,-50 30,-50",
        "55,4 84,-17 85,-28 55,-19",
    ),
    "raider": _hull(
        "0,52 10,44 16,20 25,26 22,92 32,78 46,24 44,-6 62,-30 60,-68 40,-48 30,-52 26,-80 8,-80 6,-66 0,-66",
        "0,34 7,26 9,-2 0,-10",
        "29,62 39,22 37,-4 28,8",
        "10,-36 25,-36 23,-73 10,-73",
    ),
    "hauler": _hull(
        "0,94 13,90 18,72 9,62 9,54 40,54 40,20 9,20 9,15 40,15 40,-19 9,-19 9,-24 40,-24 40,-56 12,-56 "
        "27,-68 27,-92 7,-92 5,-84 0,-84",
        "0,86 9,83 11,74 0,74",
        "15,49 35,49 35,25 15,25",
        "15,10 35,10 35,-14 15,-14",
        "15,-29 35,-29 35,-51 15,-51",
    ),
    "frigate": _hull(
        "0,90 5,90 6,98 11,98 12,82 21,66 21,40 14,30 14,4 26,-8 26,-28 40,-38 42,-84 28,-84 "
        "26,-68 17,-70 14,-92 0,-92",
        "0,78 13,62 13,44 0,38",
        "0,-14 12,-22 12,-52 0,-58",
        "29,-40 37,-44 38,-78 31,-78",
    ),
    "cruiser": _hull(
        "0,99 9,90 20,44 30,38 32,8 26,2 30,-18 50,-30 52,-70 46,-82 34,-82 32,-70 24,-72 21,-92 5,-92 4,-84 0,-84",
        "0,82 6,74 12,42 0,36",
        "0,-18 15,-28 17,-56 0,-64",
        "20,34 26,31 27,11 21,8",
        "35,-32 45,-37 46,-68 36,-64",
    ),
    "dreadnought": _hull(
        "0,80 6,80 7,99 16,96 27,66 27,50 38,44 40,16 34,12 36,-2 54,-12 60,-56 52,-66 50,-82 36,-82 34,-72 "
        "28,-72 26,-92 6,-92 5,-82 0,-82",
        "0,70 11,64 15,44 0,38",
        "0,-22 17,-30 21,-60 0,-68",
        "24,38 33,36 34,20 24,20",
        "32,-14 48,-19 53,-53 34,-58",
        "0,28 12,22 12,-8 0,-14",
    ),
    "talon": _hull("0,40 12,20 30,10 40,90 56,0 30,-60 0,-70"),
    "bomber": _hull("0,80 14,60 20,20 80,0 80,-40 20,-40 14,-80 0,-80"),
    "shuttle": _hull("0,80 24,60 30,-20 50,-60 0,-70"),
    "courier": _hull("0,98 16,20 40,-80 0,-70"),
    "tanker": _hull("0,94 30,60 30,-60 16,-92 0,-92"),
    "liner": _hull("0,98 22,50 26,-50 14,-92 0,-92"),
    "corvette": _hull("0,94 26,70 10,50 12,-40 34,-56 34,-88 0,-88"),
    "arsenal": _hull("0,94 16,70 36,50 36,-50 20,-92 0,-92"),
    "carrier": _hull("0,90 30,90 50,30 50,-60 30,-90 0,-90"),
    "platform": _hull("0,90 20,30 90,0 20,-30 0,-90"),
    "station": _hull(
        "0,96 10,96 10,72 30,68 68,30 72,10 96,10 96,-10 72,-10 68,-30 30,-68 10,-72 10,-96 0,-96",
        "0,28 12,28 28,12 28,-12 12,-28 0,-28",
        "12,58 25,55 55,25 58,12 38,12 12,38",
        "12,-58 25,-55 55,-25 58,-12 38,-12 12,-38",
    ),
}
