"""The D6 record sheet."""

from collections.abc import Iterator

from keelwright.dice import PIPS_PER_DIE
from keelwright.display.blocks import (
    Beside,
    Block,
    Facts,
    Prose,
    Table,
    Track,
    Tracks,
    box_worth,
    boxes_gone,
    countdown,
)
from keelwright.engine.display import common_blocks
from keelwright.engine.model.officers import AS_THE_CREW
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6.display import panels, reference
from keelwright.rules.d6.display.damage_tables import LOST_MOVES
from keelwright.rules.d6.display.form import HARM, PARTICULARS, SENSORS, SKILLS
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.model.codes import pips, written
from keelwright.rules.d6.model.condition import DAMAGE_LEVELS, D6Condition
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.encounter import D6Encounter, D6Options
from keelwright.rules.d6.model.terms import LEVELS, level_name, spaced
from keelwright.rules.d6.model.weapon import ARCS, Weapon
from keelwright.words import counted, figure

_ROW_OF_BOXES = 20
_KINDS = {"gun": "", "ion": "ion", "missile": "missile", "tractor": "tractor beam"}


def sheet(design: D6Design, encounter: D6Encounter | None) -> list[Block]:
    design = design.crewed()
    options = encounter.options if encounter else D6Options()
    terrain = [("Terrain.", level_name(LEVELS.index(encounter.terrain)))] if encounter else []
    ship = Facts.of("Ship", design, "scale", "space", "maneuverability", "hull", "shields", "complement", "passengers")
    skills = Facts.of("Crew", design, *SKILLS)
    helm = ("Helm and dodge", panels.helm(design))
    manning = panels.manning(design)
    statistics = (
        Facts(ship.title, (*ship.items, panels.thrusters(design))),
        Facts(skills.title, (*skills.items, helm, manning)),
        common_blocks.drives(design),
        Facts.of("Sensors", design, *SENSORS),
    )
    return [
        Beside(panels.silhouette(design), statistics),
        common_blocks.officers(design, with_none=AS_THE_CREW),
        Facts.of("Particulars", design, *PARTICULARS),
        Table(
            "Weapons",
            ("System", "Guns", "Fire arc", "Fire control", "Attack", "Space range", "Damage", "Notes"),
            tuple(weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        harm(design),
        losses(design),
        Tracks("Condition", tuple(condition_tracks(design))),
        Tracks("Guns left, by arc, and ammunition", tuple(weapon_tracks(design))),
        reference.helm_table(design, HouseRules(options)),
        reference.damage_table(),
        *common_blocks.fittings(design),
        Prose("This encounter", (*terrain, *(("House rule.", change) for change in options.changes()))),
        Prose("At the table", reference.reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def weapon_row(design: D6Design, number: int, weapon: Weapon) -> tuple[str, ...]:
    notes = (
        _KINDS[weapon.kind],
        "fire-linked" if weapon.fire_linked else "",
        f"in sets of {figure(weapon.set_size)}" if weapon.set_size else "",
        f"{spaced(weapon.scale)} scale" if weapon.scale else "",
        weapon.spec("rate").shown(weapon.rate) if weapon.rate else "",
        "" if weapon.ammo is None else f"ammo {figure(weapon.ammo)}",
        weapon.other_damage,
        weapon.crew and f"crew {weapon.crew}",
        weapon.skill,
        weapon.atmosphere and f"atmosphere {weapon.atmosphere}",
    )
    return (
        f"{number}. {weapon.name}",
        figure(weapon.count),
        str(weapon.arc),
        str(weapon.fire_control),
        panels.total(design.crew.gunnery, weapon.fire_control),
        str(weapon.range),
        "/".join(map(str, weapon.damages)) if weapon.damage_medium or weapon.damage_long else str(weapon.damage),
        ", ".join(filter(None, notes)),
    )


def harm(design: D6Design) -> Facts:
    condition = design.condition
    keys = (key.removeprefix("condition.") for group in HARM for key in group.keys)
    changed = (key for key in keys if getattr(condition, key) != getattr(D6Condition(), key))
    return Facts.of("Damage carried", condition, *changed)


def losses(design: D6Design) -> Table:
    rows = tuple(
        (
            loss.name + (f" ({loss.namesake})" if loss.namesake > 1 else ""),
            loss.arc or "",
            *(figure(each) if each else "" for each in (loss.destroyed, loss.offline, loss.fired)),
        )
        for loss in design.condition.weapons
    )
    return Table("Weapons lost", ("System", "Arc", "Destroyed", "Offline", "Shots fired"), rows)


def _dice_left(label: str, total: int, left: int) -> Track:
    """A box for each die that can be lost."""
    step = PIPS_PER_DIE * box_worth(total // PIPS_PER_DIE, _ROW_OF_BOXES // 2)
    codes = (*range(total, 0, -step), 0)
    note = "" if left in codes else f"{written(left)} left"
    return Track(label, note, (tuple(map(written, codes)),), (sum(code > left for code in codes),))


def condition_tracks(design: D6Design, row: int = _ROW_OF_BOXES) -> Iterator[Track]:
    condition = design.condition
    yield Track("Damage", "", ((*DAMAGE_LEVELS, "destroyed"),), (max(0, condition.worst_damage),))
    yield Track("Lost moves", "", (LOST_MOVES,), (condition.moves_lost,))
    if maneuverability := pips(design.maneuverability):
        yield _dice_left("Maneuverability", maneuverability, condition.maneuverability_left(design))
    if shields := pips(design.shields):
        arcs = tuple(FACE_NAMES[arc] for arc in sorted(ARCS))
        yield _dice_left("Shields", shields, condition.shields_left(design))
        yield Track("Shield dice by arc", "", (tuple(arc.ljust(row) for arc in arcs),))
    dead_at = max(1, maneuverability // PIPS_PER_DIE)
    ionized = (*(f"−{each}D" for each in range(1, min(dead_at, _ROW_OF_BOXES))), f"{dead_at}: controls dead")
    yield Track("Ionized", "", (ionized,))
    yield Track("Strain", "rounds at high or all-out", (tuple(map(str, range(1, row + 1))),))


def _gun_boxes(weapon: Weapon, worth: int) -> Iterator[tuple[str, ...]]:
    """The first box of each arc names it. A track for each arc would take a warship to a second page."""
    for group, bank in zip(weapon.groups, weapon.banks, strict=True):
        first, *rest = countdown(bank.guns, worth)
        yield (f"{group.name} {first}" if len(weapon.groups) > 1 else first, *rest)


def weapon_tracks(design: D6Design, row: int = _ROW_OF_BOXES) -> Iterator[Track]:
    for number, (weapon, left) in enumerate(zip(design.weapons, design.condition.armament(design), strict=True), 1):
        worth = box_worth(sum(bank.guns for bank in weapon.banks), 3 * row)
        gone = tuple(boxes_gone(bank.guns, worth, guns) for bank, guns in zip(weapon.banks, left.guns, strict=True))
        arcs = ", ".join([*(group.name for group in weapon.groups), *["linked"] * weapon.fire_linked])
        yield Track(f"{number}. {weapon.name}", arcs, tuple(_gun_boxes(weapon, worth)), gone)
        if weapon.ammo:
            worth = box_worth(weapon.ammo, row)
            shots, spent = countdown(weapon.ammo, worth), boxes_gone(weapon.ammo, worth, left.ammo or 0)
            yield Track(f"{number}. Ammunition", counted(weapon.ammo, "shot"), (shots,), (spent,))
