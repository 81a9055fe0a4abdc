"""The boxes of a record sheet, crossed off as far as the ship's condition goes."""

from collections.abc import Iterator

from keelwright.display.blocks import Facts, Track, box_worth, countdown
from keelwright.engine.model.condition import DRIVES
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.fight.pieces import MISSILE_FUEL
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.condition import weapon_arc
from keelwright.rules.d20.model.design import D20Design
from keelwright.words import counted, figure

_ROW_OF_BOXES = 20
_MISSILES_TRACKED = 3
_ION_BOXES = 10


def harm(design: D20Design) -> Iterator[tuple[str, str]]:
    """What the boxes cannot show."""
    condition = design.condition
    if condition.state != "serviceable":
        yield f"{condition.state.capitalize()}.", "Until it is repaired, it starts a fight with 1 hull point."
    ion = stations.starting_ion(design)
    if dc := tables.repair_dc(ion):
        beyond = f" Its total of {figure(condition.ion)} was past repair." if ion < condition.ion else ""
        yield "Ionized.", f"It starts a fight dead in space, and the repair is DC {dc}.{beyond}"
    for label, value in Facts.of("", design, *(f"condition.{key}" for key in DRIVES if getattr(condition, key))).items:
        yield f"{label}:", value
    for number, (weapon, losses) in enumerate(zip(design.weapons, condition.mounts_lost(design), strict=True), 1):
        banks = zip(weapon.gun_sets(), losses, strict=True)
        if out := [f"{figure(lost)} {weapon_arc(weapon, guns)}" for guns, lost in banks if lost]:
            yield f"{number}. {weapon.name}.", f"Out of action: {', '.join(out)}."
    for each in condition.strays(design):
        lost = f"{figure(each.lost)} lost" + f" from the {each.arc}" * bool(each.arc)
        yield f"{each.name}.", f"No such system is aboard, so this is passed over: {figure(each.spent)} spent, {lost}."


def damage(design: D20Design) -> Iterator[Track]:
    condition = design.condition
    if design.shields:
        yield Track.of_points(
            "Shields", figure(design.shields), design.shields, condition.shields_left(design), 2 * _ROW_OF_BOXES
        )
        yield Track("Angled", "ring the arc, write the points", (("front", "right", "rear", "left"), ("",) * 15))
    yield Track.of_points("Hull", figure(design.hull), design.hull, condition.hull_left(design), 3 * _ROW_OF_BOXES)
    wreck = countdown(0, box_worth(design.hull, _ROW_OF_BOXES), -design.hull)
    yield Track("Disabled", f"destroyed at {figure(-design.hull)}", (wreck,))
    ion = stations.starting_ion(design)
    boxes = (figure(ion) if ion else "", *[""] * (_ION_BOXES - 1))
    yield Track("Ion total", f"ionized at {tables.ION_REPAIR[0][0]}", (boxes,))


def ammunition(design: D20Design) -> Iterator[Track]:
    for number, (weapon, left) in enumerate(zip(design.weapons, design.condition.ammo_left(design), strict=True), 1):
        if weapon.ammo and left is not None:
            note = counted(weapon.ammo, "missile" if weapon.is_missile else "attack")
            yield Track.of_points(f"{number}. {weapon.name}", note, weapon.ammo, left, 2 * _ROW_OF_BOXES)
    if any(weapon.is_missile for weapon in design.weapons):
        yield Track("Missiles in flight", "rounds of fuel", (countdown(MISSILE_FUEL, 1),) * _MISSILES_TRACKED)
