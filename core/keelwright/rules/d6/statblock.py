"""D6 stat blocks."""

import re
from contextlib import suppress
from typing import Any

from keelwright import limits
from keelwright.rules.d6 import statblock_foundry
from keelwright.rules.d6.design import MOST_SHOTS, SCALE_DICE, D6Design, Weapon
from keelwright.rules.d6.ranges import Ranges
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import ASIDE, KEEP, Cue, Dialect, Layout, Read, Row, Terms
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.scan import Entry
from keelwright.statblock.write import craft_rows, rows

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
_SEPARATE = re.compile(r"(?:fires? )?sep[ae]rate(?:ly)?")


def _range(cue: Cue) -> Read | None:
    doubt = ""
    if match := _BANDS.search(cue.text):
        near, *bands = match.groups()
        rest = values.around(match)
    elif 0 < len(found := _LOOSE_BANDS.findall(cue.text)) <= 3:
        near, bands, rest = found[0][0], [*(far for _, far in found), None, None][:3], cue.text
        doubt = "" if len(found) == 3 else "it does not have three bands"
    else:
        return None
    edges = [float((near or "0").replace(",", "."))]
    for band in bands:
        edges.append(float(band.replace(",", ".")) if band else edges[-1])
    if re.match(r"\W*(?:k?m|meters?|metres?)\b", cue.text[match.end() :] if match else cue.text.lstrip("0123456789-.")):
        # A unit of space is about a hundred meters.
        edges = [edge * (10 if "km" in cue.text else 0.01) for edge in edges]
        doubt = "it is not in units of space"
    if edges != sorted(edges):
        edges, doubt = [max(edges[1 : place + 1] or [min(edges[:2])]) for place in range(4)], "its bands do not grow"
    with suppress(ValueError):
        ranges = Ranges.read("{:f}-{:f}/{:f}/{:f}".format(*edges))
        return Read(
            {"range": ranges}, cue.text if doubt else rest.replace("units", ""), doubt and f"{doubt}, so took {ranges}."
        )
    return None


def _damage(cue: Cue) -> Read | None:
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
    elif re.search(r"\bnot ion", rest):
        read["kind"] = "gun"
    if not values.die_code(rest) and (scale := values.choice(rest, SCALE_DICE)):
        read["scale"], rest = scale.value, scale.rest
    if re.search(_CODE, rest) and len(cue.written) <= limits.NAME_LENGTH:
        return Read(
            read | {"other_damage": cue.written}, doubt=f"it has several modes, and fights with {read['damage']}."
        )
    return Read(read, rest)


def _rate(cue: Cue) -> Read | None:
    if re.match(r"1 ?/ ?\d|once every", cue.text):
        return Read({"rate": 1}, cue.text, "a gun fires at least once a round here, so took 1.")
    if cue.text == "no limit":
        return Read({"rate": None})
    found = values.number(cue.text)
    return found and Read({"rate": min(MOST_SHOTS, int(found.value))}, re.sub("(?:a|per) round", "", found.rest))


def _crew(cue: Cue) -> Read | None:
    if values.NOTHING.match(cue.text):
        return Read({"complement": 0}, cue.text.removeprefix("none"))
    if not (found := values.number(cue.text)):
        return None
    read: dict[str, Any] = {"complement": int(abs(found.value))}
    if found.value == 1 and re.search(r"[1-9] gunner", found.rest):
        read["crew.manning"] = "stations"
    return Read(read, found.rest)


def _gunners(cue: Cue) -> Read:
    """A pilot who has gunners is no lone pilot."""
    found = values.number(cue.text)
    return Read(
        {"crew.manning": "stations"} if found and found.value and cue.known.get("complement") == 1 else {}, KEEP
    )


def _crew_skills(cue: Cue) -> Read | None:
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


def _hull(cue: Cue) -> Read | None:
    code = values.die_code(cue.text)
    return code and Read({"hull": code.value}, code.rest)


class D6Dialect(Dialect[D6Design]):
    design = D6Design
    weapon = Weapon
    ship_terms = Terms(
        {
            "@craft": "craft, model",
            "hull": "hull code, hull rating, hull strength, body, body strength, toughness",
            "shields": "shield rating, shield code",
            "maneuverability": "manoeuvrability, manoeuvre, man",
            "space": "space speed, space move, space movement, sublight, sublight speed, space units",
            "atmosphere": "atmospheric speed, atmosphere speed, atmosphere move, atmo",
            "crew": "crew skill, crew skills, skills",
            "crew.piloting": "starship piloting, starfighter pilot",
            "@move": "move",
            "@gunners": "gunner, gunners",
            ASIDE: "altitude range, cover, skeleton, escape craft, escape pods",
        },
        {
            "hull": _hull,
            "complement": _crew,
            "@gunners": _gunners,
            "crew": _crew_skills,
            "@craft": lambda cue: Read({"@craft": cue.written}),
            "@move": lambda cue: Read({"@move": cue}, KEEP),
        },
        ("scale", "space", "maneuverability", "shields", "crew.piloting", "crew.gunnery"),
    )
    weapon_terms = Terms(
        {
            "range": "space, space ranges, range space, space/orbit range, range in space",
            "atmosphere": "range atmosphere, atmosphere ranges, atmo range",
            "fire_control": "fc",
            "crew": "gunner, gunners",
            "ammo": "magazine",
        },
        {"range": _range, "damage": _damage, "rate": _rate},
        ("arc", "fire_control", "range", "damage"),
    )
    telltales = re.compile(r"\dd(?:\+\d)?\b|\d/\d+/\d")

    def read_title(self, cue: Cue) -> Read:
        title = guns.read_title(cue.written)
        read, rest = title.values, _SEPARATE.sub("", title.rest)
        if guns.LINKED.search(title.words) and not guns.NOT_LINKED.search(title.words):
            read["fire_linked"], rest = True, guns.LINKED.sub("", rest)
            read["name"] = re.sub(r"(?i),? fire[- ]?linked$", "", read["name"])
        if scale := re.search(rf"\b({'|'.join(SCALE_DICE)})[- ]scale", title.words):
            read["scale"], rest = scale[1], rest.replace(scale[0], "")
        name = read["name"].lower()
        kinds = (
            ("tractor", "tractor" in name),
            ("ion", guns.ION.search(name)),
            ("missile", guns.MISSILES.search(name)),
        )
        return Read(read | {"kind": next((kind for kind, is_so in kinds if is_so), "gun")}, rest)

    def read_row(self, draft: Draft, entry: Entry, section: str) -> bool:
        """A crew's skills may come a line each."""
        is_skill = section.startswith(("crew", "hyperdrive.astro")) and re.search(
            r"\d[dD](?:\+\d)?\W*$", entry.text[-8:]
        )
        if not is_skill or len(entry.text) > limits.NAME_LENGTH or draft.weapons:
            return False
        return draft.ship.read("crew", Entry(entry.start, entry.end, entry.text, value=entry.text))

    def finish_weapon(self, weapon: Part) -> None:
        if not weapon.values.get("fire_linked") and "set_size" not in weapon.given:
            weapon.values.pop("set_size", None)

    def finish_ship(self, draft: Draft) -> None:
        """Move is the speed in the air where Space is given as well."""
        ship = draft.ship
        if move := ship.values.get("@move"):
            key = "atmosphere" if "space" in ship.values else "space"
            if key not in ship.values:
                draft.forget(ship.given["@move"])
                ship.read(key, ship.given["@move"])

    def layout(self, design: D6Design) -> Layout:
        crew, drive = design.crew, design.hyperdrive
        skills = (
            f"Astrogation {drive.astrogation}, piloting {crew.piloting}, gunnery {crew.gunnery}, shields {crew.shields}"
        )
        sensors = rows(design.sensors, *((key.title(), key) for key in ("passive", "scan", "search", "focus")))
        ship = [
            *rows(design, ("Type", "class")),
            ("Scale", _titled(design.scale)),
            *rows(design, ("Length", "length"), ("Skill", "skill"), ("Crew", "complement")),
            ("Crew Skill", skills),
            *rows(design, ("Passengers", "passengers"), ("Cargo Capacity", "cargo")),
            *rows(design, ("Consumables", "consumables"), ("Cost", "cost")),
            *([("Hyperdrive Multiplier", f"x{drive.drive_class:g}")] if drive.drive_class else []),
            *([("Hyperdrive Backup", f"x{drive.backup:g}")] if drive.backup else []),
            *([("Nav Computer", "Yes" if drive.nav_computer else "No")] if drive.is_fitted else []),
            *rows(design, ("Maneuverability", "maneuverability"), ("Space", "space"), ("Atmosphere", "atmosphere")),
            *rows(design, ("Hull", "hull"), ("Shields", "shields")),
            *([("Sensors", ""), *sensors] if sensors else []),
            *craft_rows(design),
        ]
        return Layout(ship, [(_title(weapon), _weapon_rows(weapon)) for weapon in design.weapons])

    def read_actor(self, actor: dict[str, Any], draft: Draft) -> bool:
        return statblock_foundry.read(actor, draft)

    def actor(self, design: D6Design) -> dict[str, Any]:
        return statblock_foundry.write(design, self.layout(design))


def _titled(words: str) -> str:
    return words.replace("-", " ").title()


def _title(weapon: Weapon) -> str:
    sets = f" in groups of {weapon.set_size}" if weapon.set_size else ""
    return guns.counted_name(weapon.name, weapon.count) + (f" (fire-linked{sets})" if weapon.fire_linked else "")


def _weapon_rows(weapon: Weapon) -> list[Row]:
    weakens = weapon.damage_medium and weapon.damage_long
    return [
        ("Fire Arc", str(weapon.arc).capitalize()),
        *rows(weapon, ("Crew", "crew")),
        *([("Scale", _titled(weapon.scale))] if weapon.scale else []),
        *rows(weapon, ("Skill", "skill"), ("Ammo", "ammo"), ("Fire Rate", "rate"), ("Fire Control", "fire_control")),
        *rows(weapon, ("Space Range", "range"), ("Atmosphere Range", "atmosphere")),
        ("Damage", "/".join(map(str, weapon.damages)) if weakens else str(weapon.damage)),
    ]


DIALECT = D6Dialect()
