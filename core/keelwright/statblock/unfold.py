"""Layouts whose fields do not follow one another, or are in code, set out again as a field a line."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from keelwright.statblock.labels import Vocabulary, letters

_LINE_BREAK = re.compile(r"(?:<br ?/?>|</(?:p|h\d|li|tr|div)>)(?! *\n)", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_TEMPLATE_KEY = re.compile(r"^ ?\| ?(?:weapon_?\d{1,2}_)?(\w{1,40}) *=", re.MULTILINE)
_PAIR = re.compile(r"^([A-Za-z .]{2,20})/([A-Za-z .]{2,20}): *([^/:\n]{1,30})/([^/:\n]{1,30})$", re.MULTILINE)
_RUN_IN_LIST = re.compile(r"^([A-Za-z. ]{6,30}): (\w.{10,5000})$", re.MULTILINE)
_NEXT_NUMBER = re.compile(r"(?<=\.) (?=\d{1,2}\. [A-Z])")
_NEXT_ITEM = re.compile(r"[,;] (?=[A-Z*])")
_RIGHT_COLUMN = re.compile(r"(?<=\S  ) *+(?=[A-Z][A-Za-z. ]{1,30}:)")
_PARAGRAPH = re.compile(r"(?:^.+\n?){3,}+", re.MULTILINE)
_WIDEST_PAGE = 200


def unfolded(text: str, words: Vocabulary) -> str:
    def pair(match: re.Match[str]) -> str:
        is_two = letters(match[1] + match[2]) not in words.all and {*map(letters, match.group(1, 2))} <= words.of_ships
        return f"{match[1]}: {match[3]}\n{match[2]}: {match[4]}" if is_two else match[0]

    def run_in(match: re.Match[str]) -> str:
        label, items = letters(match[1]), match[2]
        if label in words.weapon_headings and items.startswith("1. "):
            return "\n".join([f"{match[1]}:", *_NEXT_NUMBER.split(items)])
        is_list = label in words.location_headings and _NEXT_ITEM.search(items)
        return "\n".join([f"{match[1]}:", *_NEXT_ITEM.split(items)]) if is_list else match[0]

    text = _LINE_BREAK.sub("\\g<0>\n", text)
    text = _ENTITY.sub(lambda each: sign if (sign := html.unescape(each[0])).isprintable() else " ", text)
    text = _TEMPLATE_KEY.sub(lambda each: f"{each[1].replace('_', ' ')}:", text)
    text = _RUN_IN_LIST.sub(run_in, _PAIR.sub(pair, text))
    return _PARAGRAPH.sub(lambda each: _one_column(each[0]) if "  " in each[0] else each[0], text)


def _one_column(paragraph: str) -> str:
    lines = paragraph.split("\n")
    starts = [found.end() for line in lines if (found := _RIGHT_COLUMN.search(line, 0, _WIDEST_PAGE))]
    gutter = sorted(starts)[len(starts) // 2] if starts else 0
    if starts.count(gutter) < 2:
        return paragraph

    def is_in_two(line: str) -> bool:
        return bool(line[:gutter].strip()) and line[gutter - 2 : gutter] == "  "

    return "\n".join(
        line for in_two, run in groupby(lines, is_in_two) for line in (_parted([*run], gutter) if in_two else run)
    )


def _parted(lines: list[str], gutter: int) -> Iterator[str]:
    """A value may wrap within its column, and two weapons may stand side by side."""
    rows = [[line[:gutter].strip(), line[gutter:].strip()] for line in lines]
    labels = [[cell.partition(":")[0] if ":" in cell else "" for cell in row] for row in rows]
    twins = next((place for place, (left, right) in enumerate(labels) if left == right != ""), len(rows))
    if 0 < twins < len(rows) and not any(labels[twins - 1]):
        # Their titles.
        twins -= 1
    has_wraps = False
    for place in range(twins - 1, 0, -1):
        for side, above in enumerate(rows[place - 1]):
            if not labels[place][side] and (above.endswith((",", ":")) or above.count("(") > above.count(")")):
                rows[place - 1][side], rows[place][side], has_wraps = f"{above} {rows[place][side]}", "", True
    if not has_wraps and twins == len(rows):
        return iter(lines)
    across = [cell for row in rows[:twins] for cell in row]
    return filter(None, across + [row[side] for side in (0, 1) for row in rows[twins:]])
