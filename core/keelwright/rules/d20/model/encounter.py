"""What a d20 encounter adds: starting speed, obstacles and house rules."""

from typing import Any, Literal

from pydantic import field_validator

from keelwright import limits
from keelwright.engine.model.condition import start_condition_field
from keelwright.engine.model.encounter import Encounter, Options, Placement
from keelwright.engine.model.position import Position
from keelwright.fields import Model, field
from keelwright.rules.d20.fight.tables import SIZE_NAMES, SPEED_NAMES, category_of
from keelwright.rules.d20.model.condition import D20Condition
from keelwright.rules.d20.model.design import MOST_SPEED, D20Design, Size

_RADII = (0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.65, 0.8, 1.0)


class D20Placement(Placement[D20Design]):
    condition: D20Condition = start_condition_field()
    speed: Literal["stationary", "docking", "cruising", "attack", "ramming"] = field(
        "Speed",
        "Their speed category at the start: docking is 1 square a move, cruising 2–4, attack 5–8 and ramming 9 or "
        "more. Defense runs from −4 when stationary to +4 when ramming. No ship starts above its maximum.",
        default="stationary",
    )

    @field_validator("speed", mode="before")
    @classmethod
    def _read_squares(cls, value: Any) -> Any:
        """A number of squares stands for its category."""
        text = str(value).strip()
        return SPEED_NAMES[category_of(min(int(text), MOST_SPEED))] if text.isdecimal() else value


class Obstacle(Model):
    name: str = field("Name", "What the log calls it.", default="Asteroid", longest=limits.NAME_LENGTH)
    at: Position = field("At", "Its square, as x, y.", default="0, 0", aliases=("position",))
    size: Size = field("Size", "It sets the cover that it gives, and how hard it is to land on.", default="large")

    @property
    def radius(self) -> float:
        """As drawn. To the rules it is in one square, whatever its size."""
        return _RADII[SIZE_NAMES.index(self.size)]


class D20Options(Options):
    collision_multiplier: int = field(
        "Collision multiplier", "The dice of a collision are multiplied by this.", default=10, low=1, high=1_000
    )


class D20Encounter(Encounter[D20Placement, D20Options]):
    obstacles: tuple[Obstacle, ...] = field(
        "Obstacles",
        "Unpiloted things that give cover, draw off missiles, and can be landed on or run into.",
        default=(),
        longest=limits.SHIPS,
    )
