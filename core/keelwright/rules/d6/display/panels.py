"""The derived totals, the silhouette and the firepower table."""

from functools import partial

from keelwright.dice import PIPS_PER_DIE, DieCode
from keelwright.display.blocks import Facts, Heat, Silhouette, Table
from keelwright.display.hulls import HullShape
from keelwright.engine.display.firepower import Firepower, by_arc_and_range, drawn
from keelwright.rules.d6.fight.tables import ALL_OUT, CAUTIOUS, combined_bonus, units_at
from keelwright.rules.d6.model.codes import pips, written
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.words import counted, figure

# By hull dice.
_SMALL_SHAPES: tuple[tuple[int, HullShape], ...] = ((2, "dart"), (3, "wing"))
_CAPITAL_SHAPES: tuple[tuple[int, HullShape], ...] = ((2, "raider"), (4, "frigate"), (5, "cruiser"))
_MOST_RANGE_BANDS = 5


def total(*codes: DieCode) -> str:
    return written(sum(map(pips, codes)))


def _sum(first: DieCode, second: DieCode) -> str:
    return f"{first} + {second} = {total(first, second)}"


def moves(design: D6Design) -> str:
    return "/".join(str(units_at(design.whole_space, speed)) for speed in range(CAUTIOUS, ALL_OUT + 1))


def helm(design: D6Design) -> str:
    return total(design.crew.piloting, design.maneuverability)


def thrusters(design: D6Design) -> tuple[str, str]:
    return "Thrusters", counted(pips(design.maneuverability) // PIPS_PER_DIE, "unit")


def manning(design: D6Design) -> tuple[str, str]:
    return "Manning" if design.crew.manning else "Usual manning", "lone pilot" if design.has_lone_pilot else "stations"


def totals(design: D6Design) -> Facts:
    design = design.crewed()
    return Facts(
        "Totals",
        (
            ("Helm and dodge", _sum(design.crew.piloting, design.maneuverability)),
            ("Hull and shields", _sum(design.hull, design.shields)),
            ("Cautious to all-out", moves(design)),
            thrusters(design),
            ("Scale dice", f"{SCALE_DICE[design.scale]}D"),
            manning(design),
        ),
    )


def attacks(design: D6Design) -> Table:
    """Each system's rolls: for one gun, and for its biggest bank firing together."""
    design, rows = design.crewed(), []
    for number, weapon in enumerate(design.weapons, 1):
        guns = 1 if design.has_lone_pilot else max(bank.guns for bank in weapon.banks)
        attack, bonus = pips(design.crew.gunnery) + pips(weapon.fire_control), combined_bonus(guns)
        together = f"{figure(guns)}: {written(attack + bonus)} for {written(pips(weapon.damage) + bonus)}"
        own = _sum(design.crew.gunnery, weapon.fire_control)
        rows.append((f"{number}. {weapon.name}", own, str(weapon.damage), together if bonus else "–"))
    return Table("Attacks", ("System", "Gunnery + fire control", "Damage", "Combined"), tuple(rows))


def firepower(design: D6Design, arc: int, distance: float) -> float:
    """The dice of damage that bear."""
    return sum(
        pips(weapon.damage) * bank.guns / PIPS_PER_DIE
        for weapon in design.weapons
        if weapon.range.long >= distance and weapon.ammo != 0 and weapon.kind != "tractor"
        for bank in weapon.banks
        if arc in bank.faces
    )


def firepower_by_range(design: D6Design) -> Firepower:
    return Firepower.of("Dice of damage", (each.range.long for each in design.weapons), partial(firepower, design))


def firepower_table(design: D6Design) -> Heat:
    ranges = sorted({edge for weapon in design.weapons for edge in (weapon.range.medium, weapon.range.long)})
    if len(ranges) > _MOST_RANGE_BANDS:
        ranges = sorted({weapon.range.long for weapon in design.weapons})
        del ranges[1 : 1 - _MOST_RANGE_BANDS]
    legend = "Dice of damage, over all the guns that reach so many units."
    return by_arc_and_range([(figure(reach), reach) for reach in ranges], partial(firepower, design), legend)


def silhouette(design: D6Design) -> Silhouette:
    shapes = _CAPITAL_SHAPES if design.is_capital else _SMALL_SHAPES
    largest: HullShape = "dreadnought" if design.is_capital else "raider"
    by_size = next((shape for dice, shape in shapes if design.hull.dice <= dice), largest)
    return drawn(design, by_size, lambda arc: firepower(design, arc, 0))
