"""Readying a text to be scanned: within the limits, a field to a line, and with only what may be a ship's."""

import re
from collections.abc import Generator, Iterator
from itertools import islice
from typing import NamedTuple

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.statblock import exact
from keelwright.statblock.labels import Vocabulary
from keelwright.statblock.lines import STRETCH, is_blank, stretches
from keelwright.statblock.scan import MOST_FIELDS, TOO_MANY_FIELDS
from keelwright.statblock.unfold import unfolded
from keelwright.words import printable

# With MOST_FIELDS, these bound the time that any text takes. Some 7,000 real blocks stay within them.
MOST_BLOCKS = 10_000
MOST_CHARACTERS = 6_000_000

# Notes and corrections as Keelwright writes them. Whatever they hold, they are never taken for fields.
_OUR_OWN = re.compile(rf"^(?:\*\*)?Notes:(?:\*\*)? *\n(?P<notes>(?:>.*(?:\n|\Z))++)|{exact.LINE}", re.MULTILINE)
_HULL_AND_FIGURE = re.compile(r"(?:hull|hull points|main body)(?:\W{1,3}\d|:)", re.IGNORECASE)
TOO_MANY_BLOCKS = f"is over the limit of {MOST_BLOCKS:,} stat blocks in one text. Split it up."
_REACH = 2 * limits.NOTES_LENGTH


class Sifted(NamedTuple):
    source: str
    # Keelwright's own lines, the text that is left to scan, and the stretches that are too far from a ship.
    ours: list[re.Match[str]]
    rest: str
    far: list[tuple[int, int]]


def sift(text: str, words: Vocabulary) -> Generator[None, None, Sifted]:
    """Raises BadInput if it is more than can be read at once. It pauses once, so that it can be cancelled."""
    sifted = _sifted("".join(printable(each.replace("\t", "   ")) for each in stretches(text)), words)
    yield None
    tidy = _unfolded(sifted.source, [*(each.span() for each in sifted.ours), *sifted.far], words)
    return sifted if tidy == sifted.source else _sifted(tidy, words)


def _sifted(source: str, words: Vocabulary) -> Sifted:
    ours = list(islice(_OUR_OWN.finditer(source), 2 * MOST_BLOCKS))
    # Blanking keeps every other letter in its place.
    rest = blanked(source, [each.span() for each in ours])
    far = list(_far_from_any_hull(rest, words))
    rest = blanked(rest, [(at, min(at + STRETCH, end)) for start, end in far for at in range(start, end, STRETCH)])
    if sum(map(rest.count, "\n:,|")) > MOST_FIELDS:
        raise BadInput.at((), TOO_MANY_FIELDS)
    if len(rest) - sum(end - start for start, end in [*far, *(each.span() for each in ours)]) > MOST_CHARACTERS:
        raise BadInput.at((), f"is over the limit of {MOST_CHARACTERS:,} characters of stat blocks. Split it up.")
    if sum(len(_HULL_AND_FIGURE.findall(each)) for each in stretches(rest) if not is_blank(each)) > MOST_BLOCKS:
        raise BadInput.at((), TOO_MANY_BLOCKS)
    return Sifted(source, ours, rest, far)


def _unfolded(source: str, left_alone: list[tuple[int, int]], words: Vocabulary) -> str:
    pieces, done = [], 0
    for start, end in sorted([*left_alone, (len(source), len(source))]):
        pieces += [unfolded(each, words) for each in stretches(source[done:start])]
        pieces.append(source[max(done, start) : end])
        done = max(done, end)
    return "".join(pieces)


def _far_from_any_hull(text: str, words: Vocabulary) -> Iterator[tuple[int, int]]:
    """No ship could hold these stretches, even in its notes, so they are not worth the time."""
    stems = {r"\W?".join(label[:4]) for label in words.hulls}
    # Bytes are searched many times faster, and lowering them moves no letter.
    hull, lower = re.compile("|".join(stems).encode()), text.encode("ascii", "replace").lower()
    reached = 0
    while len(text) - reached > _REACH:
        match = hull.search(lower, max(0, reached - _REACH // 2))
        first = match.start() - _REACH if match else len(text)
        if first > reached:
            yield reached, first
        reached = match.end() + _REACH if match else len(text)


def blanked(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], "\n".rjust(end - start)]
        done = end
    return "".join([*pieces, text[done:]])
