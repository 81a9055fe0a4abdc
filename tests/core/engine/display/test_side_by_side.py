import pytest

from keelwright.engine.display import side_by_side
from keelwright.exchange.documents import read_design
from keelwright.exchange.starters import starter_ships
from keelwright.geometry import FRONT, REAR
from keelwright.rules import rule_set, rule_sets

LASER = {"name": "Laser", "count": 2, "damage": "1D6x10", "range": 20}
FLAK = {"name": "Flak", "damage": "2D6x10", "range": 5, "arc": "turret"}


def ship(rules="mdc", **keys):
    return rule_set(rules), read_design({"name": "Ship", "rules": rules, "hull": 100, **keys})


def rows(*ships):
    return {row.label: row for row in side_by_side.rows(ships)}


def test_a_curve_steps_down_as_weapons_fall_short():
    ships = [ship(weapons=[LASER, FLAK]), ship()]
    armed, unarmed = side_by_side.curves(ships, FRONT)
    assert (armed.steps, armed.caption) == (((5, 140), (20, 70)), "140 at most, out to 20 miles")
    assert (unarmed.steps, unarmed.caption) == ((), "nothing bears")
    assert side_by_side.curves(ships, REAR)[0].steps == ((5, 70),)


def test_a_d20_curve_has_no_firepower_in_a_band_that_the_guns_cannot_use():
    (curve,) = side_by_side.curves([ship("d20", weapons=[{"damage": "2D10x2", "range": "-/+0/-2/-"}])], None)
    assert curve.steps == ((1, 0), (5, 22), (10, 22))


def test_each_game_is_scaled_to_its_own_ships():
    ships = [ship(weapons=[LASER, FLAK]), ship(weapons=[FLAK]), ship("d6", hull="4D", weapons=[{}])]
    assert [curve.steps for curve in side_by_side.curves(ships, None)] == [
        ((25, 100), (100, 50)),
        ((25, 50),),
        ((100, 100),),
    ]


def test_figures_are_marked_against_the_first_ship_of_their_own_game():
    ships = [ship(), ship("d20", hull=900), ship(hull=50), ship("d20", hull=950), ship()]
    row = rows(*ships)["Main body / Hull points"]
    assert [side_by_side.trend(ships, row, place) for place in range(5)] == [None, None, -1, 1, None]


def test_the_same_weapon_shares_a_row_which_says_how_it_differs():
    found = rows(ship(weapons=[LASER, FLAK]), ship(weapons=[FLAK, LASER | {"strike": 2}]))
    assert not found["Weapon system 2"].is_varied
    assert [cell.text[-2:] for cell in found["Weapon system 1"].cells] == ["+0", "+2"]


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_ship_does_not_differ_from_itself_but_does_from_another(rules):
    one, other = ((rules, design) for design in starter_ships(rules)[:2])
    assert not any(row.is_varied for row in side_by_side.rows([one, one]))
    assert sum(row.is_varied for row in side_by_side.rows([one, other])) > 8
