"""Telling where one ship ends and the next begins. Every ship has one hull."""

import re
from itertools import pairwise

from keelwright.statblock.labels import Vocabulary
from keelwright.statblock.lines import RULED_LINE
from keelwright.statblock.scan import Entry

_LONGEST_TITLE = 90
_MOST_TITLE_WORDS = 12
_FURTHEST_FROM_THE_HULL = 600
_FIGURE_FIRST = re.compile(r"(?i:about |approx\w*\.? )?[\dIlO]")
# A hit location and its points.
_ENDS_IN_POINTS = re.compile(r"(?:[-:|=]|\.\.) \d[\d, ]*(?: ?\w+){0,2}\.?$")


def is_title(entry: Entry) -> bool:
    text = entry.text
    if entry.label or not text or len(text) > _LONGEST_TITLE or text[-1] in ",;":
        return False
    most = _MOST_TITLE_WORDS if text[-1] not in ".!?" or text.istitle() else _MOST_TITLE_WORDS // 2
    is_field = ": " in text and not text.partition(": ")[2][:1].isupper()
    return text.count(" ") < most and not is_field and not _ENDS_IN_POINTS.search(text) and text.lower() != text.upper()


def blocks(entries: list[Entry], words: Vocabulary) -> list[list[Entry]]:
    hulls = [place for place, entry in enumerate(entries) if entry.label in words.hulls and entry.value]
    # "M.D.C." is also a weapon's label, and stands for the hull only where nothing else does.
    sure = [place for place in hulls if entries[place].label not in words.of_weapons]
    starts = [0]
    for earlier, hull in pairwise(sure or hulls):
        if start := _start(entries, max(earlier, hull - _FURTHEST_FROM_THE_HULL), hull, words):
            starts.append(start)
    return [entries[start:end] for start, end in pairwise([*starts, len(entries)])] if hulls else []


def _start(entries: list[Entry], earlier: int, hull: int, words: Vocabulary) -> int | None:
    """The likeliest first line of the ship that has this hull, if it is another ship at all."""
    best, best_score = hull, 0
    seen: set[str] = set()
    is_before_a_weapon = False
    for place in range(hull, earlier, -1):
        entry, before = entries[place], entries[place - 1]
        if not entry.label or entry.label in words.prose:
            continue
        if entry.label not in words.of_ships:
            is_before_a_weapon = True
            continue
        if entry.label in words.of_weapons:
            if is_before_a_weapon and entry.label not in words.openers:
                continue
        elif entry.label in seen:
            break
        seen.add(entry.label)
        has_title = is_title(before)
        gap = max(entry.gap, before.gap if has_title else 0)
        opens = entry.label in words.openers and not (is_before_a_weapon and entry.label in words.of_weapons)
        score = 3 * opens + 3 * has_title + (6 if gap == RULED_LINE else gap) - 2 * is_before_a_weapon
        if score >= max(best_score, 1):
            best, best_score = place, score
    fields = sum(bool(entry.label) for entry in entries[best:hull])
    if not best_score or (fields < 2 and not _FIGURE_FIRST.match(entries[hull].value)):
        return None
    if fields == 0 and not is_title(entries[hull - 1]) and not entries[hull].gap:
        return None
    return _title(entries, earlier, best)


def _title(entries: list[Entry], earlier: int, first: int) -> int:
    """Books put a page of prose between a ship's title and its figures."""
    if "|" in entries[first - 1].text and not entries[first - 1].label and first - 1 > earlier:
        # The headings of a table's columns.
        first -= 1
    start = first
    while start > max(earlier + 1, first - 2) and is_title(entries[start - 1]) and entries[start].gap < RULED_LINE:
        start -= 1
        if entries[start].gap or entries[start - 1].label:
            break
    for place in range(start - 1, earlier, -1):
        if entries[place].label or entries[place + 1].gap == RULED_LINE:
            break
        if entries[place].gap == RULED_LINE:
            return place
    if start == first and entries[first].label not in ("name", "craft"):
        for place in range(first - 1, earlier, -1):
            if entries[place].label or entries[place + 1].gap == RULED_LINE:
                break
            if is_title(entries[place]) and (entries[place].gap or entries[place - 1].label):
                return place
    return start
