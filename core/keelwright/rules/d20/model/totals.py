"""A total is worked out from its parts, unless a stat block has printed it."""

from typing import Any

from keelwright.fields import field

# The parts of a total, each with its reason.
Terms = dict[str, int]

AS_PRINTED = "as printed"
MOST_BONUS = 99


def printed_total(label: str, working: str, *aliases: str, bonus: bool = True, only_if: tuple[str, ...] = ()) -> Any:
    return field(
        label,
        f"A total from a stat block, kept as it is. Left out, it is {working}.",
        default=None,
        low=-MOST_BONUS,
        high=MOST_BONUS,
        blank="worked out",
        bonus=bonus,
        aliases=aliases,
        only_if=only_if,
    )


def printed_or(printed: int | None, terms: Terms) -> Terms:
    return terms if printed is None else {AS_PRINTED: printed}
