"""The M.D.C. record sheet."""

from keelwright.display.blocks import Beside, Block, Facts, Prose, Table
from keelwright.engine.display import common_blocks
from keelwright.engine.model.condition import labels
from keelwright.rules.mdc.display import panels
from keelwright.rules.mdc.display.reference import reference
from keelwright.rules.mdc.display.tracks import tracks
from keelwright.rules.mdc.fight.damage import destroyed_at
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.encounter import MdcOptions
from keelwright.rules.mdc.model.weapon import GUIDANCE_BONUS, Weapon
from keelwright.words import figure, signed


def sheet(design: MdcDesign, options: MdcOptions) -> list[Block]:
    design = design.crewed()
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
            tuple(weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        panels.firing_chart(design, options.firing_rows),
        common_blocks.officers(design, "In place of the crew’s"),
        harm(design),
        *tracks(design),
        *common_blocks.fittings(design),
        common_blocks.house_rules(options),
        Prose("At the table", reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def shield_points(design: MdcDesign) -> str:
    return {"none": "none", "single": "{}", "variable": "6 × {}"}[design.shields.kind].format(
        figure(design.shields.points)
    )


def _defences(design: MdcDesign) -> tuple[tuple[str, str], ...]:
    kind = {"none": "", "single": " pool", "variable": " variable"}[design.shields.kind]
    return (
        (design.spec("hull").label, design.spec("hull").shown(design.hull)),
        ("Destroyed at", figure(destroyed_at(design.hull))),
        (design.spec("shields").label, shield_points(design) + kind),
    )


def weapon_row(design: MdcDesign, number: int, weapon: Weapon) -> tuple[str, ...]:
    strike = weapon.strike + (GUIDANCE_BONUS[weapon.guidance] if weapon.is_missile else design.strike)
    notes = []
    if weapon.is_missile:
        notes.append(f"{weapon.guidance} missiles, volley {figure(weapon.volley)}, speed {figure(weapon.speed)}")
    if weapon.ammo is not None:
        notes.append(f"ammo {figure(weapon.ammo)}")
    if weapon.other_damage:
        notes.append(weapon.other_damage)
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


def harm(design: MdcDesign) -> Table:
    condition, rows = design.condition, []
    if (hull := condition.hull_left(design)) <= 0:
        fate = "Destroyed" if hull <= destroyed_at(design.hull) else "Disabled"
        rows.append((fate, "Unless it is repaired, it starts its next fight with 1 M.D.C."))
    rows += common_blocks.losses("", condition).items
    for harms, parts in ((condition.weapons, design.weapons), (condition.locations, design.locations)):
        fitted = {label.casefold() for label in labels(part.name for part in parts)}
        for each in harms:
            losses = [f"{label.lower()} {value}" for label, value in common_blocks.losses("", each).items] or [
                "unharmed"
            ]
            lapsed = "" if each.name.casefold() in fitted else " (not fitted, so ignored)"
            rows.append((each.name, ", ".join(losses) + lapsed))
    return Table("Damage carried", ("What", "How much"), tuple(rows))
