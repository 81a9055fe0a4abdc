import io

import pytest
from pypdf import PdfReader
from pypdf.generic import ContentStream

from keelwright.exchange.starters import starter_ships
from keelwright.fields import revise
from keelwright.rules import RULE_SETS
from keelwright.sheets.paper import Paper
from keelwright.sheets.record import MARGIN, print_sheets
from support import example
from support.refusals import refusal
from support.ships import outlandish


def read_back(*documents, paper=Paper.A4):
    return PdfReader(io.BytesIO(print_sheets(documents, paper).pdf))


def text_origins(page):
    scale, origin = 1, None
    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        if operator == b"cm":
            scale *= operands[0]
        elif operator == b"Tm":
            origin = operands[4] * scale, operands[5] * scale
        elif operator == b"Tj":
            yield origin


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.key)
def test_an_ordinary_ship_is_one_page(rules, paper):
    ships = starter_ships(rules)
    largest = max(ships, key=lambda design: (len(design.weapons), rules.bulk(design)))
    ships.append(revise(largest, ("weapons",), (largest.weapons * 2)[:5]))
    pdf = read_back(*ships, paper=paper)
    assert [entry.title for entry in pdf.outline] == [design.name for design in ships]
    assert len(pdf.pages) == len(ships)
    assert tuple(pdf.pages[0].mediabox[2:]) == pytest.approx(paper.size, abs=0.01)


def test_the_sheet_holds_the_ships_figures():
    text = read_back(example("resolute")).pages[0].extract_text()
    for words in ("Resolute", "Command frigate", "5,000 M.D.C.", "Heavy laser cannon", "1D6x100", "Page 1 of 1"):
        assert words in text


@pytest.mark.parametrize(("name", "paper"), [("resolute", Paper.A4), ("kestrel", Paper.A4), ("vigil", Paper.LETTER)])
def test_text_stays_within_the_margins(name, paper):
    width, height = paper.size
    for page in read_back(outlandish(name, systems=12), paper=paper).pages:
        xs, ys = zip(*text_origins(page), strict=True)
        assert min(*xs, *ys, width - max(xs), height - max(ys)) > MARGIN - 0.01


def test_a_huge_ship_runs_on_with_its_headings_and_loses_no_weapon():
    kestrel = example("kestrel")
    weapons = [revise(kestrel.weapons[0], ("name",), f"Gun{number}x") for number in range(200)]
    pages = [page.extract_text() for page in read_back(revise(kestrel, ("weapons",), weapons)).pages]
    assert len(pages) > 3
    assert all("Kestrel" in text and f"Page {number} of {len(pages)}" in text for number, text in enumerate(pages, 1))
    assert "WEAPONS (CONTINUED)" in pages[1]
    assert all(weapon.name in "".join(pages) for weapon in weapons)


@pytest.mark.parametrize("name", ["ISS <Vega> II & <b>co", '<img src="a.png"/> (\\)', "宇宙戦艦 Жук Ωμέγα"])
def test_what_the_gm_typed_is_printed_as_typed(name):
    design = revise(revise(example("jackal"), ("name",), name), ("notes",), name)
    assert read_back(design).pages[0].extract_text().count(name) == 2


def test_a_character_that_no_font_has_is_reported():
    assert print_sheets([example("jackal")], Paper.A4).warning == ""
    assert "U+1F680" in print_sheets([revise(example("jackal"), ("name",), "Go 🚀")], Paper.A4).warning


def test_an_encounter_prints_each_ship_by_name_under_its_house_rules():
    pdf = read_back(revise(example("ambush"), ("options", "strike_on"), 5))
    assert [entry.title for entry in pdf.outline] == ["Resolute", "Jackal 1", "Jackal 2", "Jackal 3", "Jackal 4"]
    assert "Strike on: 5" in pdf.pages[4].extract_text()


def test_a_sheet_says_what_the_encounter_has_changed_and_has_the_changed_hull():
    scene, path = example("ambush"), ("sides", 0, "ships", 0)
    scene = revise(revise(scene, (*path, "hull"), 150), (*path, "condition", "damage"), 40)
    pages = [" ".join(page.extract_text().split()).casefold() for page in read_back(scene).pages]
    assert all(words in pages[0] for words in ("at the start", "starting damage 40 %", "hull 150 %", "7,500"))
    assert "shields lost" not in pages[0]
    assert "starting damage" not in pages[-1]


def test_an_encounter_that_cannot_be_printed_is_named():
    empty = revise(example("ambush"), ("sides",), [{"name": "Red"}, {"name": "Blue"}])
    assert refusal(print_sheets, [empty], Paper.A4).startswith("Ambush at the relay: has no ships")
