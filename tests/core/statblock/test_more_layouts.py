"""Invented ships in tables, columns, templates and run-in lists. In the file, a ship's figures follow its text."""

import pytest

from keelwright.errors import BadInput
from keelwright.exchange.formats import PASTED, Intake, written
from keelwright.statblock.read import MOST_FIELDS_OF_A_BLOCK
from keelwright.statblock.scan import MOST_FIELDS
from keelwright.statblock.sift import MOST_BLOCKS, MOST_CHARACTERS
from support.statblocks import MORE_LAYOUTS, reading, readings, told

GUNBOAT = "Gunboat\nScale: Capital\nHull: 4D\nWeapons:\n"


@pytest.mark.parametrize("name", MORE_LAYOUTS)
def test_a_block_gives_its_figures_and_keeps_what_was_not_read(name):
    text, expected = MORE_LAYOUTS[name]
    assert told(text) == expected.strip().split("\n")
    read = reading(text)
    assert all(line in read.design.notes for line in read.unread)


def test_batteries_that_are_counted_only_in_the_arcs_fight_as_batteries():
    weapon = reading(MORE_LAYOUTS["d20-02"][0]).design.weapons[0]
    assert (weapon.mount, weapon.set_size) == ("battery", 4)


@pytest.mark.parametrize(
    ("text", "remark"),
    [
        (MORE_LAYOUTS["d20-07"][0], "Its figures have no labels, so took +8 for its attack"),
        (MORE_LAYOUTS["mdc-05"][0], "took it for each of 6 facings"),
        ("Kite\nMain Body: 900\nSpeed: Mach 3 in an atmosphere", "took the figure for an atmosphere"),
    ],
)
def test_a_guess_is_told(text, remark):
    assert any(remark in each for each in reading(text).assumed)


def test_two_hit_locations_can_share_a_line():
    assert [(each.name, each.points) for each in reading(MORE_LAYOUTS["mdc-10"][0]).design.locations] == [
        ("Wings", 200),
        ("Cockpit", 150),
    ]


def test_a_row_that_does_not_fit_its_headings_is_not_guessed_at():
    read = reading(GUNBOAT + "Weapon | Arc | Fire Control | Damage\nLaser | Front | 4D\nIon gun | Rear | 1D | 3D\n")
    assert [(each.name, str(each.damage)) for each in read.design.weapons] == [("Ion gun", "3D")]
    assert read.unread == ("Laser | Front | 4D",)


def test_numbers_before_the_names_are_not_taken_for_counts():
    read = reading(GUNBOAT + "# | Weapon | Arc | Damage\n1 | Laser | Front | 4D\n2 | Ion gun | Rear | 3D\n")
    assert [(each.name, each.count) for each in read.design.weapons] == [("Laser", 1), ("Ion gun", 1)]


@pytest.mark.parametrize("ending", [".txt", ".md"])
def test_markup_in_a_ships_own_words_reads_back_as_it_was(ending):
    words = {"name": "Salt &amp; <br> Iron", "notes": "a &lt; b<br>c\n|hull_points = 4"}
    ship = reading(GUNBOAT).design.model_copy(update=words)
    assert reading(written([ship], ending)).design == ship


@pytest.mark.parametrize(
    ("scrap", "times"),
    [
        ("A\nHull: 4D\n", MOST_BLOCKS + 1),
        ("x\n" * 100 + "hull\n", MOST_FIELDS // 100),
        ("word " * 199 + "hull\n", MOST_CHARACTERS // 1_000 + 1),
    ],
    ids=["blocks", "fields", "characters"],
)
def test_too_much_is_refused_with_the_limit(scrap, times):
    with pytest.raises(BadInput, match=r"over the limit of [\d,]+ .* Split it up"):
        readings(scrap * times)


def test_an_endless_block_does_not_stop_the_next():
    decks = ("Deck\n" * 999 + "The Hull\n") * (MOST_FIELDS_OF_A_BLOCK // 990)
    endless, good = readings(f"{GUNBOAT}{decks}\n{GUNBOAT}")
    assert "100,000 lines and fields to one ship" in endless.error
    assert good.design.name == "Gunboat"


def test_a_long_text_can_be_cancelled_before_its_first_ship_is_found():
    intake = Intake(PASTED)
    assert sum(not intake.readings for _ in intake.read(text=GUNBOAT * 500)) >= 10


def test_a_failed_formula_is_no_figure_and_a_heading_lends_its_unit():
    sheet = "Name,Main Body,Weapon,Damage,Range (km)\nPike,900,Lance,1D6x10,#DIV/0!\nEel,900,Lance,1D6x10,about 16\n"
    pike, eel = readings(sheet, "a.csv")
    assert pike.unread == ("Range (km): #DIV/0!",)
    assert (pike.design.weapons[0].range, eel.design.weapons[0].range) == (10, 9.942)
