"""Distances, speeds, damage and rates of fire, as the books put them in sentences."""

import re
from contextlib import suppress
from typing import Any

from keelwright import limits
from keelwright.dice import Dice
from keelwright.rules.mdc.model.timing import SECONDS, Rate
from keelwright.statblock import values
from keelwright.statblock.dialect import KEEP, Cue, Read, Reader
from keelwright.statblock.values import NUMBER, amount, around
from keelwright.words import figure

GUNNERS_ATTACKS = 4
MACH = 3

_LIGHT = 186_282
_MILES = {"mi": 1, "km": 1 / 1.609344, "ki": 1 / 1.609344, "ft": 1 / 5_280, "fe": 1 / 5_280, "fo": 1 / 5_280}
_MILES |= {"m": 1 / 1_609.344, "me": 1 / 1_609.344, "li": _LIGHT}
_UNIT = r"(miles?|mi|kms?|kilomet(?:er|re)s?|ft|feet|foot|met(?:er|re)s?|m|light[- ]seconds?)\b"
_DISTANCE = re.compile(rf"({NUMBER})[ -]?{_UNIT}")
_SPEED = re.compile(
    rf"mach[ -]?({NUMBER})|({NUMBER}) ?(?:(mph)|(kph|kmph|kmh)|(?:%|percent)(?: of)?(?: the)?(?: speed of)? (light|c\b)"
    rf"|(c\b|(?:of (?:the speed of )?|(?:x |times )?(?:the )?speed of )light)"
    rf"|{_UNIT} ?(?:/|per |a |an |each )(melee|round|s|h|min))"
)
_IN_A_MELEE = {"melee": 1, "round": 1, "s": SECONDS, "min": SECONDS / 60, "h": SECONDS / 3_600}
_CLAUSE = re.compile(r"(?:[;]|(?<!\d),|,(?!\d)|\.\s| / | or | and | but )(?![^()]{0,60}\))")
_CONVERSION = re.compile(
    r"\((?:about )?[\d,. ]+ ?(?:km|m|kph|kmph|km/h|mph|miles|ft|feet)\.?\)|in (?:outer )?space|\bm\.?d\.?c?\b"
)
_MULTIPLES = {"double": 2, "twice": 2, "triple": 3, "quadruple": 4}
_SEVERAL = re.compile(r"double|dual|twin|both|triple|quad|all |simultaneous|linked|volley|together|paired|combined")
_SINGLE = re.compile(r"single|each|\bper (?:cannon|gun|barrel|blast|missile|turret|shot)|\bone\b")
_TIMES = {"once": "1 times", "twice": "2 times", "thrice": "3 times"}
_MELEES = r"(?:melees?(?: rounds?)?|rounds?|turns?)"
_EVERY = re.compile(
    rf"(?:every|per|in|each) (?:(other|second)|(third)|({NUMBER})) {_MELEES}|(?:every|per|a) ({NUMBER} )?minutes?"
)
_PER_MELEE = re.compile(rf"({NUMBER})(?: [a-z]+){{0,2}} ?(?:per |a |each |every |/ ?){_MELEES}")
_VOLLEYS = re.compile(
    rf"(?:volleys?|salvo(?:e?s)?) of (?:up to )?((?:{NUMBER}(?:,? or |,? and | ?[,-] ?| to )?){{1,12}})"
)


def _in_space(text: str, measure: re.Pattern[str]) -> tuple[re.Match[str], int, str] | None:
    """The measure that holds in space, what to multiply it by, and the other words."""
    clauses = _CLAUSE.split(text)
    measured = [clause for clause in clauses if measure.search(clause)]
    if not measured:
        return None
    spaceborne = [each for each in measured if "space" in each] or [each for each in measured if "atmos" not in each]
    chosen, times = (spaceborne or measured)[0], 1
    if "space" not in chosen:
        factor = re.search(
            rf"({'|'.join(_MULTIPLES)})d?\b[^,;.]{{0,30}}in space|(\d{{1,4}}) times[^,;.]{{0,30}}in space", text
        )
        times = (_MULTIPLES.get(factor[1]) or int(factor[2])) if factor else 1
    matches = list(measure.finditer(chosen))
    # "2 miles (4 miles in space)" is one clause.
    before = [
        each
        for each in matches
        if each.end() <= chosen.find("space") and "atmos" not in chosen[each.end() : chosen.find("space")]
    ]
    match = next((each for each in before if not _CONVERSION.match(chosen, each.start() - 1)), matches[0])
    if (
        len(before) > 1
        and "(" in chosen[: before[-1].start()]
        and ")" not in chosen[before[-1].end() : chosen.find("space")]
    ):
        match = before[-1]
    others = [clause for clause in clauses if clause is not chosen]
    # The figure for an atmosphere is no rival to the one taken.
    rest = [KEEP if "atmos" in clause else clause for clause in (around(match), *others)]
    return match, times, _CONVERSION.sub("", " ".join(rest))


def _in_air(match: re.Match[str], times: int) -> str:
    is_so = times == 1 and "atmos" in match.string and "space" not in match.string
    return "took the figure for an atmosphere, as it gives none for space." if is_so else ""


def read_range(cue: Cue) -> Read | None:
    if found := _in_space(cue.text, _DISTANCE):
        match, times, rest = found
        return Read({"range": round(amount(match[1]) * _MILES[match[2][:2]] * times, 3)}, rest, _in_air(match, times))
    bare = values.number(cue.text)
    return bare and Read({"range": bare.value}, bare.rest, "it has no unit, so took miles.")


def speed_reader(key: str) -> Reader:
    def read(cue: Cue) -> Read | None:
        if not (found := _in_space(cue.text, _SPEED)):
            bare = values.Found(0) if values.NOTHING.match(cue.text) else values.number(cue.text)
            is_bare = bare and not re.search("[a-z]", bare.rest)
            return Read({key: bare.value}, "", "it has no unit, so took miles a melee.") if bare and is_bare else None
        match, times, rest = found
        mach, number, mph, kph, percent, light, unit, period = match.groups()
        if mach:
            each = float(MACH)
        elif percent or light:
            each = _LIGHT * SECONDS / (100 if percent else 1)
        else:
            each = _MILES["mi" if mph else "km" if kph else unit[:2]] * _IN_A_MELEE[period or "h"]
        return Read({key: round(amount(mach or number) * each * times, 3)}, rest, _in_air(match, times))

    return read


def read_damage(cue: Cue) -> Read | None:
    modes = [(found, clause) for clause in _CLAUSE.split(cue.text) if (found := values.dice(clause))]
    kept = {"other_damage": cue.written} if len(cue.written) <= limits.NAME_LENGTH else {}
    rest = "" if kept else KEEP
    if not modes:
        with suppress(ValueError):
            if flat := re.match(rf"({NUMBER})(?= ?m\.?d|$)", cue.text):
                return Read({"damage": Dice.read(int(amount(flat[1])))}, _CONVERSION.sub("", around(flat)))
        return Read(kept, rest) if "varies" in cue.text else None
    singles = [each for each in modes if not _SEVERAL.search(each[1].partition("(")[0])]
    found, _ = ([each for each in singles if _SINGLE.search(each[1])] or singles or modes)[0]
    if len(modes) > 1 or values.dice(found.rest) or "varies" in cue.text or not singles:
        return Read({"damage": found.value} | kept, rest, f"took {found.value} for each mount.")
    return Read({"damage": found.value}, _CONVERSION.sub("", cue.text.replace(modes[0][1], found.rest)))


def read_rate(cue: Cue) -> Read | None:
    with suppress(ValueError):
        return Read({"rate": Rate.read(cue.text)})
    text = re.sub("|".join(_TIMES), lambda word: _TIMES[word[0]], re.sub(r"(?<=[a-z]) \(\d+\)", "", cue.text))
    read: dict[str, Any] = {}
    doubts = []
    if volleys := _VOLLEYS.search(text):
        sizes = [int(amount(each)) for each in re.findall(NUMBER, volleys[1].replace(",", ", "))]
        read["volley"], text = max(sizes), around(volleys)
        doubts += [f"the largest volley, {max(sizes)}"] * (len(sizes) > 1)
    shots, melees = 0.0, 1.0
    if every := _EVERY.search(text):
        minutes = "minute" in every[0]
        count = every[3] or (every[4] or "1").strip()
        melees = 2 if every[1] else 3 if every[2] else amount(count) * (60 / SECONDS if minutes else 1)
        before = values.number(text[: every.start()])
        shots = before.value if before else 1
    elif re.search(r"equal to|hand[- ]to[- ]hand|(?:gunner|pilot|operator)'?’?s?\b|number of attacks", text):
        usual = re.search(rf"(?:usually|typically|average|normally|\()\D{{0,12}}?({NUMBER})", text)
        shots = amount(usual[1]) if usual else GUNNERS_ATTACKS
        doubts.append(f"a gunner with {figure(shots)} attacks")
    elif found := _PER_MELEE.search(text) or re.match(rf"({NUMBER})(?: times| shots?| attacks?| blasts?|$)", text):
        shots = amount(found[1])
    elif read or "one at a time" in text:
        shots = 1
        doubts.append("one shot a melee")
    if shots <= 0 or melees <= 0:
        return None
    often = shots / melees
    rate = Rate(min(SECONDS, round(often))) if often >= 1 else Rate(1, min(limits.ROUNDS, round(1 / often)))
    if abs(rate.per_melee - often) > 1e-9:
        doubts.append(f"the nearest rate there is, {rate}")
    is_plain = not doubts and len(re.findall(NUMBER, text)) <= 1 + bool(every) and text.count(" ") < 8
    return Read(read | {"rate": rate}, "" if is_plain else KEEP, f"took {' and '.join(doubts)}." if doubts else "")
