"""M.D.C. on cards, the round tracker and the rules reference."""

from collections.abc import Sequence
from dataclasses import replace

from keelwright.display.blocks import Block, Chart, ChartRow, Columns, Facts, Prose, Table, Track
from keelwright.engine.display.pack import Figures, Flight, Pack, Tracking, jumps
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.display import panels, sheet
from keelwright.rules.mdc.display.reference import reference
from keelwright.rules.mdc.display.tracks import tracks
from keelwright.rules.mdc.fight import attacks, missiles
from keelwright.rules.mdc.fight.damage import DESTROYED_PAST_ONE_IN, destroyed_at
from keelwright.rules.mdc.fight.ship import BRIDGE_LOST
from keelwright.rules.mdc.fight.stage import ROUNDS_A_MINUTE
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.encounter import MdcEncounter, MdcOptions, MdcPlacement
from keelwright.rules.mdc.model.timing import SECONDS
from keelwright.rules.mdc.model.weapon import GUIDANCE_BONUS
from keelwright.words import counted, figure, short_figure, signed

# The game has no classes of ship. Up to this much main body, one is drawn as a fighter or a bomber.
_SMALL_CRAFT = 1_400
_ROW_OF_BOXES = 10


def _options(encounter: MdcEncounter | None) -> MdcOptions:
    return encounter.options if encounter else MdcOptions()


class MdcPack(Pack[MdcDesign, MdcEncounter]):
    tracking = Tracking("Initiative, melee by melee", "Roll d20 + the bonus as each melee opens. Ties are rolled off.")
    markers = ("Missiles", "Missiles", "Missiles", "Missiles", "Evading", "Evading", "ECM on")

    def is_small_craft(self, design: MdcDesign) -> bool:
        return design.hull <= _SMALL_CRAFT

    def vitals(self, design: MdcDesign) -> Figures:
        return (
            ("Main body", figure(design.hull)),
            ("Shields", sheet.shield_points(design)),
            ("Actions", figure(design.combat_actions)),
            ("Top speed", figure(design.top_speed)),
        )

    def initiative(self, design: MdcDesign) -> str:
        return signed(design.initiative)

    def card_figures(self, design: MdcDesign) -> Figures:
        bonuses = Facts.of("", design, "initiative", "dodge", "targeting").items
        ecm = ("ECM / ECCM", f"{design.ecm} / {design.eccm}")
        end = ("Destroyed at", figure(destroyed_at(design.hull)))
        return (*bonuses, ecm, ("Acceleration", figure(design.acceleration)), end)

    def card_tables(self, design: MdcDesign, encounter: MdcEncounter | None) -> list[Block]:
        lines = []
        for number, weapon in enumerate(design.weapons, 1):
            name, mounts, arcs, _, damage, reach, strike, notes = sheet.weapon_row(design, number, weapon)
            lines.append((name, "; ".join(filter(None, (f"{mounts} × {damage} at {strike}, {reach}", arcs, notes)))))
        chart = panels.firing_chart(design, _options(encounter).firing_rows)
        numbered = (
            replace(row, label=f"{number}." + f" {weapon.rate}" * (weapon.rate.melees > 1))
            for number, (row, weapon) in enumerate(zip(chart.rows, design.weapons, strict=False), 1)
        )
        return [
            Prose("", tuple(lines)),
            Chart("", chart.columns, (*numbered, replace(chart.rows[-1], label="Actions"))),
        ]

    def harm(self, design: MdcDesign) -> list[Block]:
        return [sheet.harm(design)]

    def tracks(self, design: MdcDesign) -> list[Track]:
        shields, damage, stores = (each.tracks for each in tracks(design))
        body, _disabled, *parts = damage
        *ammunition, _melees, evasion = stores
        if design.shields.pools > 1 and shields:
            # Points move between the facings, so they are written and not crossed off.
            left = zip(FACE_NAMES, design.condition.shields_left(design), strict=True)
            shields = (
                Track(
                    "Shields",
                    "write what is left",
                    tuple((face, short_figure(points), "", "") for face, points in left),
                ),
            )
        else:
            shields = tuple(replace(each, label="Shields").thinned(_ROW_OF_BOXES) for each in shields)
        return [
            *shields,
            body.thinned(2 * _ROW_OF_BOXES),
            *(each.thinned(_ROW_OF_BOXES) for each in parts),
            *(each.thinned(2 * _ROW_OF_BOXES) for each in ammunition),
            replace(evasion, groups=evasion.groups[:1]),
        ]

    def start_speed(self, placement: MdcPlacement) -> str:
        speed = min(placement.speed, placement.ship.top_speed)
        return figure(speed) + (
            f" on {figure(placement.course % 360)}°" if speed and placement.course is not None else ""
        )

    def order_of_play(self, flights: Sequence[Flight[MdcDesign]], encounter: MdcEncounter) -> list[Block]:
        charts = [panels.firing_chart(flight.design, encounter.options.firing_rows) for flight in flights]
        rows: list[ChartRow] = []
        for (title, design), chart in zip(flights, charts, strict=True):
            rows.append(ChartRow(title, frozenset(), is_heading=True))
            for number, (row, weapon) in enumerate(zip(chart.rows, design.weapons, strict=False), 1):
                _, mounts, _, _, damage, reach, strike, _ = sheet.weapon_row(design, number, weapon)
                rows.append(replace(row, label=f"{row.label}: {mounts} × {damage}, {strike}, {reach}"))
            rows.append(chart.rows[-1])
        return [
            replace(chart, title="Combined firing chart, second by second", rows=tuple(rows)) for chart in charts[:1]
        ]

    def reference(self, encounter: MdcEncounter | None) -> list[Block]:
        options = _options(encounter)
        melee, *rules = reference(None, options)
        return [
            _firing_rows(options),
            Columns(
                (Prose("The melee", (melee, *_TURNS)), _modifiers(options), _shooting_down()),
                (Prose("Fighting", (*rules, *_DAMAGE, jumps(ROUNDS_A_MINUTE, "melee"))),),
            ),
        ]


_TURNS = (
    (
        "Each second.",
        "In order of initiative, each ship takes a free action, then a combat action if one falls, then fires. "
        "Results apply at once. Then ships move, and then missiles fly.",
    ),
    (
        "Moving.",
        f"Ships keep their velocity, and cover 1/{SECONDS} of it a second. Thrust may point any way, and changes it by "
        "up to the ship’s acceleration each melee. Rotating turns to any facing, or rolls by quarter turns.",
    ),
)
_DAMAGE = (
    ("Arcs.", "Front, right, rear and left are 90° each. The lines between them belong to the front and the rear."),
    (
        "Damage.",
        f"At 0 main body a ship is disabled. At minus 1/{DESTROYED_PAST_ONE_IN} of its full value it is destroyed. "
        "Shields never recharge in a fight.",
    ),
)


def _firing_rows(options: MdcOptions) -> Chart:
    rows = (
        ChartRow(f"{counted(uses, 'use')} a melee", frozenset(map(str, options.firing_rows.seconds(uses))))
        for uses in range(1, SECONDS + 1)
    )
    return Chart(
        "The seconds on which shots and combat actions fall",
        tuple(map(str, range(1, SECONDS + 1))),
        tuple(rows),
        "Any gun, and one action, may be used in the opening phase. It then follows the row for one use fewer.",
    )


def _modifiers(options: MdcOptions) -> Table:
    rows = (
        ("To strike", str(options.strike_on)),
        ("To strike with a called shot", str(attacks.CALLED_SHOT_ON)),
        ("Guns, at an evading ship", signed(attacks.EVASIVE_PENALTY)),
        ("Guns, at the tracked ship", "+ targeting"),
        *((f"{guidance.capitalize()} missiles", signed(bonus)) for guidance, bonus in GUIDANCE_BONUS.items()),
        ("An evading ship’s ECM", signed(missiles.EVASIVE_ECM)),
        ("Emergency dodge", signed(attacks.EMERGENCY_DODGE_PENALTY)),
        ("Every bridge lost", signed(BRIDGE_LOST)),
    )
    return Table("Numbers and modifiers", ("On d20", ""), rows)


def _shooting_down() -> Table:
    few, half, every = missiles.FEW_MORE_UP_TO, missiles.HALF_UP_TO, missiles.COUNTER_MISSILE_KILLS_ALL
    rows = (
        ("Gun", f"1–{few}", "one, and 1D4 more"),
        ("Gun", f"{few + 1}–{half}", "one, and half the rest"),
        ("Gun", f"{half + 1}–100", "all"),
        ("Counter-missile", f"1–{every}", "all"),
        ("Counter-missile", f"{every + 1}–100", "one"),
    )
    return Table("Shooting missiles down", ("Hit by", "d100", "Missiles killed"), rows)
