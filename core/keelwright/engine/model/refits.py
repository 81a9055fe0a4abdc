"""A refit or named ship follows its base class, except where it differs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, FieldPath
from keelwright.fields import Kind, Model, Spec, plain_key, revise, specs, validate
from keelwright.fields.matching import matched, name_of
from keelwright.words import one_line

# What a ship never takes from its class.
OWN_KEYS = ("name", "condition", "officers", "base")

_LONGEST_SHOWN = 60

D = TypeVar("D", bound=Design)
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Difference:
    label: str
    was: str
    now: str
    # The field or entry that differs, in the refit. For an entry that it lacks, the list.
    path: FieldPath
    # The edit that takes it back.
    undo: tuple[FieldPath, object]


def refit_of(base: D, name: str) -> D:
    """A new ship of the class, undamaged and with no officers yet."""
    data = {key: value for key, value in _values(base).items() if key not in OWN_KEYS}
    return validate(type(base), data | {"name": name, "base": base})


def filled_from(base: Model, typed: dict[str, Any]) -> dict[str, Any]:
    """A typed refit's keys, with the class's for those that it leaves out. A list that it gives is the whole list."""
    data, given = dict(typed), {plain_key(str(key)): key for key in typed}
    for spec in _followed(base):
        value, key = getattr(base, spec.name), given.get(spec.key)
        if key is None:
            data[spec.key] = value
        elif spec.kind is Kind.TABLE and isinstance(typed[key], dict) and not spec.is_default(value):
            data[key] = filled_from(value, typed[key])
    return data


def differences(design: Design) -> list[Difference]:
    return list(_differences(design.base, design, (), "")) if design.base else []


def revert(design: D, difference: Difference) -> D:
    return revise(design, *difference.undo)


def revert_all(design: D) -> D:
    own = {key: value for key, value in _values(design).items() if key in OWN_KEYS}
    return validate(type(design), _values(design.base or design) | own).following(design)


def rebase(design: D, base: D) -> D:
    """The ship after its class has changed to `base`. Where the two cannot both be had, the ship's own stands."""
    merged = _merged(design.base, design, base) if design.base else design
    return revise(merged, ("base",), base)


def _values(model: Model) -> dict[str, Any]:
    return {key: getattr(model, spec.name) for key, spec in specs(type(model)).items()}


def _followed(model: Model) -> list[Spec]:
    return [spec for key, spec in specs(type(model)).items() if not (isinstance(model, Design) and key in OWN_KEYS)]


def _differences(theirs: Model, ours: Model, within: FieldPath, prefix: str) -> Iterator[Difference]:
    for spec in _followed(ours):
        was, now, path = getattr(theirs, spec.name), getattr(ours, spec.name), (*within, spec.key)
        if was == now:
            continue
        if spec.kind is Kind.TABLE:
            yield from _differences(was, now, path, prefix)
        elif spec.kind is Kind.TABLES:
            yield from _list_differences(spec, was, now, path)
        elif spec.applies_to(ours):
            yield Difference(prefix + spec.label, _shown(spec, was), _shown(spec, now), path, (path, was))


def _list_differences(spec: Spec, theirs: Sequence[Any], ours: Sequence[Any], path: FieldPath) -> Iterator[Difference]:
    pairs = matched(ours, theirs)
    for index, entry in enumerate(ours):
        if index in pairs:
            yield from _differences(theirs[pairs[index]], entry, (*path, index), f"{name_of(entry)}: ")
        else:
            without = (*ours[:index], *ours[index + 1 :])
            yield Difference(name_of(entry), "none", "added", (*path, index), (path, without))
    for index in sorted(set(range(len(theirs))) - set(pairs.values())):
        place = sum(each < index for each in pairs.values())
        restored = (*ours[:place], theirs[index], *ours[place:])
        yield Difference(name_of(theirs[index]), "has it", "removed", path, (path, restored))
    if _is_reordered(pairs):
        in_order = tuple(
            ours[index] for index in sorted(range(len(ours)), key=lambda each: pairs.get(each, len(theirs)))
        )
        yield Difference(spec.label, "in its order", "reordered", path, (path, in_order))


def _shown(spec: Spec, value: object) -> str:
    text = one_line(spec.shown(value)) or "none"
    return text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 1]}…"


def _is_reordered(pairs: dict[int, int]) -> bool:
    order = [pairs[index] for index in sorted(pairs)]
    return order != sorted(order)


def _merged(old: Model, ours: M, new: M) -> M:
    before, mine, after = _values(old), _values(ours), _values(new)
    data = dict(mine)
    for spec in _followed(ours):
        key = spec.key
        if mine[key] == before[key]:
            data[key] = after[key]
        elif spec.kind is Kind.TABLE:
            data[key] = _merged(before[key], mine[key], after[key])
        elif spec.kind is Kind.TABLES:
            data[key] = _merged_list(before[key], mine[key], after[key])
    with suppress(BadInput):
        return validate(type(ours), data).following(ours)
    # Some values must agree, such as a count and its arcs. One edit at a time brings the others into line, and the
    # ship's own go last so that they stand.
    merged = ours
    for key in sorted(data, key=lambda key: mine[key] != before[key]):
        if data[key] != _values(merged)[key]:
            with suppress(BadInput):
                merged = revise(merged, (key,), data[key])
    return merged


def _merged_list(old: Sequence[M], ours: Sequence[M], new: Sequence[M]) -> tuple[M, ...]:
    ours_in_old, old_in_new = matched(ours, old), matched(old, new)
    gained = sorted(set(range(len(new))) - set(old_in_new.values()))
    # Each entry that is kept, and its place in the class if it has one.
    kept: list[tuple[M, int | None]] = []
    for index, entry in enumerate(ours):
        was = ours_in_old.get(index)
        if was is None:
            # If the class has now gained the same thing, the ship does not get a second.
            twin = next((each for each in gained if name_of(new[each]) == name_of(entry)), None)
            gained = [each for each in gained if each != twin]
            kept.append((entry, twin))
        elif was in old_in_new:
            kept.append((_merged(old[was], entry, new[old_in_new[was]]), old_in_new[was]))
        elif entry != old[was]:
            kept.append((entry, None))
    kept += [(new[index], index) for index in gained]
    if _is_reordered(ours_in_old):
        return tuple(entry for entry, _ in kept)
    # The class's entries take its order, around the ship's own.
    in_order = iter(sorted((each for each in kept if each[1] is not None), key=lambda each: each[1] or 0))
    return tuple(entry if place is None else next(in_order)[0] for entry, place in kept)
