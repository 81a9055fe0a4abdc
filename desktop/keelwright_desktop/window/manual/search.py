"""Finding the sections of the manual that have every word asked for."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from keelwright_desktop.window.manual.book import Page, Place

MOST_LETTERS = 200
_LETTERS_BEFORE = 24
_LETTERS_IN_ALL = 110


class Hit(NamedTuple):
    place: Place
    title: str
    excerpt: str


def patterns(query: str) -> list[str]:
    """Each word may be the start of a longer one, so that `dodg` finds dodges and `ion` does not find action."""
    return [(r"\b" if word[0].isalnum() else "") + re.escape(word) for word in dict.fromkeys(query.split())]


def search(pages: Iterable[Page], query: str) -> list[Hit]:
    """Best first: the words in a heading, then the words together, then the most mentions."""
    words = [re.compile(each, re.IGNORECASE) for each in patterns(query)]
    phrase = re.compile(" ".join(each.pattern for each in words), re.IGNORECASE)
    ranked = []
    for page in pages:
        for section in page.sections:
            title = page.title if section.level == 1 else f"{page.title} › {section.heading}"
            own = f"{section.heading} {section.text}"
            # A word of the page's title narrows a search, as in `d6 shields`, but does not find all its sections.
            if any(each.search(own) for each in words) and all(each.search(f"{page.title} {own}") for each in words):
                together = phrase.search(section.text)
                mentions = [found.start() for each in words for found in each.finditer(section.text)]
                rank = (sum(bool(each.search(title)) for each in words), bool(together), len(mentions))
                start = together.start() if together else min(mentions, default=0)
                ranked.append((rank, Hit(section.place, title, _excerpt(section.text, start))))
    return [hit for _, hit in sorted(ranked, key=lambda each: each[0], reverse=True)]


def _excerpt(text: str, around: int) -> str:
    start = text.rfind(" ", 0, max(0, around - _LETTERS_BEFORE)) + 1
    return ("…" if start else "") + text[start : start + _LETTERS_IN_ALL]
