"""Telling which entry of one list is which of another, after either has been edited. Entries have no ids."""

from collections.abc import Callable, Sequence

from keelwright.fields.model import Model
from keelwright.fields.spec import specs


def matched(ours: Sequence[Model], theirs: Sequence[Model], *, by_name_only: bool = False) -> dict[int, int]:
    """Places in `ours` to places in `theirs`: equal entries, then those of one name, then those only renamed."""
    tests: list[Callable[[Model, Model], bool]] = [lambda one, other: _name(one) == _name(other) and one == other]
    tests.append(lambda one, other: _name(one) == _name(other))
    if not by_name_only:
        tests.append(_is_renamed)
    pairs: dict[int, int] = {}
    free = list(range(len(theirs)))
    for is_same in tests:
        for index, entry in enumerate(ours):
            if index not in pairs:
                twin = next((each for each in free if is_same(entry, theirs[each])), None)
                if twin is not None:
                    pairs[index] = twin
                    free.remove(twin)
    return pairs


def _name(entry: Model) -> object:
    return getattr(entry, "name", None)


def _is_renamed(one: Model, other: Model) -> bool:
    """Of the fields that either of them sets, at least two thirds agree."""
    agreed = []
    for key, spec in specs(type(one)).items():
        ours, theirs = getattr(one, spec.name), getattr(other, spec.name)
        if key != "name" and (ours != theirs or not (spec.is_default(ours) or str(ours) == spec.default)):
            agreed.append(ours == theirs)
    return 3 * sum(agreed) >= 2 * len(agreed)
