"""Die codes, the wild die and initiative."""

import pytest

from support.d6 import Table, gun, modifiers, ship


def thrown(pips, wild_die="drop-highest", **rolls):
    table = Table(ship("A"), wild_die=wild_die).script(**rolls)
    total = table.fight.throw(pips, "others", table.fight.roster[0])
    assert table.dice.unused == {}
    return total


def test_3d_plus_2_is_a_wild_die_two_others_and_two():
    assert thrown(11, wild=4, others=7) == 13


def test_a_wild_six_adds_and_rolls_again_and_a_later_one_only_adds():
    assert thrown(9, wild=[6, 6, 1], others=7) == 20


def test_a_wild_one_takes_itself_and_the_highest_other_die():
    assert thrown(12, wild=1, others=[2, 5, 3]) == 5
    assert thrown(3, wild=1) == 0


def test_house_rules_count_the_one_or_drop_the_wild_die():
    assert thrown(12, "count-ones", wild=1, others=10) == 11
    assert thrown(12, "none", others=24) == 24


def test_a_code_cut_below_0d_is_0d():
    assert (thrown(-4), thrown(2)) == (0, 2)


def test_three_pips_make_a_die():
    attacker = ship("A", gun(fire_control="2D+2"), crew={"gunnery": "4D+2"})
    table = Table(attacker, ship("B", at=(0, 10))).fire("A", "B").script(gunnery=7).play()
    assert "4D+2 gunnery +2D+2 fire control = 7D+1, rolls 7 + 1 = 8 against 15 for medium range" in table.told("attack")


@pytest.mark.parametrize(
    ("rolls", "words"),
    [
        ({"wild": [6, 2], "others": 7}, "7 + wild 6+2 + 1 = 16"),
        ({"wild": 1, "others": [2, 5]}, "7 + 1 − 5 for a wild 1 = 3"),
    ],
)
def test_the_log_shows_what_the_wild_die_did(rolls, words):
    table = Table(ship("A"), wild_die="drop-highest").script(**rolls)
    table.fight.throw(10, "others", table.fight.roster[0])
    table.log.add("initiative", side="Red", **table.fight.thrown)
    assert words in table.told("initiative")


def test_each_side_rolls_its_best_perception_and_ties_are_rolled_off():
    first = [ship("A"), ship("Sharp", at=(5, 0), crew={"perception": "4D"})]
    table = Table(first, ship("B", at=(0, 50))).script(initiative=[8, 8, 5, 9]).play()
    assert [modifiers(each)["Perception"] for each in table.events("initiative")] == ["+4D", "+2D"] * 2
    assert [each.name for each in table.fight.ships] == ["B", "A", "Sharp"]


def test_sides_with_no_perception_still_settle_who_goes_first():
    table = Table(ship("A", crew={"perception": "0D"}), ship("B", crew={"perception": "0D"})).play()
    assert [each["total"] for each in table.events("initiative")] == [6, 5]
