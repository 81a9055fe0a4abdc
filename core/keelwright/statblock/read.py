"""The ships in a text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from heapq import merge
from operator import itemgetter

from keelwright.errors import BadInput
from keelwright.statblock import exact
from keelwright.statblock.assemble import Assembly
from keelwright.statblock.columns import weapon_tables
from keelwright.statblock.dialect import Cue, Dialect
from keelwright.statblock.draft import Draft
from keelwright.statblock.labels import Vocabulary, ship_fields, weapon_fields
from keelwright.statblock.readers import by_kind
from keelwright.statblock.reading import Reading, Status
from keelwright.statblock.scan import Entry, scan
from keelwright.statblock.sift import MOST_BLOCKS, TOO_MANY_BLOCKS, blanked, sift
from keelwright.statblock.split import blocks
from keelwright.statblock.values import unscanned

MOST_FIELDS_OF_A_BLOCK = 100_000
# As rows or actors.
MOST_SHIPS = 40_000
UNNAMED = "Unnamed ship"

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
        return filter(None, self.steps(text, fallback_name))

    def steps(self, text: str, fallback_name: str = UNNAMED) -> Iterator[Reading | None]:
        """None is a pause in the search for ships, at which it can be cancelled."""
        source, ours, rest, far = yield from sift(text, self.words)
        tables = []
        for row in weapon_tables(rest, self.words):
            tables.append(row)
            yield None
        entries = yield from scan(blanked(rest, [span for span, _ in tables]), self.words)
        if tables:
            lines = merge(
                ((each.start, [each]) for each in entries), ((at[0], row) for at, row in tables), key=itemgetter(0)
            )
            entries = [entry for _, line in lines for entry in line]
        yield None
        found = blocks(entries, self.words)
        if len(found) > MOST_BLOCKS:
            raise BadInput.at((), TOO_MANY_BLOCKS)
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
        list(sift(text, self.words))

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
