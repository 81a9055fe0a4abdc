"""The derived totals, the silhouette and the firepower table."""

from functools import partial

from keelwright.arcs import AROUND
from keelwright.display.blocks import Facts, Heat, Silhouette
from keelwright.display.hulls import HullShape
from keelwright.engine.display.firepower import Firepower, by_arc_and_range, drawn
from keelwright.rules.d20.fight.tables import BAND_ENDS, BANDS, SPEED_NAMES, STATIONARY, band_of, band_start
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.totals import AS_PRINTED, Terms
from keelwright.words import figure, signed

_SHAPES: tuple[HullShape, ...] = (
    "dart",
    "dart",
    "dart",
    "wing",
    "raider",
    "frigate",
    "cruiser",
    "dreadnought",
    "dreadnought",
)
BAND_TITLES = ("PB", "S", "M", "L")


def band_titles() -> tuple[str, ...]:
    return tuple(f"{title} {band_start(band)}–{BAND_ENDS[band]}" for band, title in enumerate(BAND_TITLES))


def working(terms: Terms) -> str:
    """`+2 size, +4 crew`, as a stat block has it."""
    shown = (reason for reason in terms if reason != "base")
    return ", ".join(each if each == AS_PRINTED else f"{signed(terms[each])} {each}" for each in shown)


def totals(design: D20Design) -> Facts:
    def item(label: str, terms: Terms, is_bonus: bool = True) -> tuple[str, str]:
        total = sum(terms.values())
        return f"{label} ({working(terms)})", signed(total) if is_bonus else figure(total)

    return Facts(
        "Totals",
        (
            item("Defense", design.defense_terms, is_bonus=False),
            item("Initiative", stations.initiative_terms(design)),
            item("Maneuver", stations.maneuver_terms(design)),
            ("Top speed", f"{SPEED_NAMES[design.top_speed]} ({design.max_speed})"),
        ),
    )


def attack_totals(design: D20Design) -> Facts:
    return Facts(
        "Attack bonuses",
        tuple(
            (f"{number}. {weapon.name} ({working(terms)})", signed(sum(terms.values())))
            for number, weapon in enumerate(design.weapons, 1)
            for terms in stations.each_attack(design, weapon)
        ),
    )


def firepower(design: D20Design, face: int, band: int) -> float:
    """Mean damage a round, if every attack hits."""
    return sum(
        weapon.damage.mean * each.sets
        for weapon in design.weapons
        if weapon.bands[band] is not None and weapon.ammo != 0
        for each in weapon.gun_sets()
        if face in each.faces
    )


def best_firepower(design: D20Design, face: int) -> float:
    return max(firepower(design, face, band) for band in range(BANDS))


def firepower_by_range(design: D20Design) -> Firepower:
    return Firepower.of("Mean damage a round", BAND_ENDS, lambda face, end: firepower(design, face, band_of(int(end))))


def firepower_table(design: D20Design) -> Heat:
    columns = [(title, band) for band, title in enumerate(band_titles())]
    legend = "Mean damage a round before DR, if every attack hits."
    return by_arc_and_range(columns, partial(firepower, design), legend, AROUND if design.weapons else ())


def silhouette(design: D20Design) -> Silhouette:
    by_size = "station" if design.top_speed == STATIONARY else _SHAPES[design.size_rank]
    return drawn(design, by_size, partial(best_firepower, design))
