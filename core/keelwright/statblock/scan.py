"""Taking a text apart into labelled values and other lines. Each keeps its place in the text."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from keelwright.errors import BadInput
from keelwright.statblock.labels import LONGEST_LABEL, Vocabulary, letters
from keelwright.statblock.lines import Line, lines, plain
from keelwright.statblock.values import NUMBER_WORD

MOST_FIELDS = 500_000
TOO_MANY_FIELDS = f"is over the limit of {MOST_FIELDS:,} lines and fields in one text. Split it up."

# No stat block has a longer paragraph, and prose is not searched for labels that lack a colon.
_LONGEST_PARAGRAPH = 50_000
_LONGEST_WITHOUT_COLONS = 1_500
_LETTERS_TO_A_LABEL = 50
_LINES_BETWEEN_PAUSES = 200

_FOOTNOTE = re.compile(r"(?:[(\[]\d[)\]]\s*)*")
# Text copied from a web page may lose its line breaks, as in "3DSensors:".
_RUN_TOGETHER = r"(?:(?<=[a-z\d])|(?<=\dD))(?=[A-Z][a-z]{2})"
_WORD_START = re.compile(rf"(?:(?<![A-Za-z])|{_RUN_TOGETHER})[A-Za-z]")
_LABEL_TAIL = re.compile(
    rf"(?:(?<![A-Za-z\d])|{_RUN_TOGETHER})[A-Za-z][A-Za-z.'/&\s-]*+(?:#?\d{{1,2}}\s*|(\([^()]*\))\s*)?\Z"
)
_WORD = re.compile(r"[A-Za-z]++(?:[.'/-]\n?[A-Za-z]++)*+")
_NEXT_WORD = re.compile(r"\.?\s(?=[A-Za-z])")
_SEPARATOR = re.compile(r"\.?\s*(?:\((?![^()]*per)[^()]{1,30}\)\s*)?(-+(?:\s|$)|=|\||\.{2,})\s*|(\s{3,})|[.-]?\s*")
_FIGURE = re.compile(rf"[+-]? ?[xX]? ?\.?\d|[IlO]D|(?i:{NUMBER_WORD}|(?:none|yes|no|mach|pb|unlimited)\b)")
_ARC = re.compile(r"(?:front|forward|rear|back|aft|left|right|turret|all)$")
_BREAK = re.compile(r"(?:[,;|(]|\.\s|\s\s|\s-\s|\n)\s*(?=[A-Za-z])")
_ANY_BREAK = re.compile(r"[\s,;|(](?=[A-Za-z])")
_WEAPON_BRACKETS = re.compile(r"\((?=[^()]{0,200}[,;] (?:damage|dmg):? \d)([^()]*)\)", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,2}[.)]")
_AFTER_BREAK = re.compile(r"(?:[,;|().]|\s\s|\s-|\n|\d[A-Za-z]?\s)\s*\Z")


@dataclass(slots=True)
class Entry:
    start: int
    end: int
    text: str
    # The letters of its label as the fields spell it, or nothing.
    label: str = ""
    value: str = ""
    # The label as it was written, if that was wrong.
    misspelt: str = ""
    # As a Line's.
    gap: int = 0
    has_separator: bool = True
    # A label with only a space and words after it may be an ordinary sentence or a name.
    is_doubtful: bool = False


class _Label(NamedTuple):
    start: int
    value_start: int
    letters: str
    misspelt: str = ""
    has_separator: bool = True
    is_doubtful: bool = False


def scan(text: str, words: Vocabulary) -> Generator[None, None, list[Entry]]:
    """It pauses now and then, so that it can be cancelled."""
    entries: list[Entry] = []
    # Many lines come again and again, such as "Fire Arc: Front".
    labels_in = lru_cache(maxsize=2_000)(partial(_labels, words=words))
    for number, line in enumerate(lines(text, words), 1):
        if number % _LINES_BETWEEN_PAUSES == 0:
            yield
        if len(entries) > MOST_FIELDS:
            raise BadInput.at((), TOO_MANY_FIELDS)
        for entry in _entries(line, labels_in(line.text) if len(line.text) <= _LONGEST_PARAGRAPH else [], words):
            last = entries[-1] if entries else None
            if last and last.label and not last.value and not entry.label and last.label not in words.headings:
                # A table pasted from a web page has each value on the line after its label.
                last.end, last.value, last.text = entry.end, entry.text, f"{last.text} {entry.text}"
                last.has_separator = True
            else:
                entries.append(entry)
    labelled = [entry for entry in entries if entry.label]
    for place, entry in enumerate(labelled):
        if entry.is_doubtful:
            near = labelled[max(0, place - 3) : place + 4]
            if sum(not each.has_separator for each in near) <= max(1, len(near) // 2):
                entry.label = entry.value = ""
    return entries


def _entries(line: Line, labels: list[_Label], words: Vocabulary) -> Iterator[Entry]:
    text, gap = line.text, line.gap
    head = text[: labels[0].start].rstrip(" \n|,;:(-") if labels else text
    is_numbered = _NUMBER.fullmatch(head)
    if labels and is_numbered and labels[0].letters in words.of_weapons:
        # "3. Missiles: In the bow." is a weapon's title.
        labels, is_numbered = labels[1:], None
        head = text[: labels[0].start].rstrip(" \n|,;:(-") if labels else text
    if not labels:
        yield Entry(line.start, line.start + len(text), plain(text), gap=gap)
        return
    if not (is_numbered or _FOOTNOTE.fullmatch(head)):
        yield Entry(line.start, line.start + len(head), plain(head), gap=gap)
        gap = 0
    for label, end in zip(labels, [*(each.start for each in labels[1:]), len(text)], strict=True):
        whole = text[label.start : end].rstrip(" \n|,;(")
        value = plain(whole[label.value_start - label.start :]).strip("|: ")
        if value.count(")") > value.count("("):
            value = value.rstrip(").")
        start = line.start + label.start
        yield Entry(start, start + len(whole), plain(whole), label.letters, value, label.misspelt, gap, *label[4:])
        gap = 0


def _labels(text: str, words: Vocabulary) -> list[_Label]:
    start = _FOOTNOTE.match(text).end()  # type: ignore[union-attr]
    found = _with_colons(text, start, words)
    if not found or found[0].start > start:
        first = _without_colon(text, start, words)
        if first and (not found or first.value_start < found[0].start) and not (first.is_doubtful and ":" in text):
            found.insert(0, first)
    leads = bool(found) and found[0].start == start
    if len(text) <= _LONGEST_WITHOUT_COLONS and not (leads and found[0].letters in words.prose):
        breaks = _ANY_BREAK if leads and not found[0].has_separator else _BREAK
        taken = [(each.start, each.value_start) for each in found]
        for place in breaks.finditer(text, found[0].value_start if leads else start):
            if all(not first <= place.end() <= last for first, last in taken):
                label = _without_colon(text, place.end(), words)
                is_set_off = breaks is _ANY_BREAK and _AFTER_BREAK.search(text, max(0, place.end() - 5), place.end())
                if label and label.value_start < len(text) and (is_set_off or not label.is_doubtful):
                    found.append(label)
                    taken.append((label.start, label.value_start))
        found.sort()
    if len(found) > 1:
        found = _outside_values(text, found, words)
    if not leads and found:
        # A label or two in a sentence is only a sentence.
        has_colon = ":" in text[found[0].start : found[0].value_start]
        is_dense = len(found) * _LETTERS_TO_A_LABEL * (3 if has_colon else 1) >= len(text)
        stands_out = has_colon and _AFTER_BREAK.search(text[max(0, found[0].start - 5) : found[0].start])
        if len(found) < 3 and not (is_dense and (len(found) > 1 or (stands_out and "(" not in text[: found[0].start]))):
            return []
        if not has_colon and not is_dense:
            return []
    return found


def _outside_values(text: str, found: list[_Label], words: Vocabulary) -> list[_Label]:
    """Without those in the brackets, the list or the prose that is another label's value."""
    kept, depth = found[:1], 0
    # A weapon's figures may all be in brackets after its name.
    text = _WEAPON_BRACKETS.sub(r" \1 ", text)
    for before, label in pairwise(found):
        between = text[before.start : label.start]
        depth = max(0, depth + between.count("(") - between.count(")"))
        has_colon = ":" in text[label.start : label.value_start]
        mark = between.rstrip()[-1:]
        if kept[-1].letters in words.lists and (mark == "," or (not has_colon and kept[-1].has_separator)):
            continue
        gap = text[kept[-1].value_start : label.start]
        # "Range: Space: 1/3/7" and "Skill: Missile weapons: torpedoes" are each one field.
        is_at_once = not gap.strip() and (len(gap) < 2 or "\n" in gap)
        if is_at_once and kept[-1].letters not in words.headings:
            continue
        if kept[-1].letters == "skill" and label.letters in words.skills and mark not in ";|":
            continue
        if not depth and (kept[-1].letters not in words.prose or mark == ";"):
            kept.append(label)
    return kept


def _with_colons(text: str, start: int, words: Vocabulary) -> list[_Label]:
    found = []
    after = start
    while (colon := text.find(":", after)) >= 0:
        if label := _before_colon(text, max(after, colon - LONGEST_LABEL), colon, start, words):
            found.append(label)
        after = colon + 1
    return found


def _before_colon(text: str, earliest: int, colon: int, line_start: int, words: Vocabulary) -> _Label | None:
    tail = _LABEL_TAIL.search(text, earliest, colon)
    if not tail:
        return None
    ends = [colon]
    if tail[1] and not re.search(r"per\b|^\(\d", tail[1]):
        ends.append(tail.start(1))
    elif tail[1]:
        return None
    for word in _WORD_START.finditer(text, tail.start(), tail.start(1) if tail[1] else colon):
        start = word.start()
        for end in ends:
            spelt = letters(text[start:end])
            if spelt in words.all:
                return _Label(start, colon + 1, spelt)
        is_an_initial = text[start - 1 : start] == "." == text[start + 1 : start + 2]
        if start == line_start or (not is_an_initial and _AFTER_BREAK.search(text, max(0, start - 5), start)):
            meant = words.meant(spelt)
            # "A Hull" is a word and a label, not a slip.
            if meant and (not spelt.endswith(meant) or " " not in text[start:end].strip()):
                return _Label(start, colon + 1, meant, "" if meant in words.lists else plain(text[start:end]))
    return None


def _without_colon(text: str, start: int, words: Vocabulary) -> _Label | None:
    ends: list[int] = []
    place = start
    while len(ends) < 5 and (word := _WORD.match(text, place)) and word.end() - start <= LONGEST_LABEL:
        ends.append(word.end())
        if not (space := _NEXT_WORD.match(text, word.end())):
            break
        place = space.end()
    for end in reversed(ends):
        spelt = letters(text[start:end])
        # In "Hyperdrive x.5", the x is no slip.
        ends_in_a_word = text[end - 3 : end].isalpha()
        meant = words.meant(spelt) if ends_in_a_word else spelt if spelt in words.all else ""
        if not meant:
            continue
        separator = _SEPARATOR.match(text, end)
        assert separator
        value, has_separator = separator.end(), bool(separator[1] or separator[2])
        if text[end : end + 2] == " -" and not has_separator:
            value = end + 1
        is_figure = bool(_FIGURE.match(text, value)) and meant not in words.openers
        misspelt = "" if spelt == meant or meant in words.lists else plain(text[start:end])
        if value == len(text):
            is_prose = spelt != meant or (text[start].islower() and text.endswith("."))
            return None if is_prose else _Label(start, value, meant, has_separator=False)
        if has_separator or (is_figure and (not misspelt or text[value].isdecimal())):
            return _Label(start, value, meant, misspelt, has_separator)
        if not misspelt and text[value - 1].isspace() and (word := _WORD.match(text, value)):
            is_choice = word[0].lower() in words.choices or _ARC.match(word[0].lower())
            return _Label(start, value, meant, "", False, not is_choice or meant in words.openers)
    return None
