import pytest

from keelwright.engine.fight.base import ESCAPED, PRESENT
from keelwright.rules import rule_set
from keelwright.voyage import hyperspace
from support.toy import SKIFF, Toy


def plotting(placement=None, **goal):
    toy = Toy({"ships": [placement or {}], "goal": {"kind": "jump", **goal}}, {"ships": [{}]})
    toy.plot(0)
    return toy


@pytest.mark.parametrize(("rules", "minute"), [("mdc", 4), ("d20", 10), ("d6", 12)])
def test_a_plot_takes_a_minute_half_that_if_stored_and_one_round_if_rushed(rules, minute):
    ways = ("plotted", "stored", "rushed")
    rounds = [hyperspace.rounds_to_plot(how, rule_set(rules).rounds_a_minute) for how in ways]
    assert rounds == [minute, minute // 2, 1]


def test_the_roll_comes_when_the_plot_is_done_and_meeting_the_difficulty_jumps():
    toy = plotting()
    assert toy.play(3) is None
    toy.dice.script(wild=5, astrogation=10)
    assert toy.play() == "Red"
    assert toy.told("plot-rolled") == ["Skiff 1 rolls astrogation: 3D = 15, needs 15. It jumps."]


def test_a_miss_by_nine_jumps_with_a_mishap():
    toy = plotting(plotting="stored")
    toy.dice.script(wild=2, astrogation=4, mishap=7)
    assert toy.play(2) == "Red"
    assert toy.told("plot-rolled")[0].endswith("It jumps, but it comes out off course (2D 7).")


@pytest.mark.parametrize(("destroys", "mishap", "outcome"), [(False, 12, "Red"), (True, 11, "Red"), (True, 12, "Blue")])
def test_by_a_house_rule_the_worst_mishap_destroys_the_ship(destroys, mishap, outcome):
    jumper = {"ships": [{}], "goal": {"kind": "jump", "plotting": "stored"}}
    toy = Toy(jumper, {"ships": [{}]}, options={"mass_shadows_destroy": destroys})
    toy.plot(0)
    toy.dice.script(wild=2, astrogation=4, mishap=mishap)
    assert toy.play(2) == outcome


def test_a_miss_by_ten_starts_the_plot_again():
    toy = plotting(plotting="stored")
    toy.dice.script(wild=[2, 5], astrogation=[3, 12])
    toy.play(3)
    assert toy.ships[0].fate == PRESENT
    toy.play()
    assert toy.ships[0].fate == ESCAPED


def test_rushing_doubles_the_whole_difficulty():
    blind = SKIFF | {"hyperdrive": {"class": 1, "nav_computer": False}}
    toy = plotting({"ship": blind, "condition": {"damage": 33}}, plotting="rushed")
    toy.dice.script(wild=2, astrogation=2)
    toy.play()
    assert "needs 110 (15 +30 no nav computer +10 heavy damage, doubled for rushing)" in toy.told("plot-rolled")[0]


@pytest.mark.parametrize(("lost", "added"), [(0.09, 0), (1 - 0.9, 5), (0.32, 5), (1 / 3, 10)])
def test_a_tenth_of_the_hull_is_light_damage_and_a_third_heavy(lost, added):
    assert sum(value for _, value in hyperspace.hindrances(True, lost)) == added
