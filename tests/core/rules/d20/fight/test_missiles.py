"""Missiles in flight, shooting them down and distracting them."""

import pytest

from keelwright.engine.fight.base import DISABLED, IllegalOrder
from keelwright.rules.d20.fight.stunts import Distract
from support.d20 import Table, ahead, gun, launcher, ship


def launched(y, *others, obstacles=(), quality="ordinary", **rolls):
    """B is cruising, so its Defense is 20."""
    target = ship("B", gun(count=2), at=(0, y), speed="cruising", dr=10)
    return Table(ship("A", launcher(quality=quality)), [target, *others], obstacles=obstacles).fire("A", "B", **rolls)


@pytest.mark.parametrize(("quality", "bonus"), [("marginal", 5), ("ordinary", 10), ("good", 15), ("amazing", 20)])
def test_a_missile_within_nine_squares_attacks_at_once_by_its_quality(quality, bonus):
    table = launched(9, quality=quality, attack=15, damage=6)
    assert table.modifiers("missile-attack") == {"quality": bonus}
    assert (table["B"].hull, table["A"].ammo, table["B"].inbound) == (950, [3], [])


def test_a_missile_flies_nine_squares_on_each_turn_of_the_ship_that_fired_it():
    table = launched(20)
    (missile,) = table["B"].inbound
    assert (missile.row, table.turn("A")["B"].hull, missile.row) == (9, 1_000, 18)
    assert table.turn("A", attack=10, damage=2)["B"].hull == 990


def test_a_miss_flies_past_and_comes_back():
    table = launched(4, attack=9)
    assert table["B"].inbound[0].row == 9
    assert table.turn("A", attack=10).last("missile-attack")["hit"]


def test_a_missile_has_fuel_for_six_rounds():
    table = launched(4, attack=2)
    for _ in range(5):
        table.turn("A", attack=2)
    assert (table.last("missile-lost")["dry"], table["B"].inbound) == (True, [])
    assert table.turn("A").fight.volleys == 6


def test_nothing_is_launched_past_twenty_squares():
    with pytest.raises(IllegalOrder, match="out of range"):
        launched(21)


def test_a_missile_has_defense_22_and_30_hull_points():
    table = launched(10)
    (missile,) = table["B"].inbound
    table.fire("B", missile, missile, attack=[19, 20], confirm=2, damage=2)
    assert ([event["defense"] for event in table.events("attack")], missile.hull) == ([22, 22], 10)
    table.fire("B", missile, attack=20, confirm=2, damage=1)
    assert (table["B"].inbound, table.turn("A").events("missile-attack")) == ([], [])


def test_a_missile_outlives_its_ship_and_can_make_the_fight_a_draw():
    table = Table(
        ship("A", launcher(), hull=10, tactics="hold"), ship("B", gun(), at=(0, 12), hull=10, tactics="hold")
    ).roll_usually(attack=20, confirm=2)
    table.script(initiative=[20, 1])
    assert (table.fight.play(), table.fight.round) == (2, 2)


@pytest.mark.parametrize(("roll", "missiles"), [(10, 0), (9, 1), (8, 1)], ids=["higher", "tied", "lower"])
def test_an_obstacle_has_a_check_of_ten_and_the_missile_detonates_on_it(roll, missiles):
    table = launched(15, obstacles=[{"at": [0, 18]}]).turn("B", ahead(3, Distract()), pilot=roll)
    assert len(table["B"].inbound) == missiles


def test_the_lowest_pilot_check_in_the_square_is_the_new_target():
    table = launched(12, ship("C", at=(0, 15)), obstacles=[{"at": [0, 15]}])
    table.turn("B", ahead(3, Distract()), pilot=[15, 3])
    assert table.turn("A", attack=10).last("missile-attack")["target"] == "C"


def test_distraction_needs_an_occupied_square():
    with pytest.raises(IllegalOrder, match="occupied square"):
        launched(15).turn("B", ahead(3, Distract()))


@pytest.mark.parametrize(
    ("others", "facing", "squares", "is_clear"),
    [([], 0, 10, True), ([], 0, 9, False), ([], 180, 20, True), ([], 180, 10, False), ([ship("C")], 0, 18, False)],
)
def test_with_no_enemy_left_a_ship_that_pulls_away_from_its_missiles_is_rid_of_them(others, facing, squares, is_clear):
    """The missile ends its flight 10 squares short of B."""
    target = ship("B", at=(0, 19), facing=facing, speed="ramming", max_speed=10)
    table = Table([ship("A", launcher()), *others], target).fire("A", "B")
    table.fight.retire(table["A"], DISABLED)
    assert table.turn("B", ahead(squares)).fight.is_over() is is_clear
    assert (table["B"].inbound == []) is is_clear
