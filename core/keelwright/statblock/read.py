"""The ships in a text."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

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

# A file of real blocks that is as large as a file may be has a third as many lines, and half as many ships.
MOST_FIELDS = 1_500_000
MOST_SHIPS = 40_000
UNNAMED = "Unnamed ship"

# Notes as Keelwright writes them. Whatever they hold, they are never taken for fields.
_QUOTED_NOTES = re.compile(r"^(?:\*\*)?Notes:(?:\*\*)? *\n((?:>.*(?:\n|\Z))++)", re.MULTILINE)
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
        if source.count("\n") + source.count(":") > 2 * MOST_FIELDS or source.count("\n") > MOST_FIELDS:
            raise BadInput.at((), f"is over the limit of {MOST_FIELDS:,} lines or fields in a text of stat blocks.")
        ours = sorted([*_QUOTED_NOTES.finditer(source), *exact.LINE.finditer(source)], key=re.Match.start, reverse=True)
        rest = exact.LINE.sub(_blanked, _QUOTED_NOTES.sub(_blanked, source)) if ours else source
        found = blocks(scan(rest, self.words), self.words)
        if len(found) > MOST_SHIPS:
            raise BadInput.at((), f"is over the limit of {MOST_SHIPS:,} stat blocks in one text.")
        starts = [0, *(_line_start(source, block[0].start) for block in found[1:]), len(source)]
        for block, start, end in zip(found, starts, starts[1:], strict=False):
            own = []
            while ours and ours[-1].start() < end:
                own.append(ours.pop())
            yield self._read_block(block, source, (start, end), own, fallback_name)

    def draft(self, entries: list[Entry], source: str) -> Draft:
        """An empty one, of the game that these entries are likeliest to be from."""
        entries = [each for each in entries if each.label][:_ENTRIES_TO_JUDGE_BY]
        scores = {key: _score(key, dialect, entries) for key, dialect in self.dialects.items()}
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
            if match.re is _QUOTED_NOTES:
                draft.note(entry, Status.READ, text=re.sub("(?m)^> ?", "", match[1].removesuffix("\n")))
            else:
                draft.mark(entry, Status.READ)
                last_line = entry, match[1]
        reading = draft.finish(*span)
        if not last_line:
            return reading
        if corrected := exact.applied(reading, last_line[1]):
            return corrected
        draft.note(last_line[0], Status.UNREAD)
        return draft.finish(*span)


def _blanked(match: re.Match[str]) -> str:
    return "\n".rjust(len(match[0]))


def _line_start(source: str, place: int) -> int:
    """Back over any markup, but not into another ship on the same line."""
    before = source[max(0, place - 10) : place]
    return place - (len(before) - len(before.rstrip("#*>_= ")))


def _score(key: str, dialect: Dialect, entries: list[Entry]) -> int:
    ship, weapon = ship_fields(dialect), weapon_fields(dialect)
    score = sum(each.label in ship.keys or each.label in weapon.keys for each in entries)
    score += 2 * len(set(dialect.telltales.findall(" ".join(each.text[:100] for each in entries).lower())))
    hull = next((each for each in entries if ship.keys.get(each.label) == "hull" and each.value), None)
    cue = Cue(unscanned(hull.value[:12]).lower(), "", "", {}) if hull else None
    if cue and by_kind("hull", ship.specs["hull"], cue):
        score += _POINTS_FOR_A_HULL
    is_named = any(
        ship.keys.get(each.label) == "rules" and key == re.sub(r"\W", "", each.value.lower()) for each in entries
    )
    return score + is_named * _ENTRIES_TO_JUDGE_BY * 10
