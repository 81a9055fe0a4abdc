"""How an earlier version of a ship differs from the ship now, in words."""

from typing import NamedTuple

from keelwright.engine.model.design import Design
from keelwright.engine.model.refits import OWN_KEYS, differences
from keelwright.fields import Kind, spec_at
from keelwright.words import listed

_MOST_IN_A_GIST = 3


class Change(NamedTuple):
    label: str
    then: str
    now: str

    def __str__(self) -> str:
        return f"{self.label}: {self.then}, now {self.now}" if self.then else f"{self.label}: {self.now} since"


def changes(earlier: Design, now: Design) -> list[Change]:
    found = []
    for spec in map(now.spec, OWN_KEYS):
        pair = getattr(earlier, spec.name), getattr(now, spec.name)
        if pair[0] != pair[1]:
            shown = ("", "changed") if spec.kind is Kind.TABLE else [spec.shown(each) or "none" for each in pair]
            found.append(Change(spec.label, *shown))
    # The ship now is, as it were, a refit of the ship then.
    for each in differences(now.model_copy(update={"base": earlier})):
        is_a_whole_entry = spec_at(type(now), each.undo[0]).kind is Kind.TABLES
        found.append(Change(each.label, "" if is_a_whole_entry else each.was, each.now))
    return found


def gist(earlier: Design, later: Design) -> str:
    """What tells a version from the next."""
    labels = list(dict.fromkeys(each.label.partition(":")[0] for each in changes(earlier, later)))
    more = [f"{len(labels) - _MOST_IN_A_GIST:,} more"] * (len(labels) > _MOST_IN_A_GIST)
    return f"Before edits to {listed(labels[:_MOST_IN_A_GIST] + more)}" if labels else "No different from the next"
