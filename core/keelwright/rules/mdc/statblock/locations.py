"""M.D.C. by location: its rows, the force field among them, and which of them are a weapon's mounts."""

import re
from typing import Any

from keelwright import limits
from keelwright.statblock import guns, values
from keelwright.statblock.dialect import KEEP, Cue, Read
from keelwright.statblock.draft import Part
from keelwright.statblock.values import DIGITS, amount

FACINGS = 6
ROW = re.compile(
    rf"(?:[(\[]\d[)\]] ?)*(?P<name>[^\W_].{{1,120}}?)(?: ?(?:[-:=|]|\.{{2,}}) ?| )(?P<points>{DIGITS})"
    r"(?P<rest>(?: ?m\.?d\.?c?\.?)?(?: ?(?:each|ea\b|apiece|per |/|\(|total).{0,80})?)\.?$",
    re.IGNORECASE,
)
_ROLES = {
    "bridge": re.compile(r"bridge|cockpit|command (?:tower|deck|cent)|pilot"),
    "engines": re.compile(r"engine|main thruster"),
}
_COMMON_WORDS = frozenset({"the", "and", "of", "gun", "weapon", "system", "mount", "mounted"})


def read_shields(cue: Cue) -> Read | None:
    if values.NOTHING.match(cue.text):
        return Read({})
    each = re.search(rf"({DIGITS})(?: ?m\.?d\.?c?\.?)? ?(?:per |each |a |/ ?)(?:side|facing|arc)", cue.text)
    if each:
        rest = re.sub(rf"{DIGITS}(?: m\.?d\.?c?\.?)? total|total(?: of)?:? {DIGITS}", "", values.around(each))
        return Read({"shields.kind": "variable", "shields.points": int(amount(each[1]))}, rest)
    if not (found := values.number(cue.text)):
        return None
    points, rest = int(abs(found.value)), re.sub(r"m\.?d\.?c?|total|variable", "", found.rest)
    if "variable" not in cue.label + cue.text:
        if "each" in rest:
            doubt = f"took it for each of {FACINGS} facings."
            return Read({"shields.kind": "variable", "shields.points": points}, rest, doubt)
        return Read({"shields.kind": "single", "shields.points": points}, rest)
    if "each" in rest:
        return Read({"shields.kind": "variable", "shields.points": points}, rest.replace("each", ""))
    doubt = f"took it for the total of {FACINGS} facings."
    return Read({"shields.kind": "variable", "shields.points": points // FACINGS}, rest, doubt)


def read_location(cue: Cue) -> Read | None:
    row = ROW.match(values.unscanned(cue.written))
    known = cue.known.get("locations", [])
    if not row or len(known) == limits.LOCATIONS:
        return None
    title = guns.read_title(row["name"].strip(" .-:|"))
    name, count, points = title.values["name"], title.values.get("count", 1), int(amount(row["points"]))
    if not (1 <= points <= limits.POINTS and 1 <= count <= limits.GUNS):
        return None
    role = next((role for role, words in _ROLES.items() if words.search(name.lower())), "other")
    location = {"name": name, "role": role, "count": count, "points": points}
    rest = re.sub(r"m\.?d\.?c?|each|apiece|\bea\b", "", row["rest"].lower())
    return Read({"locations": [*known, location]}, KEEP if re.search(r"\w", title.rest + rest) else "")


def stems(name: str) -> frozenset[str]:
    return frozenset(word.removesuffix("s") for word in re.findall(r"[^\W_]+", name.lower())) - _COMMON_WORDS


def mounts_of(weapon: Part, locations: list[dict[str, Any]]) -> dict[str, Any] | None:
    """The hit location that is this weapon's mounts, though the two seldom have quite the same name."""
    ours = stems(weapon.values["name"])

    def likeness(location: dict[str, Any]) -> float:
        theirs = stems(location["name"])
        is_possible = location["role"] == "other" and weapon.values.get("count") in (None, location["count"])
        return len(ours & theirs) / len(ours | theirs) if is_possible and ours else 0

    best = max(locations, key=likeness, default=None)
    return best if best and likeness(best) >= 0.5 else None
