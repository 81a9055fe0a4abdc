"""Checking what was filled into a question's blanks, and putting it into words."""

import math
from typing import Any

from keelwright import limits
from keelwright.engine.table.questions import Answer, Blank, Flag, Number, Pick, Place, Prompt, Rows
from keelwright.errors import BadInput
from keelwright.words import figure


def checked_answer(prompt: Prompt, answer: Answer) -> Answer:
    """A blank that is left out keeps the value that it had."""
    order = next((each for each in prompt.orders if each.key == answer["order"]), None)
    if order is None or order.why_not:
        raise not_allowed(order.why_not if order else "there is no such order now")
    return order.answer | {each.key: checked(each, answer[each.key]) for each in order.blanks if each.key in answer}


def not_allowed(why: object) -> BadInput:
    return BadInput.at((), f"Not allowed: {why}.")


def checked(blank: Blank, value: Any) -> Any:
    match blank:
        case Flag():
            return bool(value)
        case Number() if value == blank.value or blank.low <= value <= blank.high:
            return float(value) if blank.decimals else round(value)
        case Number():
            raise BadInput.at((), f"{blank.label} must be from {figure(blank.low)} to {figure(blank.high)}.")
        case Pick() if any(value == option for option, _ in blank.options):
            return value
        case Place() if all(math.isfinite(each) and abs(each) <= limits.POINTS for each in value):
            return list(value)
        case Rows():
            return [{each.key: checked(each, row.get(each.key, each.value)) for each in blank.columns} for row in value]
    raise BadInput.at((), f"{blank.label} cannot be that.")


def in_words(blank: Blank, value: Any) -> str:
    match blank:
        case Flag():
            return "yes" if value else "no"
        case Number():
            return f"{figure(round(value, blank.decimals))}{'' if blank.unit in '°%' else ' '}{blank.unit}"
        case Pick():
            return dict(blank.options).get(value, str(value))
        case Rows():
            return "; ".join(", ".join(in_words(each, row[each.key]) for each in blank.columns) for row in value)
    return ", ".join(figure(round(each, 2)) for each in value)
