"""The ships in a text."""

import re
from collections.abc import Generator, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from heapq import merge
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.statblock import exact
from keelwright.statblock.assemble import Assembly
from keelwright.statblock.columns import weapon_tables
from keelwright.statblock.dialect import Cue, Dialect
from keelwright.statblock.draft import Draft
from keelwright.statblock.labels import Vocabulary, ship_fields, weapon_fields
from keelwright.statblock.lines import STRETCH, is_blank, stretches
from keelwright.statblock.readers import by_kind
from keelwright.statblock.reading import Reading, Status
from keelwright.statblock.scan import MOST_FIELDS, TOO_MANY_FIELDS, Entry, scan
from keelwright.statblock.split import blocks
from keelwright.statblock.unfold import unfolded
from keelwright.statblock.values import unscanned
from keelwright.words import printable

# With MOST_FIELDS, these bound the time that any text takes. Some 7,000 real blocks stay within them.
MOST_BLOCKS = 10_000
MOST_CHARACTERS = 6_000_000
MOST_FIELDS_OF_A_BLOCK = 100_000
# As rows or actors.
MOST_SHIPS = 40_000
UNNAMED = "Unnamed ship"

# Notes and corrections as Keelwright writes them. Whatever they hold, they are never taken for fields.
_OUR_OWN = re.compile(rf"^(?:\*\*)?Notes:(?:\*\*)? *\n(?P<notes>(?:>.*(?:\n|\Z))++)|{exact.LINE}", re.MULTILINE)
_HULL_AND_FIGURE = re.compile(r"(?:hull|hull points|main body)(?:\W{1,3}\d|:)", re.IGNORECASE)
_TOO_MANY_BLOCKS = f"is over the limit of {MOST_BLOCKS:,} stat blocks in one text. Split it up."
_REACH = 2 * limits.NOTES_LENGTH
_ENTRIES_TO_JUDGE_BY = 300
_POINTS_FOR_A_HULL = 20


class _Sifted(NamedTuple):
    source: str
    # Keelwright's own lines, the text that is left to scan, and the stretches that are too far from a ship.
    ours: list[re.Match[str]]
    rest: str
    far: list[tuple[int, int]]


class BlockReader:
    def __init__(self, dialects: Mapping[str, Dialect]) -> None:
        """The dialects are by the keys of their rule sets."""
        self.dialects = dialects

    @cached_property
    def words(self) -> Vocabulary:
        return Vocabulary(list(self.dialects.values()))

    def read(self, text: str, fallback_name: str = UNNAMED) -> Iterator[Reading]:
        return filter(None, self.steps(text, fallback_name))

    def steps(self, text: str, fallback_name: str = UNNAMED) -> Iterator[Reading | None]:
        """None is a pause in the search for ships, at which it can be cancelled."""
        source, ours, rest, far = yield from self._tidied(text)
        tables = []
        for row in weapon_tables(rest, self.words):
            tables.append(row)
            yield None
        entries = yield from scan(_blanked(rest, [span for span, _ in tables]), self.words)
        if tables:
            lines = merge(
                ((each.start, [each]) for each in entries), ((at[0], row) for at, row in tables), key=itemgetter(0)
            )
            entries = [entry for _, line in lines for entry in line]
        yield None
        found = blocks(entries, self.words)
        if len(found) > MOST_BLOCKS:
            raise BadInput.at((), _TOO_MANY_BLOCKS)
        ours.reverse()
        starts = [0, *(_line_start(source, block[0].start) for block in found[1:]), len(source)]
        for block, start, end in zip(found, starts, starts[1:], strict=False):
            own = []
            while ours and ours[-1].start() < end:
                own.append(ours.pop())
            reading = self._read_block(block, source, (start, end), own, fallback_name)
            if left_out := sum(last - first for first, last in far if start <= first < end):
                remark = f"{left_out:,} characters were too far from any stat block to be read or kept."
                reading = replace(reading, assumed=(*reading.assumed, remark))
            yield reading

    def check_size(self, text: str) -> None:
        """Raises BadInput if it is more than can be read at once."""
        list(self._tidied(text))

    def _tidied(self, text: str) -> Generator[None, None, _Sifted]:
        sifted = self._sifted("".join(printable(each.replace("\t", "   ")) for each in stretches(text)))
        yield None
        tidy = self._unfolded(sifted.source, [*(each.span() for each in sifted.ours), *sifted.far])
        return sifted if tidy == sifted.source else self._sifted(tidy)

    def _sifted(self, source: str) -> _Sifted:
        ours = list(islice(_OUR_OWN.finditer(source), 2 * MOST_BLOCKS))
        # Blanking keeps every other letter in its place.
        rest = _blanked(source, [each.span() for each in ours])
        far = list(self._far_from_any_hull(rest))
        rest = _blanked(rest, [(at, min(at + STRETCH, end)) for start, end in far for at in range(start, end, STRETCH)])
        if sum(map(rest.count, "\n:,|")) > MOST_FIELDS:
            raise BadInput.at((), TOO_MANY_FIELDS)
        if len(rest) - sum(end - start for start, end in [*far, *(each.span() for each in ours)]) > MOST_CHARACTERS:
            raise BadInput.at((), f"is over the limit of {MOST_CHARACTERS:,} characters of stat blocks. Split it up.")
        if sum(len(_HULL_AND_FIGURE.findall(each)) for each in stretches(rest) if not is_blank(each)) > MOST_BLOCKS:
            raise BadInput.at((), _TOO_MANY_BLOCKS)
        return _Sifted(source, ours, rest, far)

    def _unfolded(self, source: str, left_alone: list[tuple[int, int]]) -> str:
        pieces, done = [], 0
        for start, end in sorted([*left_alone, (len(source), len(source))]):
            pieces += [unfolded(each, self.words) for each in stretches(source[done:start])]
            pieces.append(source[max(done, start) : end])
            done = max(done, end)
        return "".join(pieces)

    def _far_from_any_hull(self, text: str) -> Iterator[tuple[int, int]]:
        """No ship could hold these stretches, even in its notes, so they are not worth the time."""
        stems = {r"\W?".join(label[:4]) for label in self.words.hulls}
        # Bytes are searched many times faster, and lowering them moves no letter.
        hull, lower = re.compile("|".join(stems).encode()), text.encode("ascii", "replace").lower()
        reached = 0
        while len(text) - reached > _REACH:
            match = hull.search(lower, max(0, reached - _REACH // 2))
            first = match.start() - _REACH if match else len(text)
            if first > reached:
                yield reached, first
            reached = match.end() + _REACH if match else len(text)

    def draft(self, entries: list[Entry], source: str) -> Draft:
        """An empty one, of the game that these entries are likeliest to be from."""
        entries = [each for each in entries if each.label][:_ENTRIES_TO_JUDGE_BY]
        words = " ".join(each.text[:100] for each in entries).lower()
        scores = {key: _score(key, dialect, entries, words) for key, dialect in self.dialects.items()}
        best, *others = sorted(scores, key=lambda key: -scores[key])
        draft = Draft(self.dialects[best], best, source)
        if others and scores[others[0]] == scores[best]:
            draft.ship.doubt(f'Nothing tells which game it is for, so took {best}. A "Rules" field would say.')
        return draft

    def _read_block(
        self, block: list[Entry], source: str, span: tuple[int, int], ours: list[re.Match[str]], fallback_name: str
    ) -> Reading:
        if len(block) > MOST_FIELDS_OF_A_BLOCK:
            return Reading(
                None, error=f"has over the limit of {MOST_FIELDS_OF_A_BLOCK:,} lines and fields to one ship."
            )
        draft = self.draft(block, source)
        try:
            Assembly(draft, block).run(fallback_name)
        except BadInput as error:
            return Reading(None, source[span[0] : span[1]], error=str(error))
        last_line = None
        for match in ours:
            entry = Entry(match.start(), match.end(), match[0])
            if match["notes"]:
                draft.note(entry, Status.READ, text=re.sub("(?m)^> ?", "", match["notes"].removesuffix("\n")))
            else:
                draft.mark(entry, Status.READ)
                last_line = entry, match["changes"]
        reading = draft.finish(*span)
        if not last_line:
            return reading
        if corrected := exact.applied(reading, last_line[1]):
            return corrected
        draft.note(last_line[0], Status.UNREAD)
        return draft.finish(*span)


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        pieces += [text[done:start], "\n".rjust(end - start)]
        done = end
    return "".join([*pieces, text[done:]])


def _line_start(source: str, place: int) -> int:
    """Back over any markup, but not into another ship on the same line."""
    before = source[max(0, place - 10) : place]
    return place - (len(before) - len(before.rstrip("#*>_= ")))


def _score(key: str, dialect: Dialect, entries: list[Entry], words: str) -> int:
    ship, weapon = ship_fields(dialect), weapon_fields(dialect)
    score = sum(each.label in ship.keys or each.label in weapon.keys for each in entries)
    score += 2 * len(set(dialect.telltales.findall(words)))
    hull = next((each for each in entries if ship.keys.get(each.label) == "hull" and each.value), None)
    cue = Cue(unscanned(hull.value[:12]).lower(), "", "", {}) if hull else None
    if cue and by_kind("hull", ship.specs["hull"], cue):
        score += _POINTS_FOR_A_HULL
    is_named = any(
        ship.keys.get(each.label) == "rules" and key == re.sub(r"\W", "", each.value.lower()) for each in entries
    )
    return score + is_named * _ENTRIES_TO_JUDGE_BY * 10
