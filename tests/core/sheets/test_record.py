import pytest

from keelwright.display.blocks import Chart, Table
from keelwright.display.plain import as_tables
from keelwright.exchange.starters import starter_ships
from keelwright.fields import revise
from keelwright.rules import rule_set, rule_sets
from keelwright.sheets.binding import drawing, print_sheets
from keelwright.sheets.choices import Choices, Part, Style
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import Room, Sheet, pages_of
from keelwright.sheets.paper import Paper
from support import example
from support.pdf import read_back, squeezed
from support.refusals import refusal
from support.ships import outlandish

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
SHEETS = Choices(Style.SHEETS, frozenset({Part.SHIPS}))


@pytest.mark.parametrize("paper", Paper)
@every_game
def test_every_starter_is_one_tidy_page_with_all_its_figures(rules, paper):
    ships = starter_ships(rules)
    largest = max(ships, key=lambda design: (len(design.weapons), rules.bulk(design)))
    ships.append(revise(largest, ("weapons",), (largest.weapons * 2)[:5]))
    pdf = read_back(*ships, paper=paper)
    assert pdf.bookmarks == [(design.name, page) for page, design in enumerate(ships)]
    assert tuple(pdf.reader.pages[0].mediabox[2:]) == pytest.approx(paper.size, abs=0.01)
    for design, page in zip(ships, pdf.pages, strict=True):
        page.assert_tidy()
        for table in as_tables(block for block in rules.sheet(design) if not isinstance(block, Chart)):
            for row in table.rows:
                # A table's row is read across, so that each figure is seen to stand by its own weapon.
                assert all(map(page.has, ["".join(row)] if table.columns else row)), (design.name, row)


def test_the_sheet_holds_the_ships_figures_as_text_in_embedded_fonts():
    (page,) = read_back(example("resolute")).reader.pages
    for words in ("Resolute", "Command frigate", "5,000 M.D.C.", "Heavy laser cannon", "1D6x100", "Page 1 of 1"):
        assert words in page.extract_text()
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize(("name", "paper"), [("resolute", Paper.A4), ("kestrel", Paper.A4), ("vigil", Paper.LETTER)])
def test_an_outlandish_ship_stays_tidy_and_whole(name, paper, style):
    design = revise(outlandish(name), ("carried",), "Shuttle, " * 220 + "and the last")
    design = revise(design, ("base",), revise(outlandish(name, systems=4), ("name",), "Q" * 200))
    pdf = read_back(design, paper=paper, choices=Choices(style, count=1 + (style is Style.SQUADRONS)))
    pdf.assert_tidy()
    for text in (design.name, *(weapon.name for weapon in design.weapons)):
        assert pdf.has(text)
    assert style is Style.CARDS or (pdf.has("and the last") and pdf.has("Q" * 200))


@pytest.mark.parametrize(
    ("paper", "style"), [(Paper.A4, Style.SHEETS), (Paper.LETTER, Style.SHEETS), (Paper.A4, Style.CARDS)]
)
def test_sixty_systems_two_and_a_half_million_points_and_pages_of_notes_flow_on(paper, style):
    ship, notes = example("resolute"), [f"Entry {number}: " + "and so on " * 12 + "end." for number in range(190)]
    weapons = [revise(ship.weapons[0], ("name",), f"Gun{number}x") for number in range(60)]
    for key, value in {
        "name": "Né " * 33 + "Z",
        "hull": 2_500_000,
        "weapons": weapons,
        "notes": "\n".join(notes),
    }.items():
        ship = revise(ship, (key,), value)
    pdf = read_back(ship, paper=paper, choices=Choices(style))
    pdf.assert_tidy()
    assert all(map(pdf.has, ("2,500,000", "−500,000", *(weapon.name for weapon in weapons))))
    for number, page in enumerate(pdf.pages, 1):
        assert page.has(ship.name) and page.has(f"Page {number} of {len(pdf.pages)}")
    if style is Style.SHEETS:
        assert all(map(pdf.has, notes))
        assert pdf.pages[1].has("Weapons (continued) System Mounts")


def test_a_table_row_taller_than_a_page_breaks_and_loses_nothing():
    words = [f"w{number}" for number in range(4_000)]
    sheet = Sheet(Masthead("Long", "", "", ""), [Table("One row", ("Words",), ((" ".join(words),),))])
    pages = list(pages_of(sheet, Room(500, 700)))
    assert all(sum(strip.height for strip in page.strips) <= 700 for page in pages)
    texts = (getattr(shape, "text", "") for page in pages for strip in page.strips for shape in strip.shapes)
    assert [word for text in texts for word in text.split() if word.startswith("w")] == words


@pytest.mark.parametrize("name", ["R&D <b>", '<img src="a.png"/> (\\)', "Żółć Łódź Ωμέγα Жук", "宇宙戦艦ヤマト"])
def test_what_the_gm_typed_is_printed_as_typed(name):
    pdf = read_back(revise(revise(example("jackal"), ("name",), name), ("notes",), name))
    assert pdf.reader.pages[0].extract_text().count(name) == 2
    assert pdf.bookmarks == [(name, 0)]


def test_a_character_that_no_font_has_is_reported():
    assert print_sheets([example("jackal")], Paper.A4).warning == ""
    assert "U+1F680" in print_sheets([revise(example("jackal"), ("name",), "Go 🚀")], Paper.A4).warning


def test_an_encounter_can_print_each_ship_by_name_under_its_house_rules():
    pdf = read_back(revise(example("ambush"), ("options", "strike_on"), 5), choices=SHEETS)
    assert pdf.titles == ["Ambush at the relay", "Resolute", "Jackal 1", "Jackal 2", "Jackal 3", "Jackal 4"]
    assert pdf.pages[4].has("Strike on: 5")


def test_a_sheet_says_what_the_encounter_has_changed_unless_it_is_blank():
    scene, path = example("ambush"), ("sides", 0, "ships", 0)
    scene = revise(revise(scene, (*path, "hull"), 150), (*path, "condition", "damage"), 40)
    first, *_, last = read_back(scene, choices=SHEETS).pages
    assert all(map(first.has, ("At the start", "Starting damage 40 %", "Hull 150 %", "4,500 of 7,500")))
    assert not first.has("Shields lost") and not last.has("Starting damage")
    blank = read_back(scene, choices=Choices(Style.SHEETS, SHEETS.parts, blank=True)).pages[0]
    assert blank.has("Main body 7,500") and not blank.has("Starting damage") and not blank.has("4,500 of")


@pytest.mark.parametrize("style", Style)
@every_game
def test_damage_is_marked_in_every_style_and_a_blank_sheet_is_a_new_ships(rules, style):
    ship = min(starter_ships(rules), key=rules.bulk)
    hurt = revise(ship, ("condition", "damage"), 50)
    new, marked, blank = (
        read_back(design, choices=Choices(style, blank=is_blank, count=2)).pages[0]
        for design, is_blank in ((ship, False), (hurt, False), (hurt, True))
    )
    assert marked.strokes > new.strokes
    assert (blank.words, blank.strokes) == (new.words, new.strokes)


@pytest.mark.parametrize("paper", Paper)
@every_game
def test_cards_go_several_to_a_page_with_every_weapon(rules, paper):
    ships = starter_ships(rules)
    pdf = read_back(*ships, paper=paper, choices=Choices(Style.CARDS))
    pdf.assert_tidy()
    assert len(ships) >= 3 * len(pdf.pages)
    for design, (title, page) in zip(ships, pdf.bookmarks, strict=True):
        figures = (label.upper() + value for label, value in rules.pack().vitals(design))
        weapons = (text for weapon in design.weapons for text in (weapon.name, str(weapon.damage)))
        assert title == design.name and all(map(pdf.pages[page].has, (design.name, *figures, *weapons)))


@every_game
def test_identical_small_craft_share_a_sheet_and_large_ships_do_not(rules):
    ships = sorted(starter_ships(rules), key=rules.bulk)
    small, large = ships[0], ships[-1]
    pdf = read_back(small, large, choices=Choices(count=4))
    assert pdf.titles == [f"4 × {small.name}", *(f"{large.name} {number}" for number in range(1, 5))]
    assert len(pdf.pages) == 5
    assert all(pdf.pages[0].has(f"{small.name} {number}") for number in range(1, 5))
    pdf.pages[0].assert_tidy()


def test_a_squadron_keeps_each_crafts_own_damage_and_takes_in_no_other_design():
    shrike = next(each for each in starter_ships(rule_set("mdc")) if each.name == "Shrike")
    hurt = revise(revise(shrike, ("name",), "Lame"), ("condition", "main_body"), 123)
    odd = revise(revise(shrike, ("name",), "Odd"), ("strike",), 9)
    pdf = read_back(shrike, odd, hurt, choices=Choices(Style.SQUADRONS))
    assert pdf.titles == ["Shrike and Lame", "Odd"]
    assert squeezed(pdf.pages[0].text).count(f"{shrike.hull - 123}of{shrike.hull}") == 1


def test_progress_comes_sheet_by_sheet_before_the_rest_are_drawn():
    steps = drawing([example("jackal")] * 1_000, Paper.A4, Choices(), {})
    assert [next(steps) for _ in range(4)] == [(0, 0), (1, 1_000), (2, 1_000), (3, 1_000)]


def test_too_many_ships_are_refused_at_once():
    assert "limit of 10,000" in refusal(print_sheets, [example("jackal")] * 21, Paper.A4, Choices(count=500))


def test_choices_that_leave_nothing_are_refused():
    choices = Choices(parts=frozenset({Part.BRIEFING}))
    assert "nothing to print" in refusal(print_sheets, [example("jackal")], Paper.A4, choices)


def test_an_encounter_that_cannot_be_printed_is_named():
    empty = revise(example("ambush"), ("sides",), [{"name": "Red"}, {"name": "Blue"}])
    assert refusal(print_sheets, [empty], Paper.A4).startswith("Ambush at the relay: has no ships")
