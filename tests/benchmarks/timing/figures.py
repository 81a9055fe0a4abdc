"""What a part measures. Times are in seconds."""

from dataclasses import dataclass, replace

LONGEST_STALL = 0.1


@dataclass(frozen=True)
class Target:
    limit: float
    # Most are promised only for a usual input.
    at_any_size: bool = False
    at_least: bool = False

    def shortfall(self, value):
        """Above 1 where it is missed."""
        return self.limit / value if self.at_least else value / self.limit


@dataclass(frozen=True)
class Figure:
    part: str
    feature: str
    way_in: str
    is_large: bool
    value: float
    unit: str = "s"
    target: Target | None = None
    stall: float | None = None

    def worse(self, other):
        """A feature that is timed in several games is given at its worst."""
        value = (min if self.target and self.target.at_least else max)(self.value, other.value)
        return replace(self, value=value, stall=self.stall and max(self.stall, other.stall))
