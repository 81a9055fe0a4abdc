"""Ranges, damage and crews as D6 stat blocks give them."""

import re
from contextlib import suppress
from itertools import accumulate
from typing import Any

from keelwright import limits
from keelwright.rules.d6.model.ranges import Ranges
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.weapon import MOST_SHOTS
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import KEEP, Cue, Read

_UNITS = r"(\d{1,9}(?:[.,]\d{1,3})?|\.\d{1,3})"
_NO_BAND = r"n/?a|-+|x"
_BANDS = re.compile(rf"(?:{_UNITS} ?[-/] ?)?{_UNITS} ?/ ?(?:{_UNITS}|{_NO_BAND}) ?/ ?(?:{_UNITS}|{_NO_BAND})")
_LOOSE_BANDS = re.compile(rf"(?:{_UNITS} ?- ?)?{_UNITS}")
_CODE = r"\d{1,3} ?d(?: ?[+-] ?\d(?![\dd]))?"
_BY_RANGE = re.compile(rf"({_CODE}) ?/ ?({_CODE}) ?/ ?({_CODE})(?: ?/ ?{_CODE})?")
_SKILLS = {
    "crew.gunnery": "gunner",
    "crew.shields": "shield",
    "hyperdrive.astrogation": "astrog",
    "crew.perception": "perception",
    "crew.piloting": "pilot|transports?(?! repair)",
}


def read_range(cue: Cue) -> Read | None:
    if not (found := _edges(cue.text)):
        return None
    edges, rest, doubt = found
    if re.match(r"\W*(?:k?m|meters?|metres?)\b", rest.lstrip("0123456789-./ ")):
        edges, doubt = _in_units(edges, rest), "it is not in units of space"
    if edges != sorted(edges):
        doubt = "its bands do not grow"
    if not (ranges := _ranges(edges)):
        return None
    return Read(
        {"range": ranges}, KEEP if doubt else rest.replace("units", ""), doubt and f"{doubt}, so took {ranges}."
    )


def from_atmosphere(written: str) -> Ranges | None:
    found = _edges(re.sub(r"(?<=\d),(?=\d{3})|(?<=\d) ?k?m(?= ?/)", "", written.lower()))
    return found and _ranges(_in_units(found[0], written.lower()))


def _edges(text: str) -> tuple[list[float], str, str] | None:
    """Where short range begins and each band ends, the other words, and what is odd about them."""
    doubt, figures = "", re.findall(_UNITS, text)
    if match := _BANDS.search(text):
        (near, *bands), rest = match.groups(), values.around(match)
    elif len(figures) == 4:
        (near, *bands), rest = figures, re.sub(r"[\d.,/-]", "", text)
    elif 0 < len(pairs := _LOOSE_BANDS.findall(text)) <= 3:
        near, bands = pairs[0][0], [*(far for _, far in pairs), None, None][:3]
        rest, doubt = re.sub(r"[\d.,/-]|short|medium|long", "", text), "it does not have three bands" * (len(pairs) < 3)
    else:
        return None
    edges = [float((near or "0").replace(",", "."))]
    for band in bands:
        edges.append(float(band.replace(",", ".")) if band else edges[-1])
    return edges, rest, doubt


def _in_units(edges: list[float], words: str) -> list[float]:
    """A unit is about a hundred meters. In `100-300/1.2/2.5 km`, the figures before the drop are meters."""
    drop = next((place for place in range(1, len(edges)) if edges[place] < edges[place - 1]), None)
    first_km = drop or (0 if "km" in words else len(edges))
    return [edge * (10 if place >= first_km else 0.01) for place, edge in enumerate(edges)]


def _ranges(edges: list[float]) -> Ranges | None:
    growing = [min(edges[:2]), *accumulate(edges[1:], max)]
    with suppress(ValueError):
        return Ranges.read("{:f}-{:f}/{:f}/{:f}".format(*growing))
    return None


def read_damage(cue: Cue) -> Read | None:
    read: dict[str, Any] = {}
    if bands := _BY_RANGE.match(cue.text):
        codes = [code.value for code in map(values.die_code, bands.groups()) if code]
        read, rest = dict(zip(("damage", "damage_medium", "damage_long"), codes, strict=False)), values.around(bands)
        rest = cue.text if bands.end() > bands.end(3) else rest
    elif not re.match(r"[+-] ?\d+d", cue.text) and (code := values.die_code(cue.text)):
        read, rest = {"damage": code.value}, code.rest
    else:
        return None
    if guns.ION.search(rest) and "not" not in rest and not values.die_code(rest):
        read["kind"], rest = "ion", guns.ION.sub("", rest).replace("damage", "")
    elif re.search(r"\bnot ion", rest) and cue.known.get("kind") == "ion":
        read["kind"] = "gun"
    if not values.die_code(rest) and (scale := values.choice(rest, SCALE_DICE)):
        read["scale"], rest = scale.value, scale.rest
    if re.search(_CODE, rest) and len(cue.written) <= limits.NAME_LENGTH:
        return Read(
            read | {"other_damage": cue.written}, doubt=f"it has several modes, and fights with {read['damage']}."
        )
    return Read(read, rest)


def read_rate(cue: Cue) -> Read | None:
    if re.match(r"1 ?/ ?\d|once every", cue.text):
        return Read({"rate": 1}, cue.text, "a gun fires at least once a round here, so took 1.")
    if cue.text == "no limit":
        return Read({"rate": None})
    found = values.number(cue.text)
    return found and Read({"rate": min(MOST_SHOTS, int(found.value))}, re.sub("(?:a|per) round", "", found.rest))


def read_crew(cue: Cue) -> Read | None:
    if values.NOTHING.match(cue.text):
        return Read({"complement": 0}, cue.text.removeprefix("none"))
    if not (found := values.number(cue.text)):
        return None
    read: dict[str, Any] = {"complement": int(abs(found.value))}
    if found.value == 1 and re.search(r"[1-9] gunner", found.rest):
        read["crew.manning"] = "stations"
    return Read(read, found.rest)


def read_gunners(cue: Cue) -> Read:
    """A pilot who has gunners is no lone pilot."""
    found = values.number(cue.text)
    return Read(
        {"crew.manning": "stations"} if found and found.value and cue.known.get("complement") == 1 else {}, KEEP
    )


def read_crew_skills(cue: Cue) -> Read | None:
    read: dict[str, Any] = {}
    rest = []
    for part in re.split(r"[,;]|(?<=\d) (?=[a-z]{3})|(?<=\dd) (?=[a-z]{3})", cue.text):
        key = next((key for key, word in _SKILLS.items() if re.search(word, part)), None)
        code = values.die_code(part)
        if code and key and key not in read and key not in cue.known:
            read[key] = code.value
        elif code and not key and re.search(r"\ball\b|typical|^\W*\d", part):
            read |= {key: code.value for key in _SKILLS if key not in read and key != "crew.perception"}
            rest.append(part if "-" in part else "")
        elif re.search(r"\w", part):
            rest.append(KEEP)
    return Read(read, " ".join(rest))


def read_hull(cue: Cue) -> Read | None:
    code = values.die_code(cue.text)
    return code and Read({"hull": code.value}, code.rest)
