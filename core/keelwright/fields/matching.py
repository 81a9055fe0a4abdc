"""Telling which entry of one list is which of another, after either has been edited. Entries have no ids."""

from collections.abc import Callable, Sequence
from functools import cache

from keelwright.fields.model import Model
from keelwright.fields.spec import specs

# The keys that an entry sets, apart from its name, and the same with their values.
_Settings = tuple[set[str], set[tuple[str, object]]]


def matched(ours: Sequence[Model], theirs: Sequence[Model]) -> dict[int, int]:
    """Places in `ours` to places in `theirs`: equal entries, then those of one name, then those only renamed."""
    our_names, their_names = [name_of(each) for each in ours], [name_of(each) for each in theirs]
    our_settings, their_settings = cache(lambda at: _settings(ours[at])), cache(lambda at: _settings(theirs[at]))
    tests: list[Callable[[int, int], bool]] = [
        lambda one, other: our_names[one] == their_names[other] and ours[one] == theirs[other],
        lambda one, other: our_names[one] == their_names[other],
        lambda one, other: _mostly_agree(our_settings(one), their_settings(other)),
    ]
    pairs: dict[int, int] = {}
    free = list(range(len(theirs)))
    for is_same in tests:
        for index in sorted(set(range(len(ours))) - set(pairs)):
            if (twin := next((each for each in free if is_same(index, each)), None)) is not None:
                pairs[index] = twin
                free.remove(twin)
    return pairs


def renamed(before: Sequence[Model], after: Sequence[Model]) -> dict[str, str]:
    """Names that are gone, each with the new one that took its place."""
    old, new = [name_of(each) for each in before], [name_of(each) for each in after]
    pairs = ((old[was], new[now]) for was, now in matched(before, after).items())
    return {was: now for was, now in pairs if was not in new and now not in old}


def name_of(entry: Model) -> str:
    return str(getattr(entry, "name", ""))


def _settings(entry: Model) -> _Settings:
    values = ((spec, getattr(entry, spec.name)) for key, spec in specs(type(entry)).items() if key != "name")
    pairs = {(spec.key, value) for spec, value in values if not spec.is_default(value)}
    return {key for key, _ in pairs}, pairs


def _mostly_agree(one: _Settings, other: _Settings) -> bool:
    """On two thirds of the fields that either sets."""
    return 3 * len(one[1] & other[1]) >= 2 * len(one[0] | other[0])
