"""d20 stat blocks."""

import re
from contextlib import suppress
from typing import Any, get_args

from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.design import Category, D20Design, Size
from keelwright.rules.d20.model.ranges import RangeRow
from keelwright.rules.d20.model.totals import AS_PRINTED, Terms
from keelwright.rules.d20.model.weapon import Weapon
from keelwright.statblock import dialect, guns, values
from keelwright.statblock.dialect import ASIDE, Cue, Dialect, Layout, Read, Reader, Row
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.values import NUMBER, amount, around
from keelwright.statblock.write import craft_rows, rows

# Keelwright writes "(from +1 size, +10 armor)" after a total that it works out, so that it is not kept as printed.
_WORKED_OUT = "from "
_BAND_NAMES = {"pb": 0, "point blank": 0, "s": 1, "short": 1, "m": 2, "medium": 2, "med": 2, "l": 3, "long": 3}
_BAND = rf"\b(?:{'|'.join(sorted(_BAND_NAMES, key=len, reverse=True))})(?![a-z])"
_BAND_GROUP = re.compile(rf"({_BAND}(?: ?/ ?{_BAND}){{0,3}}):? ?(?:([+-]? ?\d{{1,2}})|n/?a|-|none)")
_DR = re.compile(r"(?:\bdr|damage reduction):? ?(\d{1,9})")
_LENGTH = re.compile(rf"({NUMBER}) ?(km|kilomet|m\b|met|ft|feet)[a-z]*\.?(?: long| in length)?")
_METERS = {"k": 1_000, "m": 1, "f": 0.3048}
_SQUARES = re.compile(rf"({NUMBER}) ?(?:squares?|sq)\b\.?(?: ?(?:/|per) ?(?:move )?action)?")
_POINT_DEFENSE = re.compile(r"point[- ]?(?:defen[sc]e|lasers?)")


def _class(cue: Cue) -> Read:
    category = values.choice(cue.text, get_args(Category))
    return Read({"class": cue.written.rstrip(".")} | ({"category": category.value} if category else {}))


def _length(cue: Cue) -> Read | None:
    if length := _LENGTH.search(cue.text):
        return Read({"length": round(amount(length[1]) * _METERS[length[2][0]], 6)}, around(length))
    found = values.number(cue.text)
    return found and Read({"length": found.value}, found.rest, "took it to be in meters.")


def _size(cue: Cue) -> Read | None:
    exact = values.choice(cue.text, get_args(Size))
    if not (size := exact or values.misspelt_choice(cue.text, get_args(Size))):
        return None
    length = (_LENGTH.search(size.rest) and _length(cue._replace(text=size.rest))) or Read({}, size.rest)
    return Read({"size": size.value} | length.values, length.rest, "" if exact else f"took {size.value}.")


def _crew(cue: Cue) -> Read | None:
    read: dict[str, Any] = {}
    rest = re.sub(r"[+-] ?\d+(?= ?\)|$)(?<=\D.{2})", "", cue.text) if "(" in cue.text else cue.text
    bonus = re.search(r"\(\D*([+-] ?\d{1,2}) ?\)", cue.text)
    by_bonus = {skill: quality for quality, skill in tables.CREW_SKILL.items()}
    if quality := values.choice(rest, tables.CREW_SKILL):
        read["crew_quality"], rest = (
            quality.value,
            re.sub(r"[+-] ?\d+", "", quality.rest, count=cue.text.count("(") == 0),
        )
    elif bonus and (meant := by_bonus.get(int(bonus[1].replace(" ", "")))):
        read["crew_quality"] = meant
    if count := values.number(rest):
        read["complement"], rest = int(abs(count.value)), count.rest
    return Read(read, rest) if read else None


def _points(key: str) -> Reader:
    def read(cue: Cue) -> Read | None:
        dr = _DR.search(cue.text)
        text = around(dr) if dr else cue.text
        # Hit dice come before the points that they make.
        text = re.sub(r"^\d+d\d+(?:\+\d+)? \(", "", text)
        found = values.Found(0, "") if values.NOTHING.match(text) else values.number(text)
        if not found:
            return None
        # Where shields and hull differ, the hull's counts.
        reduction = {"dr": int(dr[1])} if dr and (key == "hull" or "dr" not in cue.known) else {}
        clash = dr and cue.known.get("dr", int(dr[1])) != int(dr[1]) and cue.known.get("shields", found.value)
        doubt = "shields and hull have one DR here, so took the hull's." if clash else ""
        return Read({key: int(abs(found.value))} | reduction, re.sub(r"\b(?:hp|points)\b", "", found.rest), doubt)

    return read


def _speed(cue: Cue) -> Read | None:
    if squares := _SQUARES.search(cue.text):
        return Read({"max_speed": int(amount(squares[1]))}, re.sub("|".join(tables.SPEED_NAMES), "", around(squares)))
    if still := re.match(r"immobile|stationary", cue.text) or values.NOTHING.match(cue.text):
        return Read({"max_speed": 0}, around(still))
    named = values.choice(cue.text, tables.SPEED_NAMES)
    if found := values.number(named.rest if named else cue.text):
        return Read({"max_speed": int(found.value)}, found.rest)
    if not named:
        return None
    speed = tables.SPEED_NAMES.index(named.value)
    most = tables.LEAST_SQUARES[speed] if speed == tables.RAMMING else tables.LEAST_SQUARES[speed + 1] - 1
    return Read({"max_speed": most}, named.rest, f"it gives no squares, so took {most}.")


def _total(key: str, part: str = "", pattern: str = "") -> Reader:
    """A printed total, and one part of it from the working in brackets."""

    def read(cue: Cue) -> Read | None:
        total, _, working = cue.text.partition("(")
        if not (found := values.number(total)):
            return None
        read: dict[str, Any] = {key: None if working.startswith(_WORKED_OUT) else int(found.value)}
        if part and (term := re.search(rf"([+-] ?\d{{1,2}}) (?:{pattern})", working)):
            read[part] = int(term[1].replace(" ", ""))
        if re.match(r"/ ?[+-]\d", found.rest):
            return Read(read, found.rest, "a gun attacks once a round here, so took the first bonus.")
        return Read(read, f"{found.rest} {working.partition(')')[2]}")

    return read


def _range(cue: Cue) -> Read | None:
    with suppress(ValueError):
        return Read({"range": RangeRow.read(cue.text)})
    text = cue.text.replace("point-blank", "pb")
    modifiers: list[int | None] = [None] * tables.BANDS
    if groups := list(_BAND_GROUP.finditer(text)):
        for group in groups:
            for band in group[1].split("/"):
                modifiers[_BAND_NAMES[band.strip()]] = int(group[2].replace(" ", "")) if group[2] else None
        return Read({"range": RangeRow(tuple(modifiers))}, _BAND_GROUP.sub("", text))
    if farthest := re.match(_BAND, text):
        bands = _BAND_NAMES[farthest[0]] + 1
        row = RangeRow((*tables.RANGE_MODIFIER[:bands], *modifiers[bands:]))
        return Read({"range": row}, around(farthest), f"it gives no modifiers, so took {row}.")
    return None


def _arcs(cue: Cue) -> Read | None:
    """The books count guns in the title, and batteries only in the arcs."""
    read, count = guns.read_arcs(cue.text), cue.known.get("count", 0)
    batteries = read.values["arc"].guns if read and "batter" in cue.text else 0
    if not read or not 0 < batteries < count or "set_size" in cue.known or cue.known.get("mount") == "fire-linked":
        return read
    size = {} if count % batteries else {"set_size": count // batteries}
    return read._replace(values=read.values | {"mount": "battery"} | size)


def _quality(cue: Cue) -> Read | None:
    bonus = values.number(cue.text)
    named = values.choice(cue.text, tables.MISSILE_QUALITY)
    by_bonus = next((name for name, each in tables.MISSILE_QUALITY.items() if bonus and each == bonus.value), None)
    quality = named.value if named else by_bonus
    agrees = not bonus or by_bonus == quality
    return Read({"quality": quality, "kind": "missile"}, "" if agrees else cue.text) if quality else None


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
            "class": _class,
            "size": _size,
            "length": _length,
            "complement": _crew,
            "hull": _points("hull"),
            "shields": _points("shields"),
            "max_speed": _speed,
            "defense": _total("defense", "armor", "armou?r"),
            "initiative": _total("initiative"),
            "maneuver": _total("maneuver"),
        },
        ("size", "crew_quality", "max_speed", "shields", "dr"),
    )
    weapon_terms = dialect.Terms(
        {"attack": "atk, to hit, attack modifier", "range": "range modifier, range mods, range mod"},
        {
            "attack": _total("attack", "fire_control", "fire control"),
            "range": _range,
            "quality": _quality,
            "arc": _arcs,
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
    return f"{sum(terms.values()):+}" + ("" if AS_PRINTED in terms else f" ({_WORKED_OUT}{working})")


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
