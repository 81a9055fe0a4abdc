"""The lines of a text as its writer meant them: without markup or page numbers, and whole again where they wrapped."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from keelwright.statblock.labels import LONGEST_LABEL, Vocabulary, letters

BLANK_LINE = 1
RULED_LINE = 2
# So many characters can be searched at once.
STRETCH = 50_000
# The full-width letters and figures of East Asian keyboards, as ordinary ones.
NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}

_MOST_WRAPS = 40
_SHORTEST_WRAPPED = 20
_LONGEST_WRAPPED = 1_000
_SAME_SIGNS = NARROW | str.maketrans(
    "–—−\u2012\u2010\u2011\u3000\u2002\u2003\u2009\u202f\u200b\ufeff■▪●►\xad•·", "------           -||"
)
_STRETCH = re.compile(rf"(?s:.{{1,{STRETCH}}}).*\n?")
# Markdown, wiki text, HTML and BBCode. A star between two figures is a times sign.
_MARKUP = re.compile(
    # The first sign is looked at once, and not by each of the forms.
    r"(?=[-+ >#=|*_'&<\[])(?:"
    r"^[ >#=|]+(?:[-+o] )?|^[-+] |(?<![\d\\])\*+|(?<!\\)\*+(?!\d)|(?<![\w\\])_+|(?<![\\_])_++(?!\w)|'{2,}|={2,}|&nbsp;"
    r"|</?(?:[biup]|br|em|strong|li|ul|h\d|t[dhr]|div|span|table|tbody)(?: [^<>\n]{0,200})?/?>|\[/?[biu]\])",
    re.MULTILINE,
)
_LINE = re.compile(r"[^ \n][^\n]*")
# Straight under a title, a rule is only its underline.
_RULE = re.compile(r"^([^\W_][^:\n]{0,80}\n)? *([-=_*~])(?: ?\2){2,}+ *$", re.MULTILINE)
_DASH_AFTER_A_LABEL = re.compile(r"(?:—|–(?=[A-Z]))(?<=[A-Za-z)].)")
_NO_WORDS = re.compile(r"[-|: ]{2,}|\|")
_PAGE_NUMBER = re.compile(r"(?i:page )?-? ?\d{1,3} ?-?")
_HYPHENATED = re.compile(r"(?<=[A-Za-z])- *\n *(?=[a-z])")
_ESCAPED = re.compile(r"\\(?=[^\w\s]|_)")
_HEAD = re.compile(r"[A-Za-z][A-Za-z.'/ -]{0,40}")
_LAST_WORDS = re.compile(r"(?:^|[,;.)] |\d[dD]? |  )([A-Za-z][A-Za-z -]*)\Z")
_LEFT_HANGING = re.compile(
    r"(?:[,/+(&]|[a-z\d]-|[\d)] -|, \d{1,3}|(?<!/)\b(?:and|or|of|per|to|the|a|in|for|with|at|x))\Z"
)
_DICE_SOON = re.compile(r"[A-Za-z ]{0,25}\d[dD]")
_CARRIES_ON = re.compile(
    r"/|\((?!\d\))|[+x×] ?\d|\d+[dD]\S* (?:if|when|for) |\d[\d,]* each\.?\Z"
    r"|(?:and|or(?! \d)|in|if|for|per|each|of|to|at|when|miles|km|feet)\b"
)
_MID_SENTENCE = re.compile(r"(?: [a-z]+){3}\Z")
_ENDS_A_SENTENCE = re.compile(r"(?:Mach )?\d(?!\d?[.)] )[^:]*\.")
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
    rules = [rule.start(2) for rule in _RULE.finditer(source) if not rule[1]][::-1]
    text = "".join(each if is_blank(each) else without_markup(each) for each in stretches(source))
    has_capitals = not text.islower()
    whole, last = "", ""
    start = end = gap = wraps = 0
    for match in _LINE.finditer(text):
        line = match[0].rstrip(" |\\")
        if not line or _NO_WORDS.fullmatch(line):
            continue
        before = BLANK_LINE if text.count("\n", end, match.start()) > 1 else 0
        if _PAGE_NUMBER.fullmatch(line) and (before > gap or not _wants_a_value(last, words)):
            end = match.end() + 1
            continue
        while rules and rules[-1] < match.start():
            before = RULED_LINE
            rules.pop()
        could_wrap = whole and before < RULED_LINE and wraps < _MOST_WRAPS and len(line) <= _LONGEST_WRAPPED
        if could_wrap and (
            _is_broken_off(whole, last, line, words)
            or (not before and _runs_on(whole, last, line, words, has_capitals))
        ):
            whole += "\n".ljust(match.start() - start - len(whole)) + line
            wraps += 1
        else:
            if whole:
                yield Line(start, whole, gap)
            start, whole, gap, wraps = match.start(), line, before, 0
        last, end = line, match.end()
    if whole:
        yield Line(start, whole, gap)


def stretches(text: str) -> list[str]:
    """Whole lines, few enough that a search through them does not hold up the window's thread."""
    return _STRETCH.findall(text)


def is_blank(text: str) -> bool:
    return not text.strip(" \n")


def without_markup(text: str) -> str:
    text = _DASH_AFTER_A_LABEL.sub("=", text).translate(_SAME_SIGNS)
    return _MARKUP.sub(lambda markup: " " * len(markup[0]), text)


def _wants_a_value(line: str, words: Vocabulary) -> bool:
    is_bare = len(line) < LONGEST_LABEL and not line[-1:].isdecimal() and letters(line) in words.all
    return line.endswith((":", "-")) or (is_bare and not any(map(str.isdecimal, line)))


def _is_broken_off(whole: str, last: str, line: str, words: Vocabulary) -> bool:
    """Whether the last line plainly stops short, so that even a gap does not part the two."""
    head = _HEAD.match(line)
    if head and last[-1] not in ".:" and (tail := _LAST_WORDS.search(last[-LONGEST_LABEL:])):
        # The label itself may be split, as "Fire" and "Arc:".
        is_whole = tail[0] == last and last[-1] != "-" and line[0].isupper()
        if not is_whole and letters(tail[1] + head[0]) in words.all:
            return True
    if head and line[head.end() : head.end() + 1] == ":" and words.meant(letters(head[0])):
        before, _, word = last.rpartition(" ")
        if ":" in before[:-1] and word.isalpha() and letters(word + head[0]) in words.only_of_weapons:
            return before[-1] != ":"
        return letters(last[:LONGEST_LABEL]) == "skill" and letters(head[0]) in words.skills - words.headings
    if whole.count("(") > whole.count(")") and (line.count(")") > line.count("(") or last[-1] in ",-"):
        return True
    if last[-1] == ":":
        label = _LAST_WORDS.search(last[-LONGEST_LABEL:-1])
        known = label and words.meant(letters(label[1]))
        return bool(known and known not in words.headings and letters(line[:LONGEST_LABEL]) not in words.headings)
    if head and line[0].isupper() and (words.meant(letters(head[0])) or line[head.end() :].startswith(":")):
        return False
    return bool(_LEFT_HANGING.search(last[-8:]))


def _runs_on(whole: str, last: str, line: str, words: Vocabulary, has_capitals: bool) -> bool:
    """Whether the line reads as more of the last one."""
    head = _HEAD.match(line)
    is_label = bool(head and words.meant(letters(head[0])))
    if head and line[head.end() : head.end() + 1] == ":" and (is_label or line[0].isupper()):
        return False
    if letters(last[:LONGEST_LABEL]) == "skill":
        return not is_label or bool(head and letters(head[0]) in words.skills)
    is_full = len(last) >= _SHORTEST_WRAPPED and last[-1] not in ".!?"
    if _CARRIES_ON.match(line):
        return is_full or ":" in last or not line[0].isalpha()
    is_open = is_full and not _ENDS_IN_A_FIGURE.search(last[-6:])
    if is_open and has_capitals and line[0].islower() and (":" in whole or not is_label):
        return True
    if is_open and ":" in whole and _MID_SENTENCE.search(last[-60:]) and _ENDS_A_SENTENCE.fullmatch(line):
        return True
    if is_open and words.meant(letters(whole[:LONGEST_LABEL].partition(":")[0])) in words.lists - words.prose:
        # A list of skills, cut between a skill and its dice.
        return ":" not in line and bool(_DICE_SOON.match(line))
    is_paragraph = whole.count(":") > 1 and ";" in whole
    return is_full and is_paragraph and not is_label and (";" in line or line[-1] == "." or line[0].islower())
