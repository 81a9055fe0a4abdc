"""What a part measures. Times are in seconds."""

from dataclasses import dataclass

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
    feature: str
    way_in: str
    is_large: bool
    value: float
    unit: str = "s"
    target: Target | None = None
    stall: float | None = None
