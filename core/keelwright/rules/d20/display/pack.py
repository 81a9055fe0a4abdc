"""d20 on cards, the round tracker and the rules reference."""

from collections.abc import Sequence
from dataclasses import replace

from keelwright.display.blocks import Block, Columns, Prose, Table, Track
from keelwright.engine.display.pack import Figures, Flight, Pack, Tracking, jumps
from keelwright.rules.d20.display import panels, reference, sheet, tracks
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.fight.grid import nearest_facing
from keelwright.rules.d20.fight.stage import ROUNDS_A_MINUTE
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.encounter import D20Encounter, D20Options, D20Placement
from keelwright.words import figure, signed

_ROW_OF_BOXES = 10
_NOT_ON_SHEETS = (
    (
        "Arcs.",
        "They are 90° each, and the lines between them belong to the front and the rear. A ship in the same square is "
        "in front, but all point defense bears on it. Point defense fires only at point blank.",
    ),
    ("Hull.", "At 0 a ship is disabled, and at minus its full hull it is destroyed."),
)


class D20Pack(Pack[D20Design, D20Encounter]):
    tracking = Tracking(
        "Initiative, and speed round by round",
        "Roll d20 + the bonus once. Each round write the speed category, with D if flying defensively or F for full "
        "defense.",
        once="Rolled",
    )
    markers = ("Missile", "Missile", "Missile", "Missile", "Defensive", "Full defense", "Ionized")

    def is_small_craft(self, design: D20Design) -> bool:
        return design.plays_as == "starfighter"

    def vitals(self, design: D20Design) -> Figures:
        return (
            ("Defense", figure(sum(design.defense_terms.values()))),
            ("Shields", figure(design.shields)),
            ("Hull", figure(design.hull)),
            ("DR", figure(design.dr)),
        )

    def initiative(self, design: D20Design) -> str:
        return signed(sum(stations.initiative_terms(design).values()))

    def card_figures(self, design: D20Design) -> Figures:
        return (
            ("Size", design.size.title()),
            ("Initiative", self.initiative(design)),
            ("Maneuver", signed(sum(stations.maneuver_terms(design).values()))),
            ("Crew checks", signed(design.skill)),
            ("Top speed", f"{tables.SPEED_NAMES[design.top_speed]} ({design.max_speed})"),
            ("Category", design.plays_as.title()),
        )

    def card_tables(self, design: D20Design, encounter: D20Encounter | None) -> list[Block]:
        lines = []
        for number, weapon in enumerate(design.weapons, 1):
            name, mounts, arcs, attack, damage, *bands, notes = sheet.weapon_row(design, number, weapon)
            modifiers = "" if weapon.is_missile else " " + "/".join(band for band in bands if band != "–")
            reach = (
                "/".join(title for title, band in zip(panels.BAND_TITLES, bands, strict=True) if band != "–")
                + modifiers
            )
            lines.append((name, "; ".join(filter(None, (f"{attack} for {damage}", f"{mounts}, {arcs}", reach, notes)))))
        speeds = sheet.speeds(design)
        return [Prose("", tuple(lines)), Table("", speeds.columns[:5], tuple(row[:5] for row in speeds.rows))]

    def harm(self, design: D20Design) -> list[Block]:
        return [Prose("Condition", tuple(tracks.harm(design)))]

    def tracks(self, design: D20Design) -> list[Track]:
        *shields, hull, disabled, ion = tracks.damage(design)
        return [
            *(each.thinned(_ROW_OF_BOXES) for each in shields[:1]),
            *(replace(each, note="", groups=(each.groups[0], ("",) * 5)) for each in shields[1:]),
            hull.thinned(2 * _ROW_OF_BOXES),
            disabled.thinned(_ROW_OF_BOXES),
            ion,
            *(replace(each, groups=each.groups[:1]).thinned(2 * _ROW_OF_BOXES) for each in tracks.ammunition(design)),
        ]

    def start_speed(self, placement: D20Placement) -> str:
        design = placement.design
        is_ionized = tables.repair_dc(stations.starting_ion(design))
        fastest = tables.STATIONARY if is_ionized else design.top_speed
        return tables.SPEED_NAMES[min(tables.SPEED_NAMES.index(placement.speed), fastest)]

    def start_place(self, x: float, y: float, facing: float) -> tuple[float, float, float]:
        return round(x), round(y), 45.0 * int(nearest_facing(facing))

    def landmark_note(self, encounter: D20Encounter, number: int) -> str:
        size = encounter.obstacles[number].size
        return f"{size.title()}, cover {signed(tables.COVER[tables.SIZE_NAMES.index(size)])}"

    def order_of_play(self, flights: Sequence[Flight[D20Design]], encounter: D20Encounter) -> list[Block]:
        def row(title: str, design: D20Design) -> tuple[str, ...]:
            defenses = [each[sheet.DEFENSE_COLUMN] for each in sheet.speeds(design).rows]
            return (title, figure(design.dr), *defenses, *"–" * (len(tables.SPEED_NAMES) - len(defenses)))

        columns = ("Ship", "DR", *map(str.title, tables.SPEED_NAMES))
        return [Table("Defense at each speed", columns, tuple(row(*flight) for flight in flights))]

    def reference(self, encounter: D20Encounter | None) -> list[Block]:
        options = encounter.options if encounter else D20Options()
        flying = (*reference.flying(None, options), jumps(ROUNDS_A_MINUTE, "round"))
        return [
            Columns((_speeds(), _stances(), _ranges()), (_sizes(), _crews())),
            Columns((Prose("Fighting", (*reference.fighting(None), *_NOT_ON_SHEETS)),), (Prose("Flying", flying),)),
        ]


def _speeds() -> Table:
    def squares(speed: int) -> str:
        least = tables.LEAST_SQUARES[speed]
        if speed == tables.RAMMING:
            return f"{least}+"
        return "–".join(map(str, sorted({least, tables.LEAST_SQUARES[speed + 1] - 1})))

    rows = (
        (name.title(), squares(speed), signed(tables.SPEED_DEFENSE[speed]), signed(tables.SPEED_CHECKS[speed]))
        for speed, name in enumerate(tables.SPEED_NAMES)
    )
    return Table("Speed", ("Category", "Squares a move", "Defense", "Checks, attacks"), tuple(rows))


def _stances() -> Table:
    figures = (tables.STANCE_DODGE, tables.VETERAN_DODGE, tables.STANCE_ATTACK)
    rows = (
        (tables.STANCE_NAMES[stance].capitalize(), *(signed(each[stance]) for each in figures))
        for stance in (tables.DEFENSIVE, tables.FULL_DEFENSE)
    )
    return Table("Stance", ("While moving", "Defense", f"With {tables.VETERAN_RANKS} ranks", "Attacks"), tuple(rows))


def _ranges() -> Table:
    names = ("Point blank (PB)", "Short (S)", "Medium (M)", "Long (L)")
    rows = (
        (name, f"{tables.band_start(band)}–{tables.BAND_ENDS[band]}", signed(tables.RANGE_MODIFIER[band]))
        for band, name in enumerate(names)
    )
    return Table("Range", ("Band", "Squares", "Unless the weapon differs"), tuple(rows))


def _sizes() -> Table:
    rows = (
        (name.title(), signed(tables.SIZE_MODIFIER[size]), signed(tables.COVER[size]), str(tables.COLLISION_DICE[size]))
        for size, name in enumerate(tables.SIZE_NAMES)
    )
    return Table("Size", ("Size", "Modifier", "Cover", "Collision dice"), tuple(rows))


def _crews() -> Table:
    rows = (
        (name.title(), signed(skill), signed(tables.CREW_ATTACK[name])) for name, skill in tables.CREW_SKILL.items()
    )
    return Table("Crew", ("Quality", "Checks", "Attacks"), tuple(rows))
