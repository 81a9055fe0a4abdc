"""The d20 record sheet."""

from collections.abc import Iterator

from keelwright.display.blocks import (
    Beside,
    Block,
    Facts,
    Prose,
    Table,
    Tracks,
)
from keelwright.engine.display import common_blocks
from keelwright.rules.d20.display import panels, tracks
from keelwright.rules.d20.display.reference import reference
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.encounter import D20Options
from keelwright.rules.d20.model.totals import Terms
from keelwright.rules.d20.model.weapon import Weapon
from keelwright.words import counted, figure, signed

# In the table of speeds.
DEFENSE_COLUMN = 3

_SET_NOUNS = {"battery": ("battery", "batteries"), "fire-linked": ("linked set", "linked sets")}


def sheet(design: D20Design, options: D20Options) -> list[Block]:
    design = design.crewed()
    return [
        Beside(panels.silhouette(design), (_craft(design), combat(design), common_blocks.drives(design, "max_speed"))),
        Table("Officers", ("Station", "Name", "Aboard this ship"), tuple(_officers(design))),
        speeds(design),
        Table(
            "Weapons",
            ("System", "Mounts", "Fire arc", "Attack", "Damage", *panels.band_titles(), "Notes"),
            tuple(weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        Prose("Condition", tuple(tracks.harm(design))),
        Tracks(f"Damage, less DR {figure(design.dr)} a hit" if design.dr else "Damage", tuple(tracks.damage(design))),
        Tracks("Ammunition", tuple(tracks.ammunition(design))),
        *common_blocks.fittings(design),
        common_blocks.house_rules(options),
        Prose("At the table", reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def _craft(design: D20Design) -> Facts:
    given = Facts.of("", design, "length", "complement", "passengers", "consumables", "atmosphere")
    size = f"{design.size.title()} ({signed(design.size_modifier)})"
    return Facts("Craft", (("Size", size), ("Category", design.plays_as.title()), *given.items))


def combat(design: D20Design) -> Facts:
    return Facts(
        "Combat",
        (
            ("Defense", figure(sum(design.defense_terms.values()))),
            ("Initiative", signed(sum(stations.initiative_terms(design).values()))),
            ("Maneuver", signed(sum(stations.maneuver_terms(design).values()))),
            *Facts.of("", design, "hull", "shields", "dr", "armor").items,
            ("Crew quality", f"{design.crew_quality.title()} ({signed(design.skill)})"),
            (design.spec("pilot_ranks").label, figure(stations.ranks(design))),
        ),
    )


def speeds(design: D20Design) -> Table:
    def row(speed: int) -> tuple[str, ...]:
        least, most = tables.LEAST_SQUARES[speed], design.squares_at(speed)
        defense = sum(design.defense_terms.values()) + tables.SPEED_DEFENSE[speed]
        checks = tables.SPEED_CHECKS[speed]
        stances = [
            f"Defense {figure(defense + stations.dodge_bonuses(design)[stance])}, "
            f"{who} {signed(checks + tables.STANCE_ATTACK[stance])}"
            for stance, who in ((tables.DEFENSIVE, "attacks"), (tables.FULL_DEFENSE, "gunners"))
        ]
        return (
            tables.SPEED_NAMES[speed].title(),
            str(least) if least == most else f"{least}–{most}",
            signed(sum(stations.maneuver_terms(design).values()) + checks),
            figure(defense),
            signed(checks),
            *(stances if speed != tables.STATIONARY else ("–", "–")),
        )

    columns = (
        "Category",
        "Squares a move",
        "Pilot check",
        "Defense",
        "Attacks",
        "Flying defensively",
        "Full defense",
    )
    return Table("Speed", columns, tuple(map(row, range(design.top_speed + 1))))


def weapon_row(design: D20Design, number: int, weapon: Weapon) -> tuple[str, ...]:
    attacks = stations.each_attack(design, weapon)
    return (
        f"{number}. {weapon.name}",
        _mounts(weapon),
        _arcs(weapon),
        " or ".join(signed(sum(terms.values())) for terms in attacks),
        str(weapon.damage),
        *("–" if modifier is None else "yes" if weapon.is_missile else signed(modifier) for modifier in weapon.bands),
        ", ".join(_notes(design, weapon)),
    )


def _mounts(weapon: Weapon) -> str:
    if weapon.is_missile or weapon.mount == "single":
        return counted(weapon.count, "launcher" if weapon.is_missile else "gun")
    sets = list(weapon.gun_sets())
    sizes = " or ".join(map(figure, sorted({each.guns_each for each in sets}, reverse=True)))
    return f"{counted(sum(each.sets for each in sets), *_SET_NOUNS[weapon.mount])} of {sizes}"


def _arcs(weapon: Weapon) -> str:
    """Counted in attacks, as stat blocks count batteries."""
    if len(weapon.groups) == 1:
        return weapon.groups[0].name
    names = {group.faces: group.name for group in weapon.groups}
    attacks = {faces: sum(each.sets for each in weapon.gun_sets() if each.faces == faces) for faces in names}
    return ", ".join(f"{figure(attacks[faces])} {name}" for faces, name in names.items())


def _notes(design: D20Design, weapon: Weapon) -> Iterator[str]:
    if weapon.is_missile:
        yield f"{weapon.quality} missiles"
    elif weapon.fire_control:
        yield f"includes {signed(weapon.fire_control)} fire control"
    if weapon.kind == "ion":
        yield "ion"
    if weapon.is_point_defense:
        yield "point defense"
    if weapon.fired_by or any(design.pilot_fires(weapon, group.faces) for group in weapon.groups):
        yield f"{weapon.fired_by or 'pilot'} fires"


def _officers(design: D20Design) -> Iterator[tuple[str, str, str]]:
    def total(terms: Terms) -> str:
        return signed(sum(terms.values()))

    officers, crew = design.officers, tables.CREW_ATTACK[design.crew_quality]

    def attack(own: int | None) -> str:
        return f"{signed(crew if own is None else own)}, counted in the attacks below"

    totals = {
        "helm": f"Pilot {total(stations.maneuver_terms(design))}, initiative {total(stations.initiative_terms(design))}"
        f", {counted(stations.ranks(design), 'rank')}, attack {attack(officers.helm.attack)}",
        "guns": f"Attack {attack(officers.guns.attack)}",
        "shields": f"Restoring shields {total(stations.shield_terms(design))}, "
        f"ion repair {total(stations.repair_terms(design))}",
        "astrogation": f"Astrogation {design.hyperdrive.astrogation}",
    }
    for key, figures in totals.items():
        spec, officer = officers.spec(key), getattr(officers, key)
        if not spec.is_default(officer):
            yield spec.label, officer.name or "–", figures
