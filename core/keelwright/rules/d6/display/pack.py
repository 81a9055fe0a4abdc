"""D6 on cards, the round tracker and the rules reference."""

from collections.abc import Sequence

from keelwright.display.blocks import Block, Columns, Facts, Prose, Table, Track
from keelwright.engine.display.pack import Figures, Flight, Pack, Tracking, jumps
from keelwright.rules.d6.display import panels, reference, sheet
from keelwright.rules.d6.fight.house import ROUNDS_A_MINUTE, HouseRules
from keelwright.rules.d6.fight.tables import ALL_OUT
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.encounter import D6Encounter, D6Options, D6Placement
from keelwright.rules.d6.model.terms import SPEEDS, spaced
from keelwright.words import figure

_ROW_OF_BOXES = 10
_Z_AXIS = (
    "Z-axis.",
    "A slide or turn may climb or dive. Above or below the plane, a ship adds its bonus to attacks on ships at "
    "another height.",
)


class D6Pack(Pack[D6Design, D6Encounter]):
    tracking = Tracking(
        "Speed and actions, round by round",
        "Each round the sides roll their best Perception, given here for each ship. Then write each ship’s speed, its "
        "number of actions and any dodge.",
    )
    markers = ("Dodging", "Dodging", "Ionized", "Ionized", "Held", "Above", "Below")

    def is_small_craft(self, design: D6Design) -> bool:
        return not design.is_capital

    def vitals(self, design: D6Design) -> Figures:
        return (
            ("Hull", str(design.hull)),
            ("Shields", str(design.shields)),
            ("Helm, dodge", panels.helm(design)),
            ("Space", figure(design.space)),
        )

    def initiative(self, design: D6Design) -> str:
        return str(design.crew.perception)

    def card_figures(self, design: D6Design) -> Figures:
        skills = Facts.of("", design, "scale", "maneuverability", "crew.shields", "crew.perception").items
        return (*skills, ("Units by speed", panels.moves(design)), panels.manning(design))

    def card_tables(self, design: D6Design, encounter: D6Encounter | None) -> list[Block]:
        lines = []
        for number, weapon in enumerate(design.weapons, 1):
            name, guns, arcs, _, attack, reach, damage, notes = sheet.weapon_row(design, number, weapon)
            lines.append((name, "; ".join(filter(None, (f"{guns} × {attack} for {damage}", reach, arcs, notes)))))
        return [Prose("", tuple(lines))]

    def harm(self, design: D6Design) -> list[Block]:
        return [sheet.harm(design), sheet.losses(design)]

    def tracks(self, design: D6Design) -> list[Track]:
        return [*sheet.condition_tracks(design, _ROW_OF_BOXES), *sheet.weapon_tracks(design, _ROW_OF_BOXES)]

    def start_speed(self, placement: D6Placement) -> str:
        design = placement.design
        speed = min(SPEEDS.index(placement.speed), ALL_OUT - design.condition.moves_lost) if design.whole_space else 0
        return SPEEDS[speed]

    def start_notes(self, placement: D6Placement) -> list[str]:
        shields = [f"shields {placement.shields}"] * bool(pips(placement.ship.shields))
        return shields + [f"above the plane, +{placement.z_advantage}"] * (placement.z_advantage is not None)

    def order_of_play(self, flights: Sequence[Flight[D6Design]], encounter: D6Encounter) -> list[Block]:
        rows = (
            (
                title,
                spaced(ship.scale),
                panels.moves(ship),
                panels.helm(ship),
                str(ship.hull),
                str(ship.shields),
                panels.manning(ship)[1],
            )
            for title, ship in flights
        )
        columns = ("Ship", "Scale", "Cautious to all-out", "Helm, dodge", "Hull", "Shields", "Manning")
        return [Table("Dice at a glance", columns, tuple(rows))]

    def reference(self, encounter: D6Encounter | None) -> list[Block]:
        options = encounter.options if encounter else D6Options()
        house = HouseRules(options)
        rolling, flying = reference.rolling(None, options, house), reference.flying(house)
        flying += [_Z_AXIS, reference.lost_moves()]
        fighting = (*reference.fighting(None, house), jumps(ROUNDS_A_MINUTE, "round"))
        return [
            reference.helm_table(None, house),
            reference.damage_table(),
            Columns((Prose("Rolling", tuple(rolling)), Prose("Flying", tuple(flying))), (Prose("Fighting", fighting),)),
        ]
