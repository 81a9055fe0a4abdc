"""Totals, gun sets, range rows and warnings."""

import pytest

from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design
from keelwright.exchange.starters import starter_ships, starter_weapons
from keelwright.rules import rule_set
from keelwright.rules.d20.display import panels
from keelwright.rules.d20.model.ranges import RangeRow
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from support import example, shares
from support.d20 import Table, gun, launcher, ship

D20 = rule_set("d20")


def design(*weapons, **keys):
    return read_design(ship("Test", *weapons, **keys)["ship"])


def attack_bonuses(design):
    return [bonus for _, bonus in panels.attack_totals(design).items]


def test_the_example_fighter_has_the_totals_of_its_stat_block():
    kestrel = example("kestrel")
    assert panels.totals(kestrel).items[:3] == (
        ("Defense (+2 size, +10 armor)", "22"),
        ("Initiative (+2 size, +4 crew)", "+6"),
        ("Maneuver (+2 size, +4 crew)", "+6"),
    )
    assert attack_bonuses(kestrel) == ["+9", "+10"]


def test_the_example_dogfight_is_decided():
    assert shares(example("dogfight"), 20)["undecided"] == 0


def test_a_cruisers_four_batteries_of_five_attack_at_plus_8():
    guns = gun(mount="battery", arc="10 front, 5 left, 5 right", fire_control=6)
    cruiser = design(guns, size="huge")
    assert (attack_bonuses(cruiser), cruiser.attacks, cruiser.plays_as) == (["+8"], 4, "capital")


def test_guns_left_over_make_a_smaller_battery():
    assert attack_bonuses(design(gun(mount="battery", count=7))) == ["+4", "+1"]


@pytest.mark.parametrize(("keys", "attacks"), [({}, 1), ({"set_size": 2}, 2), ({"mount": "single"}, 4)])
def test_a_linked_set_is_one_attack_with_no_bonus(keys, attacks):
    linked = design(gun(**{"mount": "fire-linked", "count": 4, **keys}))
    assert (linked.attacks, attack_bonuses(linked)) == (attacks, ["+0"])


def test_printed_totals_are_kept_as_they_are():
    printed = ship("A", gun(attack=13, fire_control=2), defense=31, maneuver=9, size="tiny")
    table = Table(printed, ship("B", gun(), at=(0, 1))).fire("A", "B", attack=2)
    assert table.last("attack")["total"] == 15
    assert table.fire("B", "A", attack=2).last("attack")["defense"] == 31 - 4


@pytest.mark.parametrize(
    ("text", "modifiers"),
    [
        ("+0/+0/-/-", (0, 0, None, None)),
        ("PB +0, S +0, M/L n/a.", (0, 0, None, None)),
        ("PB –6, S –4, M –2, L +0", (-6, -4, -2, 0)),
        ("PB+0, S/M/L n/a", (0, None, None, None)),
        ("0, -2, n/a, n/a", (0, -2, None, None)),
    ],
)
def test_range_rows_are_read_as_stat_blocks_write_them(text, modifiers):
    assert RangeRow.read(text).modifiers == modifiers
    assert RangeRow.read(str(RangeRow(modifiers))).modifiers == modifiers


@pytest.mark.parametrize("text", ["", "12", "+0/+0/-", "+0/far/-/-"])
def test_a_wrong_range_row_says_what_would_be_right(text):
    with pytest.raises(BadInput, match=r"weapons\.1\.range: must be modifiers for point blank"):
        design(gun(range=text))


def test_medium_size_is_medium():
    assert design(size="Medium-size").size == "medium"


@pytest.mark.parametrize(("speed", "category"), [("attack", 3), (4, 2), ("ramming", 3)])
def test_a_starting_speed_is_a_category_or_squares_and_never_above_the_maximum(speed, category):
    assert Table(ship("A", speed=speed, max_speed=8), ship("B"))["A"].speed == category


def test_firepower_counts_each_attack_in_the_bands_it_reaches():
    armed = design(gun(damage="10", count=10, mount="battery", arc="left"), gun(damage="1", point_defense=True))
    assert dict(panels.firepower_table(armed).rows) == {
        "Front": (1, 0, 0, 0),
        "Right": (1, 0, 0, 0),
        "Rear": (1, 0, 0, 0),
        "Left": (21, 20, 20, 20),
    }


@pytest.mark.parametrize(
    ("weapons", "keys", "warning"),
    [
        ([], {}, "It has no weapons"),
        ([gun(arc="front/left/right")], {"size": "huge"}, "No weapon covers the rear"),
        ([gun()], {"defense": 25}, "add up to 20"),
        ([launcher(ammo=None)], {}, "never runs out"),
        ([launcher(ammo=0)], {}, "has no ammunition"),
        ([launcher(count=6)], {}, "has ammunition for 4"),
        ([gun(point_defense=True, range="-/0/0/0")], {}, "cannot fire at any range"),
        ([gun(damage="0")], {}, "does no damage"),
        ([gun(mount="fire-linked")], {}, "only one gun to a set"),
        ([gun(mount="battery", count=8, set_size=8)], {}, "at most 5 guns"),
        ([gun(arc="top")], {}, "never bear"),
    ],
)
def test_an_odd_design_gets_one_warning(weapons, keys, warning):
    (found,) = D20.warnings(design(*weapons, **keys))
    assert warning in found


def test_every_catalogue_weapon_is_sound():
    assert [warning for weapon in starter_weapons(D20) for warning in D20.warnings(design(weapon))] == []


@pytest.mark.parametrize("paper", Paper)
def test_each_starter_prints_on_one_page(paper):
    ships = starter_ships(D20)
    assert print_sheets(ships, paper).pages == len(ships)
