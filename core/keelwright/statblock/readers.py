"""How a value is read when its game has nothing to add: by its field's kind, or as all games write it."""

import re
from contextlib import suppress
from functools import partial

from keelwright.dice import Dice, DieCode
from keelwright.fields import Kind, Spec
from keelwright.statblock import values
from keelwright.statblock.dialect import KEEP, Cue, Read, Reader
from keelwright.statblock.guns import read_ammo, read_arcs
from keelwright.statblock.values import NOTHING, Found

_DOTTED_THOUSANDS = re.compile(r"\d{1,3}(?:\.\d{3})+(?![\d.])")
_BACKUP = re.compile(
    r"no back-? ?up|back-? ?up\W*(?:class |x ?)?([\d.]+|none)|x? ?([\d.]+)x? back-? ?up|(?<=\d) ?/ ?x?(\d+)"
)
_DROID = re.compile(r"astromech|droid|\br\d\b")


def reader_for(key: str, spec: Spec | None) -> Reader:
    return _COMMON.get(key) or (partial(by_kind, key, spec) if spec else lambda cue: None)


def by_kind(key: str, spec: Spec, cue: Cue) -> Read | None:
    text = cue.text
    if spec.kind in (Kind.TEXT, Kind.WORDS):
        return Read({key: cue.written})
    if spec.optional and text == spec.blank:
        return Read({key: None})
    found: Found | None = None
    match spec.kind:
        case Kind.WHOLE | Kind.NUMBER:
            return _number(key, spec, text)
        case Kind.FLAG:
            found = values.flag(text)
        case Kind.CHOICE:
            found = values.choice(text, spec.choices)
            if not found and (found := values.misspelt_choice(text, spec.choices)):
                return Read({key: found.value}, found.rest, f"took {found.value}.")
        case Kind.WRITTEN if spec.holds is DieCode:
            found = Found(DieCode(0)) if NOTHING.match(text) and key != "hull" else values.die_code(text)
        case Kind.WRITTEN if spec.holds is Dice:
            found = values.dice(text)
    if not found and spec.kind is Kind.WRITTEN:
        with suppress(ValueError):
            found = Found(spec.holds.read(text))
    return Read({key: found.value}, found.rest) if found else None


def _number(key: str, spec: Spec, text: str) -> Read | None:
    if nothing := NOTHING.match(text):
        return Read({key: None if spec.optional and spec.low else 0}, values.around(nothing))
    if spec.kind is Kind.WHOLE and (dotted := _DOTTED_THOUSANDS.match(text)):
        whole = int(dotted[0][:30].replace(".", ""))
        return Read({key: whole}, values.around(dotted), f"took the dot for a thousands mark: {whole:,}.")
    if not (found := values.number(text)):
        return None
    # A dash before a figure that cannot be below zero only sets it off from its label.
    figure = abs(found.value) if spec.low is not None and spec.low >= 0 else found.value
    rest = found.rest.replace(spec.unit.lower().rstrip("."), "") if spec.unit else found.rest
    if spec.kind is Kind.NUMBER:
        return Read({key: figure}, rest)
    whole = int(figure + 0.5) if figure >= 0 else round(figure)
    return Read({key: whole}, rest, "" if whole == figure else f"rounded to {whole:,}.")


def _drive(key: str, text: str) -> Read | None:
    if nothing := NOTHING.match(text):
        return Read({key: None}, values.around(nothing))
    if half := re.match(r"x? ?(?:1/2|½)", text):
        return Read({key: 0.5}, values.around(half))
    found = values.number(re.sub(r"^(?:x|class) ?", "", text))
    return found and Read({key: abs(found.value) or None}, found.rest.removeprefix("x"))


def _hyperdrive(cue: Cue) -> Read | None:
    backup = None if "1/2" in cue.text else _BACKUP.search(cue.text)
    read = _drive("hyperdrive.class", values.around(backup) if backup else cue.text)
    if read and backup and (spare := _drive("hyperdrive.backup", backup[1] or backup[2] or backup[3] or "")):
        read.values.update(spare.values)
    return read


def _nav_computer(cue: Cue) -> Read | None:
    found, has_droid = values.flag(cue.text), bool(_DROID.search(cue.text))
    fitted = found.value if found else not has_droid
    read = {"hyperdrive.nav_computer": fitted} | ({"hyperdrive.astromech": True} if has_droid else {})
    is_clear = found or has_droid or "jump" in cue.text
    return Read(read, KEEP if not found or found.rest else "", "" if is_clear else "took it to have one.")


def _carried(cue: Cue) -> Read | None:
    if cue.label.startswith("compl") and re.fullmatch(r"[\d, ]+(?:crew.*)?", cue.text):
        found = values.number(cue.text)
        return found and Read({"complement": int(found.value)}, found.rest)
    if NOTHING.match(cue.text):
        return Read({})
    # "Shuttles: 4" names them in its label.
    craft = f"{cue.written} {cue.label}" if cue.text.isdecimal() and "craft" not in cue.label else cue.written
    return Read({"carried": ", ".join(filter(None, (cue.known.get("carried"), craft.rstrip(",;"))))})


_COMMON: dict[str, Reader] = {
    "@craft": lambda cue: Read({"@craft": cue.written}),
    "hyperdrive": _hyperdrive,
    "hyperdrive.backup": lambda cue: _drive("hyperdrive.backup", cue.text),
    "hyperdrive.nav_computer": _nav_computer,
    "carried": _carried,
    "rules": lambda cue: Read({}),
    "arc": lambda cue: read_arcs(cue.text),
    "ammo": read_ammo,
}
