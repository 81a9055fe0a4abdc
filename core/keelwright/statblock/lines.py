"""The lines of a text as its writer meant them: without markup or page numbers, and whole again where they wrapped."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from keelwright.statblock.labels import Vocabulary, letters

BLANK_LINE = 1
RULED_LINE = 2

_MOST_WRAPS = 40
_SHORTEST_WRAPPED = 28
_LONGEST_WRAPPED = 1_000
_SAME_SIGNS = str.maketrans(
    "–—−\u2012\u2010\u2011\uff1a\u3000\u2002\u2003\u2009\u202f\u200b\ufeff\xad•·", "------:       -||"
)
# Markdown, wiki text, HTML and BBCode. A star between two figures is a times sign.
_MARKUP = re.compile(
    r"^[ >#=|]+(?:[-+o] )?|^[-+] |(?<![\d\\])\*+|(?<!\\)\*+(?!\d)|(?<![\w\\])_+|(?<![\\_])_++(?!\w)|'{2,}|={2,}|&nbsp;"
    r"|</?(?:[biup]|br|em|strong|li|ul|h\d|t[dhr]|div|span|table|tbody)(?: [^<>\n]{0,200})?/?>|\[/?[biu]\]",
    re.MULTILINE,
)
_LINE = re.compile(r"[^ \n][^\n]*")
_RULE = re.compile(r"^ *([-=_*~])(?: ?\1){2,}+ *$", re.MULTILINE)
_NO_WORDS = re.compile(r"[-|: ]{2,}|\|")
_PAGE_NUMBER = re.compile(r"(?i:page )?-? ?\d{1,3} ?-?")
_HYPHENATED = re.compile(r"(?<=[A-Za-z])- *\n *(?=[a-z])")
_ESCAPED = re.compile(r"\\(?=[^\w\s]|_)")
_HEAD = re.compile(r"[A-Za-z][A-Za-z.'/ -]{0,40}")
_LEFT_HANGING = re.compile(r"(?:[,/+(&]|[a-z\d]-|\b(?:and|or|of|per|to|the|a|in|for|with|at|x))\Z")
_RUNS_ON = re.compile(r"[^:;]*[;.] +[A-Za-z][A-Za-z ]*:")
_CARRIES_ON = re.compile(r"/|\((?!\d\))|[+x×] ?\d|(?:and|or(?! \d)|in|if|for|per|each|of|to|at|when|miles|km|feet)\b")
_ENDS_IN_A_FIGURE = re.compile(r"(?:\d[dD]?|\)|each)\Z")


class Line(NamedTuple):
    start: int
    text: str
    # What stands before it: nothing, a BLANK_LINE or a RULED_LINE.
    gap: int


def plain(text: str) -> str:
    if "\n" in text:
        text = _HYPHENATED.sub("", text)
    return " ".join((_ESCAPED.sub("", text) if "\\" in text else text).split())


def lines(source: str, words: Vocabulary) -> Iterator[Line]:
    """Markup turns into as many spaces, so that every letter stays in its place."""
    rules = [rule.start() for rule in _RULE.finditer(source)][::-1]
    text = _MARKUP.sub(lambda markup: " " * len(markup[0]), source.translate(_SAME_SIGNS))
    has_capitals = not text.islower()
    whole, last = "", ""
    start = end = gap = wraps = 0
    for match in _LINE.finditer(text):
        line = match[0].rstrip(" |\\")
        if not line or _NO_WORDS.fullmatch(line):
            continue
        if _PAGE_NUMBER.fullmatch(line) and not (last.endswith((":", "-")) or letters(last[:50]) in words.all):
            end = match.end() + 1
            continue
        before = BLANK_LINE if text.count("\n", end, match.start()) > 1 else 0
        while rules and rules[-1] < match.start():
            before = RULED_LINE
            rules.pop()
        could_wrap = whole and not before and wraps < _MOST_WRAPS and len(line) <= _LONGEST_WRAPPED
        if could_wrap and _is_wrapped(whole, last, line, words, has_capitals):
            whole += "\n".ljust(match.start() - start - len(whole)) + line
            wraps += 1
        else:
            if whole:
                yield Line(start, whole, gap)
            start, whole, gap, wraps = match.start(), line, before, 0
        last, end = line, match.end()
    if whole:
        yield Line(start, whole, gap)


def _is_wrapped(whole: str, last: str, line: str, words: Vocabulary, has_capitals: bool) -> bool:
    head = _HEAD.match(line)
    if head and ":" in line[: head.end() + 1] and last[-1] not in ".:" and (";" in last or last[-1] == "-"):
        # The label itself may be split, as "Fire" and "Arc:".
        tail = last[-40:].split()
        if any(letters("".join(tail[-count:]) + head[0]) in words.all for count in (1, 2, 3) if tail[-1][0].isalpha()):
            return True
    if whole.count("(") > whole.count(")") and line.count(")") > line.count("("):
        return True
    if head and words.meant(letters(head[0])):
        return last[-1] == "," and line[0].islower() and not line[head.end() :].startswith(":")
    if _LEFT_HANGING.search(last[-6:]) and ":" not in line[:25]:
        return True
    if ":" in line[:30] and not _RUNS_ON.match(line[:200]):
        return False
    is_full = len(last) >= _SHORTEST_WRAPPED and last[-1] not in ".!?"
    if _CARRIES_ON.match(line):
        return is_full or ":" in last or not line[0].isalpha()
    if has_capitals and line[0].islower() and is_full and not _ENDS_IN_A_FIGURE.search(last[-6:]):
        return True
    return is_full and ";" in whole and ":" in last and bool(last[-1] == ":" or ";" in line or line[-1] == ".")
