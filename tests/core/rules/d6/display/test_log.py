"""What the log says, to people and in JSON."""

import pytest

from keelwright.odds.story import tell
from keelwright.rules.d6.fight.orders import AngleShields, Thrusters
from keelwright.rules.d6.fight.ship import DODGE
from keelwright.rules.d6.fight.tables import STOP
from support import example
from support.d6 import Table, fighter, gun, ship


def test_events_give_die_codes_and_the_games_words_not_pips_and_numbers():
    table = Table(ship("A", gun(fire_control="2D+2"), shields="1D+1"), ship("B", at=(0, 10), speed="cautious"), usual=3)
    attack = table.fire("A", "B").play().last("attack")
    assert (attack["code"], attack["band"], attack["arc"]) == ("6D+2", "medium", "rear")
    assert attack["code_parts"] == [{"reason": "gunnery", "code": "+4D"}, {"reason": "fire control", "code": "+2D+2"}]
    assert (table.last("status", "A")["shields"], table.last("status", "B")["speed"]) == ({"front": "1D+1"}, "cautious")


def test_the_roll_and_its_modifiers_add_up_to_the_total():
    rolls = [event for event in tell(example("standoff"), 1).to_json()["events"] if "code" in event]
    assert {each["reason"] for event in rolls for each in event["modifiers"]} == {"wild die", "pips", "dropped"}
    assert all(event["roll"] + sum(each["value"] for each in event["modifiers"]) == event["total"] for event in rolls)


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (fighter, "a move, a dodge, angling shields and 2 shots at −4D"),
        (ship, "a move and a dodge at −1D; 2 shots from each gunner at −1D; shields as needed"),
    ],
)
def test_a_declaration_says_what_it_costs_whom(build, words):
    table = Table(build("A", gun(), speed="cruising", shields="1D"), usual=1)
    table.order("A", fire=[[], []], dodge=DODGE, shields=AngleShields(3, 0, 0, 0)).play()
    assert table.told("declare") == f"A declares {words}."


def test_a_ship_that_stops_to_use_its_thrusters_is_heard_to_stop():
    table = Table(ship("A", speed="cautious")).order("A", STOP, move=Thrusters(0, 1)).play()
    assert table.told("helm") == "A: “All stop”."


@pytest.mark.parametrize(("shields", "words"), [("1D", "2: shields blown."), ("0D", "2, with no shields to blow.")])
def test_only_shields_that_are_there_are_blown(shields, words):
    table = Table(ship("A", gun()), ship("B", at=(0, 10), shields=shields)).fire("A", "B")
    assert table.script(gunnery=20, damage=12, hull=10).play().told("resist").endswith(words)
