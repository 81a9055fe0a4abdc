"""The boxes of a record sheet, with those that the ship has already lost crossed off."""

from collections.abc import Iterator

from keelwright.display.blocks import Track, Tracks, box_worth, boxes_gone, countdown
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.fight.damage import destroyed_at
from keelwright.rules.mdc.model.condition import Remains
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.words import counted, figure

_HULL_BOXES = 60
_ROW_OF_BOXES = 20
_MELEES = 20
_PARTS_SHOWN_SINGLY = 4
_MANY_PARTS = "× boxes count the mounts left. The boxes before them are for the one being worn down."
_MOVED_POINTS = "After moving points, write what each facing holds in its next blank box."


def tracks(design: MdcDesign) -> list[Tracks]:
    return [
        Tracks("Shields", tuple(_shield_tracks(design)), _MOVED_POINTS if design.shields.pools > 1 else ""),
        Tracks("Damage", tuple(_damage_tracks(design)), _MANY_PARTS if _has_many_parts(design) else ""),
        Tracks("Ammunition and time", (*_ammunition_tracks(design), *_time_tracks())),
    ]


def _out_of(left: int, full: int) -> str:
    return "" if left == full else f"{figure(left)} of "


def _track(label: str, points: int, left: int, most_boxes: int, *more: tuple[str, ...]) -> Track:
    return Track.of_points(label, figure(points), points, left, most_boxes, *more)


def _shield_tracks(design: MdcDesign) -> Iterator[Track]:
    shields, left = design.shields, design.condition.shields_left(design)
    if shields.points and shields.kind == "single":
        yield _track("All round", shields.points, left[0], 2 * _ROW_OF_BOXES)
    elif shields.points and shields.kind == "variable":
        for face, points in zip(FACE_NAMES, left, strict=True):
            yield _track(face.title(), shields.points, points, _ROW_OF_BOXES // 2, ("",) * 9)


def _damage_tracks(design: MdcDesign) -> Iterator[Track]:
    condition = design.condition
    yield _track("Main body", design.hull, max(1, condition.hull_left(design)), _HULL_BOXES)
    end = destroyed_at(design.hull)
    yield Track("Disabled", f"destroyed at {figure(end)}", (countdown(0, box_worth(design.hull, _HULL_BOXES), end),))
    for location, left in zip(design.locations, condition.locations_left(design), strict=True):
        is_plain = location.role == "other" or location.role in location.name.casefold()
        label = location.name if is_plain else f"{location.name} ({location.role})"
        yield _parts_track(label, location.count, location.points, left)
    for number, (weapon, left) in enumerate(zip(design.weapons, condition.weapons_left(design), strict=True), 1):
        if weapon.points:
            yield _parts_track(f"{number}. {weapon.name}", weapon.count, weapon.points, left)


def _has_many_parts(design: MdcDesign) -> bool:
    counts = [each.count for each in design.locations] + [each.count for each in design.weapons if each.points]
    return max(counts, default=0) > _PARTS_SHOWN_SINGLY


def _parts_track(label: str, count: int, points: int, left: Remains) -> Track:
    """A group of boxes for each part. Many parts share one group, since only one is worn down at a time."""
    working = sum(left.working)
    next_to_go = left.points if working else 0
    if count == 1:
        return _track(label, points, next_to_go, _ROW_OF_BOXES)
    note = f"{_out_of(working, count)}{figure(count)} × {figure(points)}"
    if count <= _PARTS_SHOWN_SINGLY:
        worth = box_worth(points, 18 // count)
        each_has = ([0] * (count - working) + [next_to_go])[:count]
        crossed = tuple(boxes_gone(points, worth, has) for has in each_has)
        return Track(label, note, (countdown(points, worth),) * count, crossed)
    worth, step = box_worth(points, 5), box_worth(count, 14)
    groups = (countdown(points, worth), tuple(f"×{each}" for each in countdown(count, step)))
    return Track(label, note, groups, (boxes_gone(points, worth, next_to_go), boxes_gone(count, step, working)))


def _ammunition_tracks(design: MdcDesign) -> Iterator[Track]:
    for number, (weapon, left) in enumerate(zip(design.weapons, design.condition.weapons_left(design), strict=True), 1):
        if weapon.ammo:
            shots, ammo = -(-weapon.ammo // weapon.per_shot), left.ammo or 0
            worth = 1 if weapon.ammo <= _ROW_OF_BOXES else weapon.per_shot * box_worth(shots, 2 * _ROW_OF_BOXES)
            note = _out_of(ammo, weapon.ammo) + counted(weapon.ammo, "missile" if weapon.is_missile else "shot")
            crossed = (boxes_gone(weapon.ammo, worth, ammo),)
            yield Track(f"{number}. {weapon.name}", note, (countdown(weapon.ammo, worth),), crossed)


def _time_tracks() -> tuple[Track, ...]:
    return (
        Track("Melee", "", (tuple(map(str, range(1, _MELEES + 1))),)),
        Track("Evasion", "melees left", (countdown(6, 1),) * 3),
    )
