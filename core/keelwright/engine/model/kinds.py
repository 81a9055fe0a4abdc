"""Kinds of field that every game declares."""

from typing import Any

from keelwright import limits
from keelwright.fields import field


def remark(label: str, help: str, *aliases: str) -> Any:
    """A line of the stat block that is printed as typed and plays no part in a fight."""
    return field(label, help, default=None, longest=limits.NAME_LENGTH, blank="not set", aliases=aliases)


def loss(label: str, help: str, high: int = limits.POINTS, unit: str = "") -> Any:
    """A figure of a condition, which is 0 for a sound ship."""
    return field(label, help, default=0, unit=unit, low=0, high=high, rare=True)


def ammunition(help: str, *aliases: str) -> Any:
    aliases = (*aliases, "payload")
    return field("Ammunition", help, default=None, low=0, high=limits.POINTS, blank="unlimited", aliases=aliases)
