"""Starship actors of the OpenD6 Space system (od6s) in Foundry VTT, where every die code is a count of pips."""

import html
import re
from dataclasses import replace
from typing import Any

from keelwright import limits
from keelwright.dice import PIPS_PER_DIE, DieCode
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.weapon import Weapon
from keelwright.statblock import values
from keelwright.statblock.dialect import Layout, Row
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.reading import Status
from keelwright.words import one_line

_SCALES = {dice * PIPS_PER_DIE: scale for scale, dice in SCALE_DICE.items()}
_SENSORS = ("passive", "scan", "search", "focus")
_SKILLS = {
    "crew.piloting": "pilot|transports$",
    "crew.gunnery": "gunnery",
    "crew.shields": "shields",
    "hyperdrive.astrogation": "astrogation|navigation",
}
_DAMAGE_TYPES = {"gun": "e", "ion": "e", "tractor": "e", "missile": "p"}
_ATTRIBUTES = ("agi", "str", "mec", "kno", "per", "tec")


def read(actor: dict[str, Any], draft: Draft) -> bool:
    system = _system(actor)
    if actor.get("type") not in ("starship", "vehicle") or "toughness" not in system:
        return False
    ship = draft.ship
    _give(ship, "name", _at(actor, "name") or "Unnamed ship")
    _give(ship, "class", _at(system, "vehicle_type.value"))
    _scale(ship, _at(system, "scale.score"))
    for key, path in (
        ("hull", "toughness.score"),
        ("maneuverability", "maneuverability.score"),
        ("shields", "shields.value"),
    ):
        _give(ship, key, _code(_at(system, path)))
    for key, path in (("space", "move"), ("complement", "crew"), ("passengers", "passengers"), ("skill", "skill")):
        _give(ship, key, _at(system, f"{path}.value"))
    # Foundry has 0 for whatever was never filled in.
    for key, path, unit in (
        ("length", "length", " meters"),
        ("cargo", "cargo_capacity", " tons"),
        ("cost", "cost", ""),
        ("hyperdrive", "interstellar_drive", ""),
    ):
        if figure := _at(system, f"{path}.value"):
            _give(ship, key, f"{figure}{unit}")
    if move := _at(system, "atmospheric.move.value"):
        _give(ship, "atmosphere", f"{move}; {_at(system, 'atmospheric.kph.value')} km/h")
    for mode in _SENSORS:
        if reach := _at(system, f"sensors.types.{mode}.range"):
            _give(ship, f"sensors.{mode}", f"{reach}/{_code(_at(system, f'sensors.types.{mode}.score'))}")
    items = [each for each in actor["items"] if isinstance(each, dict)] if isinstance(actor.get("items"), list) else []
    _crew(ship, system, items)
    for item in items:
        if item.get("type") in ("starship-weapon", "vehicle-weapon"):
            _weapon(draft, item)
        elif item.get("type") not in ("skill", "specialization"):
            draft.note(draft.entry("Equipment", one_line(str(_at(item, "name")))), Status.KEPT)
    if description := _text(_at(system, "description.content") or _at(system, "description")):
        draft.note(draft.entry("Notes", description), Status.READ, text=description)
    return True


def write(design: D6Design, layout: Layout) -> dict[str, Any]:
    crew = design.crew
    skills = {
        "Capital Ship Piloting" if design.is_capital else "Starfighter Piloting": crew.piloting,
        "Capital Ship Gunnery" if design.is_capital else "Starship Gunnery": crew.gunnery,
        "Capital Ship Shields" if design.is_capital else "Starship Shields": crew.shields,
        "Astrogation": design.hyperdrive.astrogation,
    }
    piloting, gunnery, shields, _ = skills
    # A skill is so many pips above its attribute.
    bases = dict.fromkeys(_ATTRIBUTES, 2 * PIPS_PER_DIE) | {
        "mec": min(map(pips, skills.values())),
        "per": pips(crew.perception),
    }
    air = [*re.findall(r"\d+", (design.atmosphere or "").replace(",", "")), "0", "0"]
    system = {
        "attributes": {name: {"base": base, "mod": 0, "score": base} for name, base in bases.items()},
        "vehicle_type": {"value": design.ship_class},
        "scale": {"score": SCALE_DICE[design.scale] * PIPS_PER_DIE},
        "maneuverability": {"score": pips(design.maneuverability)},
        "toughness": {"score": pips(design.hull)},
        "shields": {"value": pips(design.shields), "skill": {"value": shields}},
        "move": {"value": design.space},
        "crew": {"value": design.complement or 1},
        "passengers": {"value": design.passengers or 0},
        "skill": {"value": piloting},
        "attribute": {"value": "mec"},
        "length": {"value": _figure(design.length)},
        "cargo_capacity": {"value": _figure(design.cargo) / (1_000 if re.search("kg|kilo", design.cargo or "") else 1)},
        "cost": {"value": _figure(design.cost)},
        "interstellar_drive": {"value": design.hyperdrive.drive_class or 0},
        "atmospheric": {
            "value": bool(design.atmosphere),
            "move": {"value": int(air[0])},
            "kph": {"value": int(air[1])},
        },
        "sensors": {"value": True, "types": {mode: _sensor(getattr(design.sensors, mode)) for mode in _SENSORS}},
        "embedded_pilot": {"value": True},
        "description": {"content": _html(design.notes.split("\n")) if design.notes else ""},
    }
    items = [_item(weapon, *block, gunnery) for weapon, block in zip(design.weapons, layout.weapons, strict=True)]
    for name, code in skills.items():
        items.append(
            {"name": name, "type": "skill", "system": {"attribute": "mec", "base": pips(code) - bases["mec"], "mod": 0}}
        )
    return {"name": design.name, "type": "starship", "system": system, "items": items}


def _item(weapon: Weapon, title: str, fields: list[Row], skill: str) -> dict[str, Any]:
    system = {
        "description": _html([title, *(f"{label}: {value}" for label, value in fields)]),
        "equipped": {"value": True},
        "scale": {"score": SCALE_DICE[weapon.scale] * PIPS_PER_DIE if weapon.scale else 0},
        "ammo": {"value": weapon.ammo or 0},
        "arc": {"value": str(weapon.arc).capitalize()},
        "attribute": {"value": "mec"},
        "skill": {"value": skill},
        "fire_control": {"score": pips(weapon.fire_control)},
        "range": {"short": weapon.range.short, "medium": weapon.range.medium, "long": weapon.range.long},
        "damage": {"type": _DAMAGE_TYPES[weapon.kind], "score": pips(weapon.damage)},
    }
    return {"name": title, "type": "starship-weapon", "system": system}


def _weapon(draft: Draft, item: dict[str, Any]) -> None:
    weapon, system = draft.add_weapon(), _system(item)
    name, description = one_line(str(_at(item, "name") or "")), _text(_at(system, "description"))
    # The description is often the book's own text, with the ammunition and the nearest range that Foundry lacks.
    heading = description.partition("\n")[0]
    weapon.read(
        "name", draft.entry("Weapon", heading if heading.startswith(f"{name} (") else name), draft.dialect.read_title
    )
    bands = [_at(system, f"range.{band}") for band in ("short", "medium", "long")]
    if None not in bands:
        reach = "/".join(f"{band:g}" if isinstance(band, float) else str(band) for band in bands)
        nearest = re.search(rf"(?<![\d.])[\d.]{{1,9}}-{re.escape(reach)}\b", description)
        _give(weapon, "range", nearest[0] if nearest else reach)
    _give(weapon, "arc", _at(system, "arc.value"))
    _give(weapon, "fire_control", _code(_at(system, "fire_control.score")))
    _give(weapon, "damage", _code(_at(system, "damage.score") or None))
    _give(weapon, "ammo", _at(system, "ammo.value") or None)
    _scale(weapon, _at(system, "scale.score") or None)


def _crew(ship: Part, system: dict[str, Any], items: list[dict[str, Any]]) -> None:
    def score(table: dict[str, Any], *paths: str) -> int:
        return sum(each for path in paths if isinstance(each := _at(table, path), int))

    for key, pattern in _SKILLS.items():
        skills = [
            each for each in items if each.get("type") == "skill" and re.search(pattern, str(each.get("name")).lower())
        ]
        special = _at(system, "specialization.value") if key == "crew.piloting" else None
        # Foundry rolls the ship's own specialization where the pilot has it.
        skills[:0] = (
            each for each in items if special and (each.get("type"), each.get("name")) == ("specialization", special)
        )
        if skills:
            skill = _system(skills[0])
            attribute = f"attributes.{_at(skill, 'attribute')}"
            _give(
                ship, key, _code(score(system, f"{attribute}.base", f"{attribute}.mod") + score(skill, "base", "mod"))
            )
    _give(ship, "crew.perception", _code(score(system, "attributes.per.base", "attributes.per.mod") or None))


def _scale(part: Part, score: object) -> None:
    if score is None:
        return
    if isinstance(score, int) and score in _SCALES:
        _give(part, "scale", _SCALES[score])
        return
    entry = part.draft.entry("Scale", str(score)[:20])
    figure = _figure(str(score)[:2])
    scale = _SCALES[min(_SCALES, key=lambda each: abs(each - figure))]
    part.read("scale", replace(entry, value=scale))
    part.doubt(f"A scale of {entry.value} is none of the game's, so took {scale}.", entry)


def _give(part: Part, key: str, value: object) -> None:
    if value is not None and (text := one_line(str(value))):
        part.read(key, part.draft.entry(part.fields.specs[key].label, text))


def _system(document: dict[str, Any]) -> dict[str, Any]:
    """Before version 10, Foundry called it `data`."""
    system = document.get("system", document.get("data"))
    return system if isinstance(system, dict) else {}


def _at(table: object, path: str) -> str | int | float | None:
    for key in path.split("."):
        table = table.get(key) if isinstance(table, dict) else None
    return table if isinstance(table, str | int | float) else None


def _code(score: object) -> object:
    return DieCode.of_pips(int(str(score))) if re.fullmatch(r"\d{1,9}", str(score)) else score


def _figure(text: str | None) -> float:
    found = values.number((text or "").lower())
    return found.value if found else 0


def _sensor(text: str | None) -> dict[str, float]:
    code = values.die_code((text or "").lower().partition("/")[2].strip())
    return {"range": _figure(text), "score": pips(code.value) if code else 0}


def _html(lines: list[str]) -> str:
    return f"<p>{'<br />'.join(map(html.escape, lines))}</p>"


def _text(markup: object) -> str:
    lines = re.sub(r"<br ?/?>|</p>", "\n", str(markup or "")[: 2 * limits.NOTES_LENGTH])
    return html.unescape(re.sub(r"<[^<>]*>", "", lines)).strip()
