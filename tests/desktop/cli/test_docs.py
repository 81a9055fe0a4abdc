"""The README and the pages of docs/ say nothing that the product contradicts."""

import re
from pathlib import Path

import pytest

from keelwright_desktop.window.manual.book import CONTENTS, linked_place, read_page
from keelwright_resources.manual import PAGES

ROOT = Path(__file__).parents[3]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))


def links(path):
    prose = re.sub("```.*?```", "", path.read_text("utf-8"), flags=re.S)
    return re.findall(r"\]\(([^)]*)\)", prose)


def test_the_window_and_the_readme_list_every_page():
    names = sorted(path.stem for path in DOCS)
    assert sorted(name for part in CONTENTS.values() for name in part) == names
    assert {f"docs/{name}.md" for name in names} <= set(links(README))


def test_every_link_and_anchor_resolves_inside_the_manual():
    """PAGES is the wheel's copy, where Keelwright is installed."""
    anchors = {
        path.stem: {"", *(each.place.anchor for each in read_page(path).sections)} for path in PAGES.glob("*.md")
    }
    broken, pictures = [], set()
    for path in [README, *DOCS]:
        for link in links(path):
            address = link.removeprefix("docs/") if path is README else link
            if address.startswith("images/"):
                pictures.add(PAGES / address)
            elif not (place := linked_place(address, path.stem)) or place.anchor not in anchors.get(place.page, ()):
                broken.append(f"{path.name}: {link}")
    assert broken == []
    assert pictures == set(PAGES.glob("images/*.png"))


@pytest.mark.parametrize("page", ["files", "mdc", "d20", "d6"])
def test_the_ships_shown_can_be_read(keelwright, library, page):
    blocks = re.findall("```toml\n(.*?)```", (PAGES / f"{page}.md").read_text("utf-8"), re.S)
    # Officers and damage are shown as pieces of the page's first ship.
    pieces = [each for each in blocks if each.startswith(("[officers", "[condition"))]
    for text in [blocks[0] + "".join(pieces), *(each for each in blocks[1:] if each.startswith("name"))]:
        Path("shown.toml").write_text(text, "utf-8")
        (read,) = keelwright("import shown.toml --json").json
        assert read["ships"]


def test_the_guides_stat_block_is_read_whole(keelwright):
    block = re.search("```text\n(.*?)```", (PAGES / "guide.md").read_text("utf-8"), re.S)[1]
    Path("pasted.txt").write_text(block, "utf-8")
    (read,) = keelwright("import pasted.txt --dry-run --json").json
    assert (read["ships"][0]["name"], read["assumed"], read["unread"]) == ("Long Odds", [], [])
