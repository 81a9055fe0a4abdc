"""D6 stat blocks."""

import re
from dataclasses import replace
from typing import Any

from keelwright import limits
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.weapon import Weapon
from keelwright.rules.d6.statblock import foundry, phrases
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import ASIDE, KEEP, Cue, Dialect, Layout, Read, Row, Terms
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.scan import Entry
from keelwright.statblock.write import craft_rows, rows

_SEPARATE = re.compile(r"(?:fires? )?sep[ae]rate(?:ly)?")
_BARE_RANGE = re.compile(r"[,;] ([\d.-]+/\d+/\d+)$")
_STAYS_PUT = re.compile(r"station|platform|satellite|\bbase\b|\bmine\b|dock\b|buoy", re.IGNORECASE)
# Nothing moves more units a round than this, so a greater Move is in meters.
_MOST_SPACE = 30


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
            "crew": "crew skill, crew skills, typical crew skill, skills",
            "crew.piloting": "starship piloting, starfighter pilot",
            "@move": "move",
            "@gunners": "gunner, gunners",
            ASIDE: "altitude range, cover, skeleton, minimum crew, escape craft, escape pods",
        },
        {
            "hull": phrases.read_hull,
            "complement": phrases.read_crew,
            "@gunners": phrases.read_gunners,
            "crew": phrases.read_crew_skills,
            "@move": lambda cue: Read({}, KEEP),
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
        {
            "range": phrases.read_range,
            "damage": phrases.read_damage,
            "rate": phrases.read_rate,
        },
        ("arc", "fire_control", "range", "damage"),
    )
    has_actors = True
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
        control = weapon.given.get("fire_control")
        if "range" not in weapon.given and control and (bands := _BARE_RANGE.search(control.value)):
            weapon.read("range", replace(control, value=bands[1]))
            weapon.doubt(f"Took {bands[1]} for its range.")
        if "range" not in weapon.values and (ranges := phrases.from_atmosphere(weapon.values.get("atmosphere", ""))):
            weapon.assume("range", ranges, f"It has no range in space, so took {ranges} from its range in the air.")

    def finish_ship(self, draft: Draft) -> None:
        """Move is the speed in space on some sites, and in the air on others."""
        ship = draft.ship
        if move := ship.given.get("@move"):
            speed = values.number(move.value.lower())
            is_in_space = "space" not in ship.values and speed and speed.value <= _MOST_SPACE
            if (key := "space" if is_in_space else "atmosphere") not in ship.values:
                draft.forget(move)
                ship.read(key, move)
        kind = f"{ship.values.get('name')} {ship.values.get('class')}"
        if "space" not in ship.values and (move or _STAYS_PUT.search(kind)):
            ship.assume("space", 0, "It has no Space, and seems not to fly there: took 0.")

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
        return foundry.read(actor, draft)

    def actor(self, design: D6Design) -> dict[str, Any]:
        return foundry.write(design, self.layout(design))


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
