"""The pages of docs/, as Qt's rich text can show them. Their links and anchors are the ones that GitHub makes."""

import re
from collections import Counter
from collections.abc import Generator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from keelwright.errors import KeelwrightError
from keelwright_resources.manual import PAGES

if TYPE_CHECKING:
    from markdown_it.token import Token

# Each workspace has a page of its own name.
CONTENTS = {
    "Start": ("guide", "install"),
    "Using it": ("ships", "statblocks", "encounters", "table", "voyages", "printing", "data"),
    "Rules": ("mdc", "d20", "d6"),
    "Reference": ("files", "commands", "accuracy", "speed", "architecture", "new-rule-set"),
}

_TO_A_PAGE = re.compile(r"(?:([\w-]+)\.md)?(?:#([\w-]+))?")
# Qt pads and rules only the cells of a table, so a block of code goes in one. At 100% a table can round up
# to a pixel wider than the page.
_DRESSED = {
    "<table>": '<table class="ruled" width="99%">',
    "<pre>": '<table class="code" width="99%"><tr><td class="code"><pre>',
    "\n</code></pre>": "</code></pre></td></tr></table>",
}


class Place(NamedTuple):
    page: str
    # Empty for the top of the page.
    anchor: str = ""


@dataclass
class Section:
    place: Place
    heading: str
    level: int
    text: str = ""


@dataclass(frozen=True)
class Page:
    name: str
    html: str
    sections: list[Section]

    @property
    def title(self) -> str:
        return self.sections[0].heading


def linked_place(address: str, on_page: str) -> Place | None:
    """None for anything outside the manual."""
    found = _TO_A_PAGE.fullmatch(address)
    return Place(found[1] or on_page, found[2] or "") if found else None


def read_pages(first: str) -> Generator[Page, None, None]:
    names = (name for part in CONTENTS.values() for name in part)
    for name in dict.fromkeys([first, *names]):
        yield read_page(PAGES / f"{name}.md")


def read_page(path: Path) -> Page:
    # Imported here, which is off the window's thread.
    from markdown_it import MarkdownIt

    try:
        source = path.read_text(encoding="utf-8")
    except OSError as error:
        raise KeelwrightError(f"A page of the manual cannot be read: {path}: {error.strerror}.") from error
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(source)
    sections = _anchored_sections(tokens, path.stem)
    for token in tokens:
        _spell_out_other_links(token.children or [])
    html = markdown.renderer.render(tokens, markdown.options, {})
    for plain, dressed in _DRESSED.items():
        html = html.replace(plain, dressed)
    return Page(path.stem, html, sections)


def _anchored_sections(tokens: list["Token"], page: str) -> list[Section]:
    sections: list[Section] = []
    used: Counter[str] = Counter()
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = _words(tokens[index + 1])
            slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            anchor = f"{slug}-{used[slug]}" if used[slug] else slug
            used[slug] += 1
            token.attrSet("id", anchor)
            sections.append(Section(Place(page, anchor), heading, int(token.tag[1])))
        elif token.content and tokens[index - 1].type != "heading_open":
            sections[-1].text += _words(token) + " "
    return sections


def _words(token: "Token") -> str:
    parts = (" " if each.type == "softbreak" else each.content for each in token.children or [token])
    return " ".join("".join(parts).split())


def _spell_out_other_links(inline: list["Token"]) -> None:
    """The manual opens nothing but itself, so any other link becomes its words and then its address."""
    outside = ""
    for token in inline:
        if token.type == "link_open" and not linked_place(str(token.attrs["href"]), ""):
            outside, token.hidden = str(token.attrs["href"]), True
        elif token.type == "link_close" and outside:
            token.type, token.content, outside = "text", f" ({outside})", ""
