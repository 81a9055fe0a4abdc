"""M.D.C. stat blocks."""

import re
from dataclasses import replace

from keelwright import limits
from keelwright.arcs import Arcs
from keelwright.dice import Dice
from keelwright.rules.mdc.model.design import Location, MdcDesign
from keelwright.rules.mdc.model.weapon import Weapon
from keelwright.rules.mdc.statblock import locations
from keelwright.rules.mdc.statblock.phrases import MACH, read_damage, read_range, read_rate, speed_reader
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import ASIDE, KEEP, Cue, Dialect, Layout, Read, Row, Terms
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.scan import Entry
from keelwright.statblock.write import craft_rows, drive_rows, rows
from keelwright.words import quoted

_PLASMA_MISSILE = Dice(4, 6, 10)
_LOCATIONS = "@locations"
_PLAINLY_A_ROW = re.compile(r"\(\d+[^()]{0,30}\)[ :=-]+\d|^bridge\b|\d (?:each|m\.?d\.?c)", re.IGNORECASE)
_NEXT_ROW = re.compile(r"(?:(?<=\d)|(?<=each))[,;]? (?=[A-Z][a-z])")
_SET_OFF_POINTS = re.compile(r"[-:=.)] ?\d")
_SHIELDS = re.compile(r"force ?field|\bshields?\b(?! gen| proj| emit)", re.IGNORECASE)
_BONUS = re.compile(
    r"([+-] ?\d{1,2}) (?:to |on )?(strike|dodge|initiative)|(strike|dodge|initiative):? ([+-] ?\d{1,2})"
)
_CRAFT = re.compile(
    r"fighters?\b|robots?\b|power armou?r|shuttles?\b|mecha|aircraft|compl[ei]ment|vehicles", re.IGNORECASE
)
_ARC_HINTS = {
    "turret": r"turret|360|all directions|any direction",
    "front": r"\bbow\b|\bnose\b|forward|\bfront\b|spinal",
    "rear": r"\baft\b|\brear\b|stern|\btail\b",
}


def _bonuses(cue: Cue) -> Read | None:
    found = {each[2] or each[3]: int((each[1] or each[4]).replace(" ", "")) for each in _BONUS.finditer(cue.text)}
    return Read(found, _BONUS.sub("", cue.text).replace("and", "")) if found else None


class MdcDialect(Dialect[MdcDesign]):
    design = MdcDesign
    weapon = Weapon
    ship_terms = Terms(
        {
            "@craft": "model type, model, model number, craft",
            _LOCATIONS: "mdc by location, mdc by locations, mdc locations, locations, hit locations, "
            "damage by location",
            "hull": "main body/hull, hull/main body, main body mdc, mdc of main body, hull mdc, main fuselage",
            "shields": "force fields, force field, variable force field, variable force fields, variable shields, "
            "shield, shields, energy shields, main force field",
            "top_speed": "maximum speed, max speed, speeds, flight, flying speed",
            "@space": "space, in space, space speed, speed in space, sublight, sublight speed, space propulsion, "
            "max speed in space, maximum speed in space, top speed in space",
            "combat_actions": "attacks per melee, actions per melee",
            "@bonuses": "bonuses, combat bonuses, special bonuses, ship bonuses",
            "@star drive": "star drive, ftl, ftl drive, ftl speed, phase drive, fold drive",
            ASIDE: "length, power system, power source, driving on the ground, ground, water, atmosphere, range, "
            "maximum range, sensors, consumables, speed in atmosphere, max speed in atmosphere, atmospheric speed",
        },
        {
            "@space": speed_reader("@space"),
            "@bonuses": _bonuses,
            "@star drive": lambda cue: Read({}, "" if values.NOTHING.match(cue.text) else KEEP, _no_class(cue)),
            "top_speed": speed_reader("top_speed"),
            "acceleration": speed_reader("acceleration"),
            "shields": locations.read_shields,
            _LOCATIONS: lambda cue: Read({}, cue.text),
        },
        ("top_speed", "acceleration", "combat_actions", "ecm"),
    )
    weapon_terms = Terms(
        {
            "damage": "md, mega damage, megadamage",
            "rate": "attacks per melee, fire rate, shots per melee",
            "range": "space, range in space, space range",
            "strike": "bonuses, to strike",
            "ammo": "ammo, magazine",
            ASIDE: "atmosphere, range in atmosphere, atmospheric range, missile type, missile types, weight, crew",
        },
        {"range": read_range, "damage": read_damage, "rate": read_rate, "speed": speed_reader("speed")},
        ("arc", "damage", "range", "rate", "ammo"),
    )
    telltales = re.compile(r"m\.?d\.?c|m\.d\.|melee|mach|miles|mega|main body")

    def read_title(self, cue: Cue) -> Read:
        title = guns.read_title(cue.written)
        name = title.values["name"].lower()
        is_missile = guns.MISSILES.search(name) and not re.search(r"anti-? ?missile (?!launch)|laser|gun|cannon", name)
        read = title.values | {"kind": "missile" if is_missile else "gun", "@title": cue.text}
        read.pop("set_size", None)
        read |= {"guidance": "smart"} if is_missile and "smart" in cue.text else {}
        return Read(read, KEEP if re.search(r"\w", title.rest) else "")

    def read_row(self, draft: Draft, entry: Entry, section: str) -> bool:
        ship, text = draft.ship, entry.text
        if len(text) > limits.NAME_LENGTH * 2:
            return False
        is_listed = section in (_LOCATIONS, "hull", "shields") or (not draft.weapons and _PLAINLY_A_ROW.search(text))
        several = _NEXT_ROW.split(text) if is_listed else []
        if len(several) > 1 and all(_SET_OFF_POINTS.search(each) and locations.ROW.match(each) for each in several):
            for each in several:
                self.read_row(draft, replace(entry, text=each), section)
            return True
        if is_listed and (row := locations.ROW.match(values.unscanned(text))):
            if _SHIELDS.search(row["name"]) and "shields" not in ship.given:
                value = row["points"] + row["rest"]
                return ship.read("shields", replace(entry, label=row["name"].lower(), value=value))
            is_read = ship.read("locations", replace(entry, value=text), locations.read_location)
            if is_read and section != _LOCATIONS and not _PLAINLY_A_ROW.search(text):
                ship.doubt(f"Took {quoted(text)} for a hit location.", entry)
            return True
        if not guns.NUMBERED.match(text) or guns.ARMS.search(text.partition(":")[0]):
            return False
        # Books number bonuses and carried craft along with the weapons.
        if _BONUS.search(text.lower()):
            return ship.read("@bonuses", replace(entry, value=text))
        if _CRAFT.search(text.partition(":")[0]):
            craft = text.partition(":")[2].strip() or text.partition(" ")[2].rstrip(":")
            return ship.read("carried", replace(entry, value=craft.rstrip(".")))
        return False

    def finish_weapon(self, weapon: Part) -> None:
        read = weapon.values
        if "damage" not in read and read.get("kind") == "missile":
            weapon.assume("damage", _PLASMA_MISSILE, f"It gives no dice, so took {_PLASMA_MISSILE}, a plasma missile.")
        hint = next((arc for arc, words in _ARC_HINTS.items() if re.search(words, read.get("@title", ""))), None)
        if "arc" not in read and hint:
            weapon.assume("arc", Arcs.read(hint), f"It gives no arc, so took {hint} from its title.")

    def finish_ship(self, draft: Draft) -> None:
        ship = draft.ship.values
        if "@space" in ship:
            ship["top_speed"] = ship["@space"]
        for weapon in draft.weapons:
            if "points" not in weapon.values and (location := locations.mounts_of(weapon, ship.get("locations", []))):
                ship["locations"].remove(location)
                weapon.values["points"] = location["points"]
                weapon.values.setdefault("count", location["count"])
                if locations.stems(location["name"]) != locations.stems(weapon.values["name"]):
                    weapon.doubt(f"Took its M.D.C. from the location {location['name']}.")

    def layout(self, design: MdcDesign) -> Layout:
        shields = design.shields
        force_field = {
            "none": [],
            "single": [("Force Field", f"{shields.points:,}")],
            "variable": [
                ("Variable Force Field", f"{shields.points:,} per side ({shields.points * locations.FACINGS:,} total)")
            ],
        }
        targets: list[Weapon | Location] = [*design.weapons, *design.locations]
        parts = [(each.name, each.count, each.points) for each in targets if each.points]
        mach = design.top_speed / MACH
        bonuses = [
            f"{bonus:+} to {key}" for key in ("strike", "dodge", "initiative") if (bonus := getattr(design, key))
        ]
        ship = [
            *rows(design, ("Class", "class"), ("Crew", "complement"), ("Passengers", "passengers")),
            ("M.D.C. by Location", ""),
            *((_counted(name, count), f"{points:,}{' each' * (count > 1)}") for name, count, points in parts),
            ("Main Body", f"{design.hull:,}"),
            *force_field[shields.kind],
            ("Speed", f"Mach {mach:g} in space" if mach.is_integer() else f"{design.top_speed:,.15g} miles per melee"),
            ("Acceleration", f"{design.acceleration:,.15g} miles per melee"),
            *rows(design, ("Combat Actions", "combat_actions"), ("ECM", "ecm")),
            *([("Combat Bonuses", ", ".join(bonuses))] if bonuses else []),
            *drive_rows(design),
            *rows(design, ("Cargo", "cargo"), ("Market Cost", "cost")),
            *craft_rows(design),
        ]
        weapons = [
            (f"{number}. {_counted(weapon.name, weapon.count)}", _weapon_rows(weapon))
            for number, weapon in enumerate(design.weapons, 1)
        ]
        return Layout(ship, weapons, "Weapon Systems")


def _no_class(cue: Cue) -> str:
    return "" if values.NOTHING.match(cue.text) else "no hyperdrive class follows from it, so none is set."


def _counted(name: str, count: int) -> str:
    return f"{name} ({count})" if count > 1 else name


def _weapon_rows(weapon: Weapon) -> list[Row]:
    rate = weapon.rate
    often = f"{rate.shots} per melee" if rate.melees == 1 else f"Once every {rate.melees} melees"
    return [
        ("Fire Arc", str(weapon.arc).capitalize()),
        ("Mega-Damage", f"{weapon.damage} M.D."),
        ("Rate of Fire", often + (f", in volleys of {weapon.volley}" if weapon.is_missile else "")),
        ("Range", f"{weapon.range:,.15g} miles"),
        ("Payload", "Effectively unlimited" if weapon.ammo is None else f"{weapon.ammo:,}"),
    ]


DIALECT = MdcDialect()
