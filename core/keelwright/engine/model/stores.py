"""Prices and cargo, as a design declares them."""

from typing import Any

from keelwright import limits
from keelwright.fields import Model, field

# Capital ships sell for more than any point value.
_HIGHEST_PRICE = 1_000_000 * limits.POINTS


def price_field(label: str, help: str) -> Any:
    return field(label, help, default=None, unit="credits", low=0, high=_HIGHEST_PRICE, blank="not set", rare=True)


class Goods(Model):
    name: str = field("Goods", "What is in the hold.", default="Cargo", longest=limits.NAME_LENGTH)
    count: int = field("Number", "How many crates, drums or head.", default=1, low=0, high=limits.POINTS)
    tons: float = field("Weight each", "What one of them weighs.", default=1, unit="tons", low=0, high=limits.POINTS)

    @property
    def weight(self) -> float:
        return self.count * self.tons
