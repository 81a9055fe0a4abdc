"""The d20 record sheet."""

from collections.abc import Iterator

from keelwright.display.blocks import Beside, Block, Facts, Prose, Table, Track, Tracks, box_worth, countdown
from keelwright.engine import common_blocks
from keelwright.rules.d20 import panels
from keelwright.rules.d20.design import D20Design, Weapon
from keelwright.rules.d20.encounter import D20Options
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.fight.pieces import MISSILE_FUEL
from keelwright.rules.d20.reference import reference
from keelwright.words import counted, figure, signed

_ROW_OF_BOXES = 20
_MISSILES_TRACKED = 3
_SET_NOUNS = {"battery": ("battery", "batteries"), "fire-linked": ("linked set", "linked sets")}


def sheet(design: D20Design, options: D20Options) -> list[Block]:
    return [
        Beside(panels.silhouette(design), (_craft(design), _combat(design), common_blocks.drives(design, "max_speed"))),
        _speeds(design),
        Table(
            "Weapons",
            ("System", "Mounts", "Fire arc", "Attack", "Damage", *panels.band_titles(), "Notes"),
            tuple(_weapon_row(design, number, weapon) for number, weapon in enumerate(design.weapons, 1)),
        ),
        Tracks(f"Damage, less DR {figure(design.dr)} a hit" if design.dr else "Damage", tuple(_damage_tracks(design))),
        Tracks("Ammunition", tuple(_ammunition_tracks(design))),
        Prose("House rules", tuple(("", change) for change in options.changes())),
        Prose("At the table", reference(design, options), small_print=True),
        common_blocks.notes(design),
    ]


def _craft(design: D20Design) -> Facts:
    given = Facts.of("", design, "length", "complement", "passengers", "consumables", "atmosphere")
    size = f"{design.size.title()} ({signed(design.size_modifier)})"
    return Facts("Craft", (("Size", size), ("Category", design.plays_as.title()), *given.items))


def _combat(design: D20Design) -> Facts:
    return Facts(
        "Combat",
        (
            ("Defense", figure(sum(design.defense_terms.values()))),
            ("Initiative", signed(sum(design.initiative_terms.values()))),
            ("Maneuver", signed(sum(design.maneuver_terms.values()))),
            *Facts.of("", design, "hull", "shields", "dr", "armor").items,
            ("Crew quality", f"{design.crew_quality.title()} ({signed(design.skill)})"),
            (design.spec("pilot_ranks").label, figure(design.ranks)),
        ),
    )


def _speeds(design: D20Design) -> Table:
    def row(speed: int) -> tuple[str, ...]:
        least, most = tables.LEAST_SQUARES[speed], design.squares_at(speed)
        defense = sum(design.defense_terms.values()) + tables.SPEED_DEFENSE[speed]
        checks = tables.SPEED_CHECKS[speed]
        stances = [
            f"Defense {figure(defense + design.dodge_bonuses[stance])}, "
            f"{who} {signed(checks + tables.STANCE_ATTACK[stance])}"
            for stance, who in ((tables.DEFENSIVE, "attacks"), (tables.FULL_DEFENSE, "gunners"))
        ]
        return (
            tables.SPEED_NAMES[speed].title(),
            str(least) if least == most else f"{least}–{most}",
            signed(sum(design.maneuver_terms.values()) + checks),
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


def _weapon_row(design: D20Design, number: int, weapon: Weapon) -> tuple[str, ...]:
    attacks = panels.attack_terms(design, weapon)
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


def _track(label: str, note: str, points: int, rows: int) -> Track:
    return Track(label, note, (countdown(points, box_worth(points, rows * _ROW_OF_BOXES)),))


def _damage_tracks(design: D20Design) -> Iterator[Track]:
    if design.shields:
        yield _track("Shields", figure(design.shields), design.shields, 2)
        yield Track("Angled", "ring the arc, write the points", (("front", "right", "rear", "left"), ("",) * 15))
    yield _track("Hull", figure(design.hull), design.hull, 3)
    wreck = countdown(0, box_worth(design.hull, _ROW_OF_BOXES), -design.hull)
    yield Track("Disabled", f"destroyed at {figure(-design.hull)}", (wreck,))
    yield Track("Ion total", f"ionized at {tables.ION_REPAIR[0][0]}", (("",) * 10,))


def _ammunition_tracks(design: D20Design) -> Iterator[Track]:
    for number, weapon in enumerate(design.weapons, 1):
        if weapon.ammo:
            note = counted(weapon.ammo, "missile" if weapon.is_missile else "attack")
            yield _track(f"{number}. {weapon.name}", note, weapon.ammo, 2)
    if any(weapon.is_missile for weapon in design.weapons):
        yield Track("Missiles in flight", "rounds of fuel", (countdown(MISSILE_FUEL, 1),) * _MISSILES_TRACKED)
