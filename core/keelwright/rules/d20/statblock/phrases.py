"""Sizes, crews, points, speeds, totals and ranges as d20 stat blocks give them."""

import re
from contextlib import suppress
from typing import Any, get_args

from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.design import Category, Size
from keelwright.rules.d20.model.ranges import RangeRow
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import Cue, Read, Reader
from keelwright.statblock.values import NUMBER, amount, around

# Keelwright writes "(from +1 size, +10 armor)" after a total that it works out, so that it is not kept as printed.
WORKED_OUT = "from "
_BAND_NAMES = {"pb": 0, "point blank": 0, "s": 1, "short": 1, "m": 2, "medium": 2, "med": 2, "l": 3, "long": 3}
_BAND = rf"\b(?:{'|'.join(sorted(_BAND_NAMES, key=len, reverse=True))})(?![a-z])"
_BAND_GROUP = re.compile(rf"({_BAND}(?: ?/ ?{_BAND}){{0,3}}):? ?(?:([+-]? ?\d{{1,2}})|n/?a|-|none)")
_DR = re.compile(r"(?:\bdr|damage reduction):? ?(\d{1,9})")
_LENGTH = re.compile(rf"({NUMBER}) ?(km|kilomet|m\b|met|ft|feet)[a-z]*\.?(?: long| in length)?")
_METERS = {"k": 1_000, "m": 1, "f": 0.3048}
_SQUARES = re.compile(rf"({NUMBER}) ?(?:squares?|sq)\b\.?(?: ?(?:/|per) ?(?:move )?action)?")


def read_class(cue: Cue) -> Read:
    category = values.choice(cue.text, get_args(Category))
    return Read({"class": cue.written.rstrip(".")} | ({"category": category.value} if category else {}))


def read_length(cue: Cue) -> Read | None:
    if length := _LENGTH.search(cue.text):
        return Read({"length": round(amount(length[1]) * _METERS[length[2][0]], 6)}, around(length))
    found = values.number(cue.text)
    return found and Read({"length": found.value}, found.rest, "took it to be in meters.")


def read_size(cue: Cue) -> Read | None:
    exact = values.choice(cue.text, get_args(Size))
    if not (size := exact or values.misspelt_choice(cue.text, get_args(Size))):
        return None
    length = (_LENGTH.search(size.rest) and read_length(cue._replace(text=size.rest))) or Read({}, size.rest)
    return Read({"size": size.value} | length.values, length.rest, "" if exact else f"took {size.value}.")


def read_crew(cue: Cue) -> Read | None:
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


def points_reader(key: str) -> Reader:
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


def read_speed(cue: Cue) -> Read | None:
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


def total_reader(key: str, part: str = "", pattern: str = "") -> Reader:
    """A printed total, and one part of it from the working in brackets."""

    def read(cue: Cue) -> Read | None:
        total, _, working = cue.text.partition("(")
        if not (found := values.number(total)):
            return None
        read: dict[str, Any] = {key: None if working.startswith(WORKED_OUT) else int(found.value)}
        if part and (term := re.search(rf"([+-] ?\d{{1,2}}) (?:{pattern})", working)):
            read[part] = int(term[1].replace(" ", ""))
        if re.match(r"/ ?[+-]\d", found.rest):
            return Read(read, found.rest, "a gun attacks once a round here, so took the first bonus.")
        return Read(read, f"{found.rest} {working.partition(')')[2]}")

    return read


def read_range(cue: Cue) -> Read | None:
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


def read_arcs(cue: Cue) -> Read | None:
    """The books count guns in the title, and batteries only in the arcs."""
    read, count = guns.read_arcs(cue.text), cue.known.get("count", 0)
    batteries = read.values["arc"].guns if read and "batter" in cue.text else 0
    if not read or not 0 < batteries < count or "set_size" in cue.known or cue.known.get("mount") == "fire-linked":
        return read
    size = {} if count % batteries else {"set_size": count // batteries}
    return read._replace(values=read.values | {"mount": "battery"} | size)


def read_quality(cue: Cue) -> Read | None:
    bonus = values.number(cue.text)
    named = values.choice(cue.text, tables.MISSILE_QUALITY)
    by_bonus = next((name for name, each in tables.MISSILE_QUALITY.items() if bonus and each == bonus.value), None)
    quality = named.value if named else by_bonus
    agrees = not bonus or by_bonus == quality
    return Read({"quality": quality, "kind": "missile"}, "" if agrees else cue.text) if quality else None
