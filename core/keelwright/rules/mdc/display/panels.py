"""The firing chart, the silhouette and the firepower table."""

from functools import partial

from keelwright.arcs import AROUND
from keelwright.display.blocks import Chart, ChartRow, Heat, Silhouette
from keelwright.display.hulls import HullShape
from keelwright.engine.display.firepower import Firepower, by_arc_and_range, drawn
from keelwright.geometry import LEFT
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.timing import SECONDS, FiringRows
from keelwright.rules.mdc.model.weapon import Weapon
from keelwright.words import figure

_SHAPES_UP_TO: tuple[tuple[int, HullShape], ...] = (
    (700, "dart"),
    (1_400, "wing"),
    (3_500, "raider"),
    (9_000, "frigate"),
    (25_000, "cruiser"),
)
_MOST_RANGE_BANDS = 5


def firing_chart(design: MdcDesign, rows: FiringRows) -> Chart:
    def row(label: str, uses: int) -> ChartRow:
        early = (0, *rows.seconds(uses - 1))
        return ChartRow(label, frozenset(map(str, rows.seconds(uses))), frozenset(map(str, early)))

    def label(number: int, weapon: Weapon) -> str:
        pause = f" (once in {weapon.rate.melees} melees)" if weapon.rate.melees > 1 else ""
        return f"{number}. {weapon.name}{pause}"

    return Chart(
        "Firing chart, second by second",
        tuple(map(str, range(SECONDS + 1))),
        (
            *(row(label(number, weapon), weapon.rate.shots) for number, weapon in enumerate(design.weapons, 1)),
            row("Combat actions", design.combat_actions),
        ),
        "Boxes are the usual seconds. A gun or action used in the opening phase (0) follows the rings for that melee.",
    )


def firepower(design: MdcDesign, face: int, distance: float) -> float:
    """Mean damage a melee, if every shot strikes."""
    return sum(
        weapon.mount_firepower * group.guns
        for weapon in design.weapons
        if weapon.range >= distance and weapon.ammo != 0
        for group in weapon.groups
        if face in group.faces
    )


def firepower_by_range(design: MdcDesign) -> Firepower:
    return Firepower.of("Mean M.D. a melee", (each.range for each in design.weapons), partial(firepower, design))


def firepower_table(design: MdcDesign) -> Heat:
    ranges = sorted({weapon.range for weapon in design.weapons})
    if len(ranges) > _MOST_RANGE_BANDS:
        ranges = [ranges[band * (len(ranges) - 1) // (_MOST_RANGE_BANDS - 1)] for band in range(_MOST_RANGE_BANDS)]
    hidden = {
        face for weapon in design.weapons for group in weapon.groups if min(group.faces) > LEFT for face in group.faces
    }
    columns = [(f"{figure(reach)} mi", reach) for reach in ranges]
    legend = "Mean M.D. a melee at that range, if every shot strikes."
    return by_arc_and_range(columns, partial(firepower, design), legend, AROUND | hidden)


def silhouette(design: MdcDesign) -> Silhouette:
    by_size = next((shape for hull, shape in _SHAPES_UP_TO if design.hull <= hull), None)
    return drawn(design, by_size or "dreadnought", lambda face: firepower(design, face, 0))
