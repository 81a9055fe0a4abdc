"""The D6 record sheet."""

from collections.abc import Iterator

from keelwright.dice import PIPS_PER_DIE
from keelwright.display.blocks import Beside, Block, Facts, Prose, Table, Track, Tracks, box_worth, countdown
from keelwright.engine import common_blocks
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6 import panels, reference
from keelwright.rules.d6.codes import pips, written
from keelwright.rules.d6.damage_tables import LOST_MOVES
from keelwright.rules.d6.design import ARCS, D6Design, Weapon
from keelwright.rules.d6.encounter import D6Encounter, D6Options
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.form import PARTICULARS, SENSORS, SKILLS
from keelwright.rules.d6.terms import LEVELS, level_name, spaced
from keelwright.words import counted, figure

_ROW_OF_BOXES = 20
_KINDS = {"gun": "", "ion": "ion", "missile": "missile", "tractor": "tractor beam"}


def sheet(design: D6Design, encounter: D6Encounter | None) -> list[Block]:
    options = encounter.options if encounter else D6Options()
    terrain = [("Terrain.", level_name(LEVELS.index(encounter.terrain)))] if encounter else []
    ship = Facts.of("Ship", design, "scale", "space", "maneuverability", "hull", "shields", "complement", "passengers")
    skills = Facts.of("Crew", design, *SKILLS)
    helm = ("Helm and dodge", panels.total(design.crew.piloting, design.maneuverability))
    manning = panels.manning(design)
    statistics = (
        Facts(ship.title, (*ship.items, panels.thrusters(design))),
        Facts(skills.title, (*skills.items, helm, manning)),
        common_blocks.drives(design),
        Facts.of("Sensors", design, *SENSORS),
    )
    return [
        Beside(panels.silhouette(design), statistics),
        Facts.of("Particulars", design, *PARTICULARS),
        Table(
            "Weapons",
            ("System", "Guns", "Fire arc", "Fire control", "Attack", "Space range", "Damage", "Notes"),
            tuple(_weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        Tracks("Condition", tuple(_condition_tracks(design))),
        Tracks("Guns left, by arc, and ammunition", tuple(_weapon_tracks(design))),
        reference.helm_table(design, HouseRules(options)),
        reference.damage_table(),
        Prose("This encounter", (*terrain, *(("House rule.", change) for change in options.changes()))),
        Prose("At the table", reference.reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def _weapon_row(design: D6Design, number: int, weapon: Weapon) -> tuple[str, ...]:
    notes = (
        _KINDS[weapon.kind],
        "fire-linked" if weapon.fire_linked else "",
        f"{spaced(weapon.scale)} scale" if weapon.scale else "",
        weapon.spec("rate").shown(weapon.rate) if weapon.rate else "",
        "" if weapon.ammo is None else f"ammo {figure(weapon.ammo)}",
    )
    return (
        f"{number}. {weapon.name}",
        figure(weapon.count),
        str(weapon.arc),
        str(weapon.fire_control),
        panels.total(design.crew.gunnery, weapon.fire_control),
        str(weapon.range),
        str(weapon.damage),
        ", ".join(filter(None, notes)),
    )


def _dice_left(total: int) -> tuple[str, ...]:
    """A box for each die that can be lost."""
    step = PIPS_PER_DIE * box_worth(total // PIPS_PER_DIE, _ROW_OF_BOXES // 2)
    return (*map(written, range(total, 0, -step)), written(0))


def _condition_tracks(design: D6Design) -> Iterator[Track]:
    yield Track("Damage", "", (("light", "heavy", "severe", "destroyed"),))
    yield Track("Lost moves", "", (LOST_MOVES,))
    if maneuverability := pips(design.maneuverability):
        yield Track("Maneuverability", "", (_dice_left(maneuverability),))
    if shields := pips(design.shields):
        arcs = tuple(FACE_NAMES[arc] for arc in sorted(ARCS))
        yield Track("Shields", "", (_dice_left(shields),))
        yield Track("Shield dice by arc", "", (tuple(arc.ljust(_ROW_OF_BOXES) for arc in arcs),))
    dead_at = max(1, maneuverability // PIPS_PER_DIE)
    ionized = (*(f"−{each}D" for each in range(1, min(dead_at, _ROW_OF_BOXES))), f"{dead_at}: controls dead")
    yield Track("Ionized", "", (ionized,))
    yield Track("Strain", "rounds at high or all-out", (tuple(map(str, range(1, _ROW_OF_BOXES + 1))),))


def _gun_boxes(weapon: Weapon) -> Iterator[tuple[str, ...]]:
    """The first box of each arc names it. A track for each arc would take a warship to a second page."""
    worth = box_worth(sum(bank.guns for bank in weapon.banks), 3 * _ROW_OF_BOXES)
    for group, bank in zip(weapon.groups, weapon.banks, strict=True):
        first, *rest = countdown(bank.guns, worth)
        yield (f"{group.name} {first}" if len(weapon.groups) > 1 else first, *rest)


def _weapon_tracks(design: D6Design) -> Iterator[Track]:
    for number, weapon in enumerate(design.weapons, 1):
        arcs = ", ".join([*(group.name for group in weapon.groups), *["linked"] * weapon.fire_linked])
        yield Track(f"{number}. {weapon.name}", arcs, tuple(_gun_boxes(weapon)))
        if weapon.ammo:
            shots = countdown(weapon.ammo, box_worth(weapon.ammo, _ROW_OF_BOXES))
            yield Track(f"{number}. Ammunition", counted(weapon.ammo, "shot"), (shots,))
