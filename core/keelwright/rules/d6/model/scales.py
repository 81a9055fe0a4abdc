"""The scales of ships and weapons."""

from typing import Literal

Scale = Literal["character", "speeder", "walker", "starfighter", "capital", "death-star"]
SCALE_DICE: dict[Scale, int] = {
    "character": 0,
    "speeder": 2,
    "walker": 4,
    "starfighter": 6,
    "capital": 12,
    "death-star": 24,
}
