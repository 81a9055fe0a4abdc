"""What a ship comes to against its budget, and what its cargo weighs against its hold."""

import re
from dataclasses import dataclass

from keelwright.engine.model.design import Design
from keelwright.words import counted, figure

_AMOUNT = re.compile(r"(\d{1,3}(?:[, ]\d{3})+|\d+)(\.\d+)? ?(?:(thousand|million|billion|k|m)\b)? ?(.*)")
_MULTIPLES = {None: 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "billion": 1e9}
_TONS_IN = {r"(metric )?(t|tons?|tonnes?)\b|$": 1, r"(kg|kilos?|kilograms?)\b": 0.001, r"(lbs?|pounds?)\b": 0.0005}


@dataclass(frozen=True)
class Item:
    name: str
    count: int
    price: float | None

    @property
    def sum(self) -> float:
        return self.count * (self.price or 0)


def items(design: Design) -> list[Item]:
    return [
        _hull(design),
        *(
            Item(f"{number}. {each.name}", each.count, each.price)
            for number, each in enumerate(design.weapon_systems, 1)
        ),
        *(Item(each.name, each.count, worth(each.ship)) for each in design.hangar.craft),
    ]


def list_price(design: Design) -> float | None:
    """What the bill starts from while the hull has no price of its own."""
    listed = _amount(design.cost)
    return listed[0] if listed and design.hull_price is None else None


def is_priced(design: Design) -> bool:
    """A carrier is not billed merely because its fighters have prices."""
    prices = (design.budget, design.hull_price, *(each.price for each in design.weapon_systems))
    return any(price is not None for price in prices)


def total(design: Design) -> float:
    # To the hundredth, so that prices such as 0.1 and 0.2 do not overrun a budget of 0.3.
    return round(sum(each.sum for each in items(design)), 2)


def worth(design: Design) -> float | None:
    """What a carrier pays for one."""
    return total(design) if any(each.price is not None for each in items(design)) else None


def total_text(design: Design) -> str:
    spent = total(design)
    if design.budget is None:
        return counted(spent, "credit")
    return f"{figure(spent)} of {counted(design.budget, 'credit')}, {_margin(spent, design.budget, 'left')}"


def capacity(design: Design) -> float | None:
    """In tons, if its cargo capacity begins with a weight."""
    amount, unit = _amount(design.cargo) or (0, "?")
    return next((amount * tons for pattern, tons in _TONS_IN.items() if re.match(pattern, unit)), None)


def load(design: Design) -> float:
    return round(sum(each.weight for each in design.manifest), 6)


def load_text(design: Design) -> str:
    aboard, room = load(design), capacity(design)
    if room is None:
        return counted(aboard, "ton")
    return f"{figure(aboard)} of {counted(room, 'ton')}, {_margin(aboard, room, 'free')}"


def cost_warnings(design: Design) -> list[str]:
    found = []
    if design.budget is not None and (over := total(design) - design.budget) > 0:
        found.append(f"It is {counted(over, 'credit')} over its budget of {figure(design.budget)}.")
    if (room := capacity(design)) is not None and (over := round(load(design) - room, 3)) > 0:
        found.append(f"Its cargo is {counted(over, 'ton')} more than its hold takes.")
    return found


def _hull(design: Design) -> Item:
    listed = list_price(design)
    return Item("Hull", 1, design.hull_price) if listed is None else Item("Ship at list price", 1, listed)


def _margin(used: float, most: float, spare: str) -> str:
    return f"{figure(abs(most - used))} {'over' if round(used - most, 3) > 0 else spare}"


def _amount(text: str | None) -> tuple[float, str] | None:
    """The figure that a stat block's line starts with, as in "2.5 million credits", and the words after it."""
    match = _AMOUNT.match((text or "").casefold().lstrip("$₡ "))
    if not match:
        return None
    return float(re.sub("[, ]", "", match[1]) + (match[2] or "")) * _MULTIPLES[match[3]], match[4]
