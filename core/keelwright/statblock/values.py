"""Finding a number, dice or a word in a value as books and fans write it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from keelwright.dice import Dice, DieCode
from keelwright.words import nearest

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
_WORDS |= {word: 20 + 10 * value for value, word in enumerate(_TENS.split())}
_TIMES = {"dozen": 12, "hundred": 100, "thousand": 1_000, "k": 1_000, "million": 10**6, "billion": 10**9}

NUMBER_WORD = rf"(?:(?:{_TENS.replace(' ', '|')})[- ](?:{'|'.join(_UNITS.split()[1:10])})|{'|'.join(_WORDS)})\b"
DIGITS = r"(?:\d{1,3}(?:[, ']\d{3}(?!\d)){1,5}(?:\.\d{1,6})?|\d{1,15}(?:[.,]\d{1,6})?|\.\d{1,6})"
# Figures or words, but not the count of some dice.
NUMBER = rf"(?:(?<![\d.]){DIGITS}(?!\d|d\b|d\d)|\b{NUMBER_WORD})(?: ?(?:{'|'.join(_TIMES)})\b)?"
NOTHING = re.compile(r"(?:none|no|nil|n/?a|not applicable|unarmed)\b|-*$")

_SIGNED = re.compile(rf"(?:(?<!\w)([+-]) ?)?({NUMBER})")
_DICE = re.compile(
    r"(?<![\w.])\d{0,4} ?d ?(?:\d{1,4}|%)(?: ?[x*] ?(?:\d{1,3}(?:[, ]\d{3}(?!\d))+|\d+))?(?: ?[+-] ?\d++(?! ?d\d))?"
)
_DIE_CODE = re.compile(r"(?<![\w.])(\d{1,4}) ?d6?(?![a-z\d])(?: ?([+-]) ?(\d{1,2})(?![\dd]))?")
_PIPS = re.compile(r"\+ ?(\d)(?!\d)|0\b")
_FIGURES = re.compile(r"(?<![A-Za-z\d])[\dIlOØodDxX+,./-]+(?=km\b|[^A-Za-z]|$)")
_MEANT_AS_FIGURES = re.compile(r"\d|^[IlOØ]{1,2}D|^[xX][Il]")
_LOOKALIKES = str.maketrans("IlOØo", "11000")
# The same few values come in ship after ship.
_remembered = lru_cache(maxsize=2_000)


class Found(NamedTuple):
    value: Any
    # The text around it.
    rest: str = ""


@_remembered
def unscanned(text: str) -> str:
    """Scanners put I, l, O and Ø for digits."""
    if text in ("I", "l", "O", "Ø"):
        return text.translate(_LOOKALIKES)
    return _FIGURES.sub(lambda run: run[0].translate(_LOOKALIKES) if _MEANT_AS_FIGURES.search(run[0]) else run[0], text)


def around(match: re.Match[str]) -> str:
    return f"{match.string[: match.start()]} {match.string[match.end() :]}".strip()


def amount(written: str) -> float:
    """The worth of a text that NUMBER matched."""
    for word, times in _TIMES.items():
        if written.endswith(word):
            return amount(written.removesuffix(word).strip()) * times
    if written[0].isalpha():
        return sum(_WORDS[word] for word in re.split("[- ]", written))
    return float(re.sub(r"[, '](?=\d{3}(?!\d))", "", written).replace(",", "."))


@_remembered
def number(text: str) -> Found | None:
    match = _SIGNED.search(text)
    return match and Found(-amount(match[2]) if match[1] == "-" else amount(match[2]), around(match))


@_remembered
def dice(text: str) -> Found | None:
    if match := _DICE.search(text):
        with suppress(ValueError):
            return Found(Dice.read(match[0]), around(match))
    return None


@_remembered
def die_code(text: str) -> Found | None:
    with suppress(ValueError):
        if match := _DIE_CODE.search(text):
            return Found(DieCode.read(f"{match[1]}d{match[2] or ''}{match[3] or ''}"), around(match))
    match = _PIPS.match(text)
    return match and Found(DieCode(0, int(match[1] or 0)), around(match))


def choice(text: str, choices: Iterable[str]) -> Found | None:
    """The first one that the text names."""
    spellings = {each.replace("-", " "): each for each in choices}
    match = re.search(rf"\b(?:{'|'.join(spellings)})(?:s|[- ]?(?:sized?|scale|ships?))?\b", text.replace("-", " "))
    return match and Found(next(spellings[each] for each in spellings if match[0].startswith(each)), around(match))


def misspelt_choice(text: str, choices: Iterable[str]) -> Found | None:
    first, _, rest = text.partition(" ")
    meant = nearest(first, choices, cutoff=0.8)
    return Found(meant, rest) if meant else None


def flag(text: str) -> Found | None:
    if match := re.match(r"(?:(yes|y|true|1)|no|n|none|false|0|n/a)\b", text):
        return Found(bool(match[1]), around(match))
    return None
