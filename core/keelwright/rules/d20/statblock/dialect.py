"""d20 stat blocks."""

import re

from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.totals import AS_PRINTED, Terms
from keelwright.rules.d20.model.weapon import Weapon
from keelwright.rules.d20.statblock import phrases
from keelwright.statblock import dialect, guns
from keelwright.statblock.dialect import ASIDE, Cue, Dialect, Layout, Read, Row
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.write import craft_rows, rows

_POINT_DEFENSE = re.compile(r"point[- ]?(?:defen[sc]e|lasers?)")


class D20Dialect(Dialect[D20Design]):
    design = D20Design
    weapon = Weapon
    ship_terms = dialect.Terms(
        {
            "@craft": "craft, model",
            "hull": "hit points, hull pts",
            "shields": "shield pts, shield",
            "dr": "hardness",
            "max_speed": "max speed, max speed in space, space speed, speed in space, tactical speed, top speed",
            "maneuver": "maneuver bonus, maneuver modifier, maneuverability",
            "initiative": "init, initiative modifier",
            "defense": "def, ac, armor class",
            ASIDE: "engine quality, sensors",
        },
        {
            "@craft": lambda cue: Read({"@craft": cue.written.rstrip(".")}),
            "class": phrases.read_class,
            "size": phrases.read_size,
            "length": phrases.read_length,
            "complement": phrases.read_crew,
            "hull": phrases.points_reader("hull"),
            "shields": phrases.points_reader("shields"),
            "max_speed": phrases.read_speed,
            "defense": phrases.total_reader("defense", "armor", "armou?r"),
            "initiative": phrases.total_reader("initiative"),
            "maneuver": phrases.total_reader("maneuver"),
        },
        ("size", "crew_quality", "max_speed", "shields", "dr"),
    )
    weapon_terms = dialect.Terms(
        {"attack": "atk, to hit, attack modifier", "range": "range modifier, range mods, range mod"},
        {
            "attack": phrases.total_reader("attack", "fire_control", "fire control"),
            "range": phrases.read_range,
            "quality": phrases.read_quality,
            "arc": phrases.read_arcs,
        },
        ("arc", "range", "damage", "quality"),
    )
    telltales = re.compile(r"\bdr\b|squares|\dd10|\bpb\b|hull points")

    def read_title(self, cue: Cue) -> Read:
        title = guns.read_title(cue.written)
        read, name = title.values, title.values["name"].lower()
        read["kind"] = "missile" if guns.MISSILES.search(name) else "ion" if guns.ION.search(name) else "gun"
        if re.search(r"batter(?:y|ies)", title.words.removeprefix(name)):
            read["mount"] = "battery"
        elif guns.LINKED.search(title.words) and not guns.NOT_LINKED.search(title.words):
            read["mount"] = "fire-linked"
        read["point_defense"] = bool(_POINT_DEFENSE.search(title.words))
        return Read(read, re.sub(r"in batteries|battery", "", guns.LINKED.sub("", _POINT_DEFENSE.sub("", title.rest))))

    def finish_weapon(self, weapon: Part) -> None:
        read = weapon.values
        if read.get("kind") != "missile" and "attack" not in read and "fire_control" not in read:
            weapon.assume("fire_control", 0, "It has no attack bonus, so took fire control +0.")
        if read.get("mount") == "battery" and (read.get("set_size") or 0) > tables.BATTERY_GUNS:
            weapon.doubt(f"A battery has at most {tables.BATTERY_GUNS} guns here, so it fights as more batteries.")

    def finish_ship(self, draft: Draft) -> None:
        read = draft.ship.values
        if "armor" not in read and read.get("defense") is None:
            draft.ship.assume("armor", 10, "It has no Defense, so took armor +10.")

    def layout(self, design: D20Design) -> Layout:
        drive = design.hyperdrive
        backup = f"backup x{drive.backup:g}" if drive.backup else "no backup"
        main = f"x{drive.drive_class:g}" if drive.drive_class else "None"
        crew = f"{design.crew_quality.title()} {design.skill:+}"
        ship = [
            *rows(design, ("Class", "class")),
            ("Size", design.size.title() + (f" ({design.length:,.15g} m long)" if design.length is not None else "")),
            ("Hyperdrive", f"{main} ({backup})" if drive.is_fitted else main),
            *rows(design, ("Passengers", "passengers"), ("Cargo Capacity", "cargo")),
            *rows(design, ("Consumables", "consumables"), ("Cost", "cost")),
            (
                "Maximum Speed in Space",
                f"{tables.SPEED_NAMES[design.top_speed].title()} ({design.max_speed} squares/action)",
            ),
            *rows(design, ("Atmospheric Speed", "atmosphere")),
            ("Crew", crew if design.complement is None else f"{design.complement:,} ({crew})"),
            ("Initiative", _worked(design.initiative_terms)),
            ("Maneuver", _worked(design.maneuver_terms)),
            ("Defense", _worked(design.defense_terms).lstrip("+")),
            ("Shield Points", f"{design.shields:,} (DR {design.dr})"),
            ("Hull Points", f"{design.hull:,} (DR {design.dr})"),
            *craft_rows(design),
        ]
        weapons = [(_title(weapon), _weapon_rows(design, weapon)) for weapon in design.weapons]
        return Layout(ship, weapons, weapons_heading="", runs_on=True)


def _worked(terms: Terms) -> str:
    working = ", ".join(f"{value:+} {name}" for name, value in terms.items() if name != "base")
    return f"{sum(terms.values()):+}" + ("" if AS_PRINTED in terms else f" ({phrases.WORKED_OUT}{working})")


def _title(weapon: Weapon) -> str:
    count, size = weapon.count, weapon.set_size
    if size and weapon.mount != "single" and count % size == 0:
        sets = "fire-linked set" if weapon.mount == "fire-linked" else "battery"
        guns = f"{count // size} {sets if count == size else sets.replace('ery', 'erie') + 's'} of {size}"
    else:
        guns = f"{count}{ {'single': '', 'fire-linked': ' fire-linked', 'battery': ', in batteries'}[weapon.mount] }"
    remarks = [guns] * (guns != "1") + ["point defense"] * weapon.point_defense
    remarks += [f"{weapon.ammo} missiles total"] * (weapon.is_missile and weapon.ammo is not None)
    return f"{weapon.name} ({', '.join(remarks)})" if remarks else weapon.name


def _weapon_rows(design: D20Design, weapon: Weapon) -> list[Row]:
    bands = zip(("PB", "S", "M", "L"), weapon.range.modifiers, strict=True)
    ranges = ", ".join(f"{band} {'n/a' if modifier is None else f'{modifier:+}'}" for band, modifier in bands)
    attack = _worked(design.attack_terms(weapon, next(weapon.gun_sets()).guns_each))
    quality = f"{weapon.quality.title()} (+{tables.MISSILE_QUALITY[weapon.quality]})"
    return [
        ("Fire Arc", str(weapon.arc).capitalize()),
        ("Missile Quality", quality) if weapon.is_missile else ("Attack Bonus", attack),
        ("Damage", str(weapon.damage).lower()),
        ("Range Modifiers", ranges),
    ]


DIALECT = D20Dialect()
