"""What a side is fighting for."""

from typing import Literal

from keelwright import limits
from keelwright.engine.model.position import Position
from keelwright.fields import Model, field
from keelwright.voyage.hyperspace import MODERATE, Plotting
from keelwright.words import counted, figure

GoalKind = Literal["defeat", "destroy", "protect", "hold-out", "reach", "escape", "jump"]


class Goal(Model):
    kind: GoalKind = field(
        "Goal",
        "Defeat the enemy. Destroy or disable their key ships. Protect this side's key ships. Hold out for some "
        "rounds. Reach a place. Escape to a distance. Survive until a jump is plotted. Beating every enemy also wins, "
        "unless the goal has failed.",
        default="defeat",
    )
    rounds: int = field(
        "Rounds to last",
        "The side wins if it keeps a ship in the fight for this many.",
        default=10,
        low=1,
        high=limits.ROUNDS,
        only_if=("kind", "hold-out"),
    )
    at: Position = field("Place", "Where to get to, as x, y.", default="0, 0", only_if=("kind", "reach"))
    within: float = field(
        "Within",
        "How near to the place a ship must pass.",
        default=3,
        low=1,
        high=limits.POINTS,
        only_if=("kind", "reach"),
    )
    distance: float = field(
        "Distance",
        "A ship has got away when every enemy is this far from it at the end of a round.",
        default=60,
        low=1,
        high=limits.POINTS,
        only_if=("kind", "escape"),
    )
    plotting: Plotting = field(
        "Plotting",
        "A jump takes a minute to plot, or half that from stored coordinates. Rushed, it takes one round at twice "
        "the difficulty.",
        default="plotted",
        only_if=("kind", "jump"),
    )
    difficulty: int = field(
        "Difficulty",
        "For the astrogation roll, before damage is counted. Moderate is 15; obstacles add 1 to 30.",
        default=MODERATE,
        low=1,
        high=1_000,
        only_if=("kind", "jump"),
    )

    @property
    def is_a_getaway(self) -> bool:
        return self.kind in ("reach", "escape", "jump")

    def in_words(self, round_name: str, distance_unit: str) -> str:
        return {
            "defeat": "defeat the enemy",
            "destroy": "destroy or disable the enemy’s key ships",
            "protect": "protect its key ships",
            "hold-out": f"hold out for {counted(self.rounds, round_name)}",
            "reach": f"reach {self.at}",
            "escape": f"get {figure(self.distance)} {distance_unit} away",
            "jump": f"survive until a {self.plotting} jump",
        }[self.kind]
