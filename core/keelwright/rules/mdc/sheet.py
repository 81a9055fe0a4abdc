"""The M.D.C. record sheet."""

from collections.abc import Iterator

from keelwright.display.blocks import Beside, Block, Facts, Prose, Table, Track, Tracks, box_worth, countdown
from keelwright.engine import common_blocks
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc import panels
from keelwright.rules.mdc.design import GUIDANCE_BONUS, MdcDesign, Weapon
from keelwright.rules.mdc.encounter import MdcOptions
from keelwright.rules.mdc.fight.damage import destroyed_at
from keelwright.rules.mdc.reference import reference
from keelwright.words import counted, figure, signed

_HULL_BOXES = 60
_ROW_OF_BOXES = 20
_MELEES = 20
_PARTS_SHOWN_SINGLY = 4
_MANY_PARTS = "× boxes count the mounts left. The boxes before them are for the one being worn down."
_MOVED_POINTS = "After moving points, write what each facing holds in its next blank box."


def sheet(design: MdcDesign, options: MdcOptions) -> list[Block]:
    combat = ("combat_actions", "initiative", "strike", "dodge", "targeting", "ecm", "eccm", "complement", "passengers")
    statistics = (
        Facts("Defences", _defences(design)),
        Facts.of("Combat and crew", design, *combat),
        common_blocks.drives(design, "top_speed", "acceleration"),
    )
    return [
        Beside(panels.silhouette(design), statistics),
        Table(
            "Weapons",
            ("System", "Mounts", "Arcs", "Rate", "Damage", "Range", "Strike", "Notes"),
            tuple(_weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        panels.firing_chart(design, options.firing_rows),
        Tracks("Shields", tuple(_shield_tracks(design)), _MOVED_POINTS if design.shields.pools > 1 else ""),
        Tracks("Damage", tuple(_damage_tracks(design)), _MANY_PARTS if _has_many_parts(design) else ""),
        Tracks("Ammunition and time", (*_ammunition_tracks(design), *_time_tracks())),
        Prose("House rules", tuple(("", change) for change in options.changes())),
        Prose("At the table", reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def _defences(design: MdcDesign) -> tuple[tuple[str, str], ...]:
    shields = design.shields
    points = {
        "none": "none",
        "single": f"{figure(shields.points)} pool",
        "variable": f"6 × {figure(shields.points)} variable",
    }
    return (
        (design.spec("hull").label, design.spec("hull").shown(design.hull)),
        ("Destroyed at", figure(destroyed_at(design.hull))),
        (design.spec("shields").label, points[shields.kind]),
    )


def _weapon_row(design: MdcDesign, number: int, weapon: Weapon) -> tuple[str, ...]:
    strike = weapon.strike + (GUIDANCE_BONUS[weapon.guidance] if weapon.is_missile else design.strike)
    notes = []
    if weapon.is_missile:
        notes.append(f"{weapon.guidance} missiles, volley {figure(weapon.volley)}, speed {figure(weapon.speed)}")
    if weapon.ammo is not None:
        notes.append(f"ammo {figure(weapon.ammo)}")
    return (
        f"{number}. {weapon.name}",
        figure(weapon.count),
        str(weapon.arc),
        str(weapon.rate),
        str(weapon.damage),
        f"{figure(weapon.range)} mi",
        signed(strike),
        ", ".join(notes),
    )


def _track(label: str, points: int, most_boxes: int) -> Track:
    return Track(label, figure(points), (countdown(points, box_worth(points, most_boxes)),))


def _shield_tracks(design: MdcDesign) -> Iterator[Track]:
    shields = design.shields
    if shields.points and shields.kind == "single":
        yield _track("All round", shields.points, 2 * _ROW_OF_BOXES)
    elif shields.points and shields.kind == "variable":
        boxes = countdown(shields.points, box_worth(shields.points, _ROW_OF_BOXES // 2))
        for face in FACE_NAMES:
            yield Track(face.title(), figure(shields.points), (boxes, ("",) * 9))


def _damage_tracks(design: MdcDesign) -> Iterator[Track]:
    yield _track("Main body", design.hull, _HULL_BOXES)
    end = destroyed_at(design.hull)
    yield Track("Disabled", f"destroyed at {figure(end)}", (countdown(0, box_worth(design.hull, _HULL_BOXES), end),))
    for location in design.locations:
        is_plain = location.role == "other" or location.role in location.name.casefold()
        label = location.name if is_plain else f"{location.name} ({location.role})"
        yield _parts_track(label, location.count, location.points)
    for number, weapon in enumerate(design.weapons, 1):
        if weapon.points:
            yield _parts_track(f"{number}. {weapon.name}", weapon.count, weapon.points)


def _has_many_parts(design: MdcDesign) -> bool:
    counts = [each.count for each in design.locations] + [each.count for each in design.weapons if each.points]
    return max(counts, default=0) > _PARTS_SHOWN_SINGLY


def _parts_track(label: str, count: int, points: int) -> Track:
    """A group of boxes for each part. Many parts share one group, since only one is worn down at a time."""
    if count == 1:
        return _track(label, points, _ROW_OF_BOXES)
    note = f"{figure(count)} × {figure(points)}"
    if count <= _PARTS_SHOWN_SINGLY:
        return Track(label, note, (countdown(points, box_worth(points, 18 // count)),) * count)
    left = tuple(f"×{each}" for each in countdown(count, box_worth(count, 14)))
    return Track(label, note, (countdown(points, box_worth(points, 5)), left))


def _ammunition_tracks(design: MdcDesign) -> Iterator[Track]:
    for number, weapon in enumerate(design.weapons, 1):
        if weapon.ammo:
            shots = -(-weapon.ammo // weapon.per_shot)
            worth = 1 if weapon.ammo <= _ROW_OF_BOXES else weapon.per_shot * box_worth(shots, 2 * _ROW_OF_BOXES)
            note = counted(weapon.ammo, "missile" if weapon.is_missile else "shot")
            yield Track(f"{number}. {weapon.name}", note, (countdown(weapon.ammo, worth),))


def _time_tracks() -> tuple[Track, ...]:
    return (
        Track("Melee", "", (tuple(map(str, range(1, _MELEES + 1))),)),
        Track("Evasion", "melees left", (countdown(6, 1),) * 3),
    )
