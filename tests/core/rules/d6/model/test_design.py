"""Reading D6 ships and encounters, and what is shown of them."""

import pytest

from keelwright.display.plain import as_tables
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design, read_encounter
from keelwright.exchange.starters import starter_ships, starter_weapons
from keelwright.rules import rule_set
from keelwright.rules.d6.model.ranges import Ranges
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from support import example, shares
from support.d6 import Table, gun, ship

RULES = rule_set("d6")


def design(**keys):
    return read_design({"name": "Test", "rules": "d6", "hull": "4D", **keys})


def rows(blocks):
    return [row for table in as_tables(blocks) for row in table.rows]


def test_the_example_encounter_runs_as_it_stands():
    standoff = example("standoff")
    assert (standoff.terrain, shares(standoff, 20)["undecided"]) == ("moderate", 0)


@pytest.mark.parametrize(
    ("typed", "read"), [("1 - 3 / 12 / 25", "1-3/12/25"), ("1/3/7", "1/3/7"), (".5–3/15/30", "0.5-3/15/30")]
)
def test_ranges_are_read_as_stat_blocks_write_them(typed, read):
    assert str(Ranges.read(typed)) == read


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hull": 40}, "hull: must be a die code"),
        ({"scale": "huge"}, "scale: must be character, speeder"),
        ({"weapons": [{"range": "12"}]}, "weapons.1.range: must be short, medium and long"),
        ({"weapons": [{"range": "1-30/12/25"}]}, "weapons.1.range: must grow"),
        ({"manuverability": "1D"}, 'The nearest is "maneuverability"'),
    ],
)
def test_a_wrong_value_names_the_field_and_what_would_be_right(keys, message):
    with pytest.raises(BadInput, match=message):
        design(**keys)


@pytest.mark.parametrize(
    ("keys", "placed", "message"),
    [
        ({"terrain": "rough"}, {}, "terrain: must be very-easy"),
        ({"options": {"levels": "5, 10"}}, {}, "options.levels: must be six rising numbers"),
        ({}, {"speed": 6}, "speed: must be stop, cautious"),
        ({}, {"shields": "2 front"}, "shields: must name front"),
    ],
)
def test_a_wrong_encounter_does_too(keys, placed, message):
    with pytest.raises(BadInput, match=message):
        read_encounter({**keys, "sides": [{"ships": [ship("A", placed=placed)]}, {"ships": [ship("B")]}]})


@pytest.mark.parametrize(
    ("keys", "is_alone"),
    [({}, True), ({"complement": 2}, False), ({"scale": "capital"}, False), ({"crew": {"manning": "stations"}}, False)],
)
def test_a_small_ship_with_one_aboard_has_a_lone_pilot(keys, is_alone):
    assert design(**keys).has_lone_pilot == is_alone


def test_linked_guns_make_one_set_for_each_arc_and_a_ventral_gun_is_a_turret():
    banks = Table(ship("A", gun(arc="2 front, 2 aft", fire_linked=True), gun(arc="ventral")))["A"].banks
    assert [(bank.guns, bank.battery.arcs) for bank in banks] == [(1, 0b0001), (1, 0b0100), (1, 0b1111)]


def test_the_panels_show_totals_with_their_working_and_firepower_by_arc():
    shown = rows(RULES.panels(example("vigil")))
    assert ("Helm and dodge", "4D + 2D = 6D") in shown
    assert ("1. Turbolaser", "4D+1 + 3D = 7D+1", "4D+2", "3: 8D+1 for 5D+2") in shown
    assert ("Front", "14", "14") in shown


def test_the_sheet_follows_the_house_rules_of_its_encounter():
    sides = [{"ships": [ship(name)]} for name in "AB"]
    encounter = read_encounter({"terrain": "easy", "options": {"levels": "3 6 9 12 15 18"}, "sides": sides})
    shown = rows(RULES.sheet(encounter.placements[0].ship, encounter))
    assert ("High: ahead full", "6–12", "3", "6", "9", "15", "18", "28") in shown
    assert ("Terrain. Easy",) in shown


def test_the_sheet_names_the_arc_of_each_group_of_gun_boxes():
    blocks = RULES.sheet(design(weapons=[gun(arc="2 front, 1 left"), gun(count=2)]))
    tracks = next(block for block in blocks if getattr(block, "title", "").startswith("Guns left")).tracks
    assert [track.groups for track in tracks] == [(("front 2", "1"), ("left 1",)), (("2", "1"),)]


@pytest.mark.parametrize("paper", Paper)
def test_every_starter_prints_on_one_page(paper):
    ships = starter_ships(RULES)
    assert print_sheets(ships, paper).pages == len(ships)


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({}, "no weapons"),
        ({"scale": "capital", "weapons": [gun(arc="front/left")]}, "covers the right or rear"),
        ({"weapons": [gun(count=6)]}, "each of its 6 guns"),
        ({"weapons": [gun(kind="missile")]}, "never runs out"),
        ({"weapons": [gun(fire_linked=True)]}, "only one gun"),
        ({"weapons": [gun()], "shields": "1D+4"}, "played as 2D+1"),
    ],
)
def test_an_odd_design_gets_a_warning(keys, warning):
    (only,) = RULES.warnings(design(**keys))
    assert warning in only


def test_the_catalogue_has_every_kind_of_weapon():
    assert {weapon.kind for weapon in starter_weapons(RULES)} == {"gun", "ion", "missile", "tractor"}
