"""Reading M.D.C. ships and encounters, and what is shown of them."""

import pytest

from keelwright.display.plain import as_tables
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design, read_encounter
from keelwright.exchange.starters import starter_ships, starter_weapons
from keelwright.rules import rule_set
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from support import example
from support.mdc import gun, launcher, ship

RULES = rule_set("mdc")


def design(*weapons, **keys):
    return read_design(ship("Test", *weapons, **keys)["ship"])


def encounter(**options):
    return read_encounter({"options": options, "sides": [{"ships": [ship(name)]} for name in "AB"]})


@pytest.mark.parametrize("rate", [0, 16, "2/3", "1/0", "often"])
def test_a_wrong_rate_of_fire_says_what_would_be_right(rate):
    with pytest.raises(BadInput, match=r"weapons\.1\.rate: must be 1 to 15 shots a melee"):
        design(gun(rate=rate))


@pytest.mark.parametrize("rows", ["2: 5", "2: 5, 5", "2: 0, 16", "1: 3; 1: 4", "0:", "fast"])
def test_a_replaced_row_needs_one_second_for_each_use(rows):
    with pytest.raises(BadInput, match=r"options\.firing_rows: must be rows such as"):
        encounter(firing_rows=rows)


def test_rows_may_be_written_as_text_or_as_a_table():
    assert encounter(firing_rows={"2": [11, 5], "1": [3]}) == encounter(firing_rows="1: 3; 2: 5, 11")


@pytest.mark.parametrize(
    ("weapons", "keys", "warning"),
    [
        ([], {}, "It has no weapons"),
        ([gun(arc="front/left")], {}, "No weapon covers the right or rear."),
        ([gun()], {"acceleration": 0}, "With no acceleration"),
        ([gun()], {"top_speed": 0}, "With a top speed of 0"),
        ([gun()], {"shields": {"kind": "variable"}}, "Its shields have no points."),
        ([gun()], {"eccm": 1}, "ECCM helps only missiles"),
        ([gun()], {"locations": [{"name": "Fin", "points": 10_001}]}, "Fin has more M.D.C. than the main body."),
        ([gun(), gun("Rail", ammo=0)], {}, "Rail has no ammunition."),
        ([launcher(count=2, ammo=7)], {}, "Launcher needs 8 rounds for one full shot, and carries 7."),
        ([launcher(ammo=None)], {}, "Launcher never runs out of missiles."),
        ([launcher(speed=24)], {}, "The ship can outrun the missiles"),
        ([gun(range=0)], {}, "Laser has no range."),
        ([gun(), gun("Lamp", damage=0)], {}, "Lamp does no damage."),
        ([gun(), gun("Dorsal", arc="top")], {}, "Mounts of Dorsal on the top or bottom bear only after"),
    ],
)
def test_an_odd_design_gets_one_warning(weapons, keys, warning):
    (given,) = RULES.warnings(design(*weapons, **keys))
    assert given.startswith(warning)


def test_a_fighter_may_have_blind_arcs():
    assert RULES.warnings(design(gun(arc="front"), hull=500)) == []


def test_the_firing_chart_has_boxes_for_the_usual_seconds_and_rings_for_early_fire():
    chart, _ = RULES.panels(design(gun(rate=4), gun("Lance", rate="1/3"), combat_actions=2))
    assert [(row.label, sorted(map(int, row.marks)), sorted(map(int, row.rings))) for row in chart.rows] == [
        ("1. Laser", [3, 6, 10, 13], [0, 4, 8, 12]),
        ("2. Lance (once in 3 melees)", [8], [0]),
        ("Combat actions", [4, 12], [0, 8]),
    ]


def test_firepower_is_shown_by_arc_and_range():
    _, beside = RULES.panels(example("resolute"))
    (heat,) = beside.blocks
    lasers, missiles = 2 * 3 * 350, 4 * 140
    assert heat.columns == ("16 mi", "100 mi")
    assert heat.rows[:2] == (("Front", (lasers + missiles, missiles)), ("Right", (missiles, missiles)))
    assert beside.picture.firepower == (lasers + missiles, missiles, missiles, missiles)


def test_many_ranges_are_cut_to_five_and_guns_on_top_get_a_row():
    _, beside = RULES.panels(design(*(gun(range=miles, arc="top") for miles in range(1, 10))))
    (heat,) = beside.blocks
    assert (heat.columns, heat.rows[-1][0]) == (("1 mi", "3 mi", "5 mi", "7 mi", "9 mi"), "Top")


def test_the_sheet_states_and_follows_the_house_rules():
    blocks = RULES.sheet(design(gun(rate=2)), encounter(strike_on=5, firing_rows="2: 5, 11"))
    rows = {row for table in as_tables(blocks) for row in table.rows}
    assert {("Strike on: 5",), ("Firing rows: 2: 5, 11",), ("1. Laser", "5, 11")} <= rows
    assert "5 hits with the whole volley" in str(blocks)


@pytest.mark.parametrize("paper", Paper)
def test_every_starter_prints_on_one_page(paper):
    ships = starter_ships(RULES)
    assert print_sheets(ships, paper).pages == len(ships)


def test_catalogue_weapons_raise_no_warnings():
    assert RULES.warnings(design(*starter_weapons(RULES))) == []
