"""The ships in a text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.statblock import exact
from keelwright.statblock.assemble import Assembly
from keelwright.statblock.dialect import Cue, Dialect
from keelwright.statblock.draft import Draft
from keelwright.statblock.labels import Vocabulary, ship_fields, weapon_fields
from keelwright.statblock.readers import by_kind
from keelwright.statblock.reading import Reading, Status
from keelwright.statblock.scan import Entry, scan
from keelwright.statblock.split import blocks
from keelwright.statblock.values import unscanned
from keelwright.words import printable

# A file of real blocks that is as large as a file may be stays within both.
MOST_FIELDS = 2_500_000
MOST_SHIPS = 40_000
UNNAMED = "Unnamed ship"

# Notes and corrections as Keelwright writes them. Whatever they hold, they are never taken for fields.
_OUR_OWN = re.compile(rf"^(?:\*\*)?Notes:(?:\*\*)? *\n(?P<notes>(?:>.*(?:\n|\Z))++)|{exact.LINE}", re.MULTILINE)
_HULL_AND_FIGURE = re.compile(r"(?:hull|hull points|main body)(?:\W{1,3}\d|:)", re.IGNORECASE)
_REACH = 2 * limits.NOTES_LENGTH
_ENTRIES_TO_JUDGE_BY = 300
_POINTS_FOR_A_HULL = 20


class BlockReader:
    def __init__(self, dialects: Mapping[str, Dialect]) -> None:
        """The dialects are by the keys of their rule sets."""
        self.dialects = dialects

    @cached_property
    def words(self) -> Vocabulary:
        return Vocabulary(list(self.dialects.values()))

    def read(self, text: str, fallback_name: str = UNNAMED) -> Iterator[Reading]:
        source = printable(text.replace("\t", "   "))
        ours = list(islice(_OUR_OWN.finditer(source), 2 * MOST_SHIPS))
        # Blanking keeps every other letter in its place.
        rest = _blanked(source, [each.span() for each in ours])
        far = list(self._far_from_any_hull(rest))
        rest = _blanked(rest, far)
        if rest.count("\n") + rest.count(":") + rest.count(",") > MOST_FIELDS:
            raise BadInput.at((), f"is over the limit of {MOST_FIELDS:,} lines and fields in a text of stat blocks.")
        if next(islice(_HULL_AND_FIGURE.finditer(rest), MOST_SHIPS, None), None):
            raise BadInput.at((), f"is over the limit of {MOST_SHIPS:,} stat blocks in one text.")
        found = blocks(scan(rest, self.words), self.words)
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
