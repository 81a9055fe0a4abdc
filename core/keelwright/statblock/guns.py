"""What the weapons of every game have in common: a title with a count, arcs and ammunition."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from keelwright import limits
from keelwright.arcs import Arcs, GunGroup
from keelwright.statblock.dialect import Cue, Read
from keelwright.statblock.values import NOTHING, NUMBER, NUMBER_WORD, amount, around, number

ARMS = re.compile(
    r"cann?on|laser|blaster|torp|miss?i?le|launcher|gun\b|guns\b|turret|batter|beam|tube|bombs?\b|rocket|lance|projector"
    r"|repeater|mine|warhead|ordnance|driver|disruptor|phaser|plasma|particle|rail",
    re.IGNORECASE,
)
MISSILES = re.compile(r"torp|miss?i?le|rocket|warhead|\bbombs?\b")
ION = re.compile(r"\bion(?:i[sz]\w+|ic)?\b")
NUMBERED = re.compile(r"(?:#?\d{1,2}[.)]|[A-H][.)]|#\d{1,2}) +(?=\S)")
_LEAD_IN = re.compile(rf"^(?:{NUMBERED.pattern}|(?:or|OR|and|plus):? )")
LINKED = re.compile(r"(?:fire[- ]*)?link(?:ed)?\b")
NOT_LINKED = re.compile(r"(?:may|can|could) (?:also )?be|\b(?:not|non|un)[- ]?(?:fire[- ]*)?link|\bif |when |optional")

_COUNT = rf"(\d{{1,3}}(?:,\d{{3}})?|\d{{4,5}}|{NUMBER_WORD})"
_COUNT_FIRST = re.compile(
    rf"\({_COUNT}\) ?|{_COUNT}(?: ?[x×] | - | )(?!mm\b|cm\b|inch)|(?:a )?(pair) of ", re.IGNORECASE
)
_COUNT_LAST = re.compile(r" [x×] ?(\d{1,5})$", re.IGNORECASE)
_COUNT_INSIDE = re.compile(
    rf"x? ?{_COUNT}(?=x?\s*(?:$|[,;:-])"
    r"| (?:fire|link|total|point|in |on |at |guns|cannons|turrets|mount|launchers|tubes))"
)
_COUNT_IN_PROSE = re.compile(rf"{_COUNT} (?:launchers|tubes|turrets|mounts|guns|cannons|batteries)\b")
_SETS = re.compile(
    rf"{_COUNT} (?:fire[- ]*linked |linked )?(?:(pairs?)|(?:sets?|batter(?:y|ies)|groups?|banks?) of {_COUNT})"
)
_SET_SIZE = re.compile(rf"in (pairs)|(?:in )?(?:groups|sets|banks|batteries) of {_COUNT}")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_ROUNDS = r"(?:miss?i?les?|torp\w*|bombs?|rockets?|shots?|rounds?|warheads?|mines?|charges?|carried|loaded)"
_EACH = r"(each set|per set|each|apiece|per (?:launcher|tube|gun|mount|rack|turret|pod|cannon|battery))"
_AMMO = re.compile(rf"(?:with |total of )?({NUMBER}) (?:[a-z-]+ ){{0,2}}?{_ROUNDS}(?: magazine| total)?(?: {_EACH})?")
_IN_ALL = re.compile(
    rf"({NUMBER})(?: [a-z-]+){{0,2}} (?:in )?(?:total|all)\b(?! of)|total(?: payload)?(?: of|:| is)? ({NUMBER})"
)
_UNLIMITED = re.compile(r"(?:\w+ly )?(?:unlimited|infinite)")

_FACE = (
    r"\b(?:front|forward|fore|bow|right|starboard|rear|back|aft|stern|left|port|top|dorsal|bottom|ventral"
    r"|turrets?|all|any|360)\b"
)
_ARC_WORDS = re.compile(rf"({_FACE})|\b{_COUNT}(?:([flrb])\b| ?(each))?|([,;])")
_SHORT_FACES = {"f": "front", "l": "left", "r": "right", "b": "back", "any": "turret", "360": "turret"}
_TURNS = re.compile(r"turret|rotat|swivel|omni|pivot")
_ARC_FILLER = re.compile(r"\b(?:batter(?:y|ies)|partial|and|or|in|the|arcs?|guns?|sets?|pairs?|only|fixed|facing)\b")

_BETWEEN_FIGURES = re.compile(r"(?:[:,;]| [-=]) (?![^()]{0,80}\))")
_SHAPES = {
    "damage": re.compile(r"\d+d\d*(?: ?[x×+] ?[\d,]+)?(?: m\.?d\.?| damage)?", re.IGNORECASE),
    "attack": re.compile(r"[+-]\d{1,2}"),
    "range": re.compile(r"[\d.-]+/\d+/\d+|[\d,.]+ (?:miles?|km|feet|ft)", re.IGNORECASE),
    "arc": re.compile(rf"{_FACE}(?: arc)?", re.IGNORECASE),
}


class Title(NamedTuple):
    # The name, and whichever of count, set_size and ammo it gives.
    values: dict[str, Any]
    # In lower case, all that it says; and of that, what was not understood.
    words: str
    rest: str


def read_title(written: str) -> Title:
    """`2 Laser Cannons (fire-linked)`, `Turbolasers (4 batteries of 5)` or `3. Launchers (2): In the bow.`"""
    text = _LEAD_IN.sub("", written)
    values: dict[str, Any] = {}
    if first := _COUNT_FIRST.match(text):
        values["count"] = 2 if first[3] else _whole(first[1] or first[2])
        text = text[first.end() :]
    masked = _BRACKETS.sub(lambda each: "_" * len(each[0]), text)
    end = re.search(r":|\.(?: [A-Z]\w* |$)| - |, |;|$", masked)
    assert end
    head, prose = text[: end.start()], text[end.start() :].lower().strip(" :.,;-")
    inside = ", ".join(each.strip() for each in _BRACKETS.findall(head)).lower()
    name = " ".join(_BRACKETS.sub(" ", head).split())
    if last := _COUNT_LAST.search(name):
        values["count"], name = int(last[1]), name[: last.start()]
    values["name"] = name[: limits.NAME_LENGTH].strip() or "Weapon"
    rest = inside
    if sets := _SETS.search(rest):
        values["set_size"] = 2 if sets[2] else _whole(sets[3])
        values["count"], rest = _whole(sets[1]) * values["set_size"], around(sets)
    elif size := _SET_SIZE.search(rest):
        values["set_size"], rest = 2 if size[1] else _whole(size[2]), around(size)
    if "count" not in values and (count := _COUNT_INSIDE.match(rest)):
        values["count"], rest = _whole(count[1]), around(count)
    if "count" not in values and (count := _COUNT_IN_PROSE.match(prose)):
        values["count"] = _whole(count[1])
    if ammo := _AMMO.search(rest):
        values["ammo"], rest = _in_all(amount(ammo[1]), ammo[2], values), around(ammo)
    # A short remark after the name counts as the brackets do. A sentence is only a description.
    words = f"{name.lower()}, {inside}, {prose if prose.count(' ') < 4 else ''}"
    return Title(values, words, f"{rest} {prose}".strip())


def bare_figures(text: str) -> tuple[str, dict[str, str]] | None:
    """The title and, by key, the figures of a weapon that has no labels, as `Lasers (2): +8, 5d10x2, front`."""
    title, *figures = _BETWEEN_FIGURES.split(text.rstrip("."))
    keys = [next((key for key, shape in _SHAPES.items() if shape.fullmatch(each)), "") for each in figures]
    is_clear = "damage" in keys and "" not in keys and len(set(keys)) == len(keys) and ARMS.search(title)
    return (title, dict(zip(keys, figures, strict=True))) if is_clear else None


def counted_name(name: str, count: int) -> str:
    """A name that starts with a number needs a count before it, or the number would be taken for one."""
    return f"{count} {name}" if count > 1 or _COUNT_FIRST.match(name) else name


def read_ammo(cue: Cue) -> Read | None:
    if unlimited := _UNLIMITED.match(cue.text) or NOTHING.match(cue.text):
        return Read({"ammo": None}, around(unlimited))
    if total := _IN_ALL.search(cue.text):
        rest = re.sub(rf"{NUMBER}(?: [a-z-]+){{0,2}} {_EACH}|for a", "", around(total))
        return Read({"ammo": int(amount(total[1] or total[2]))}, rest)
    if not (found := number(cue.text)):
        return Read({"ammo": None}, cue.text) if _UNLIMITED.search(cue.text) else None
    each = re.search(_EACH, found.rest)
    rest = re.sub(_ROUNDS, "", around(each) if each else found.rest)
    return Read({"ammo": _in_all(abs(found.value), each[0] if each else "", cue.known)}, rest)


@lru_cache(maxsize=500)
def read_arcs(written: str) -> Read | None:
    text = re.sub(rf"({_FACE}) ?(?:\((\d+)\)|x ?(\d+))", lambda each: f"{each[2] or each[3]} {each[1]}", written)
    main, bracket, remark = text.partition("(")
    if "partial" in main and bracket and not re.search(r"front|left|right|rear|back", main):
        main, remark = remark.partition(")")[::2]
    main = re.sub(r"partial turrets?", "", main)
    groups: list[tuple[int, set[int]]] = []
    guns, is_each, is_open = 0, False, False
    for word in _ARC_WORDS.finditer(main):
        if word[2]:
            guns, is_each, is_open = _whole(word[2]), bool(word[4]), False
        if face := word[1] or word[3]:
            faces = Arcs.read(_SHORT_FACES.get(face, face)).groups[0].faces
            if is_open and not is_each:
                groups[-1][1].update(faces)
            else:
                groups.append((guns, set(faces)))
                is_open = True
    rest = f"{_ARC_FILLER.sub('', _ARC_WORDS.sub('', main))} {_ARC_FILLER.sub('', re.sub('turrets?', '', remark))}"
    if not groups:
        return Read({"arc": Arcs.read("turret")}, doubt="took a full turret.") if _TURNS.search(written) else None
    if all(guns for guns, _ in groups):
        return Read({"arc": Arcs(tuple(GunGroup(guns, frozenset(faces)) for guns, faces in groups))}, rest)
    everywhere = frozenset().union(*(faces for _, faces in groups))
    doubt = "took every gun to cover every arc named." if len(groups) > 1 or " or " in main else ""
    return Read({"arc": Arcs((GunGroup(0, everywhere),))}, rest, doubt)


def _whole(written: str) -> int:
    return int(amount(written.lower()))


def _in_all(rounds: float, each: str | None, known: Any) -> int:
    holders = known.get("count", 1) if each else 1
    if each and "set" in each:
        holders = max(1, holders // max(1, known.get("set_size") or holders))
    return int(rounds) * int(holders)
