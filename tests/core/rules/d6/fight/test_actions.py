"""Multiple actions, the order of play, and angling shields."""

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.ship import DODGE, FULL_DODGE
from support.d6 import Table, fighter, gun, modifiers, ship


def flies_fires_and_dodges(build, speed):
    table = Table(build("A", gun(), speed=speed), build("B", gun(), at=(0, 20)), usual=1)
    table.order("A", fire=[[table.shot("A", "B")]], dodge=DODGE).fire("B", "A").play()
    return [modifiers(table.last(kind, "A")).get("multiple actions") for kind in ("attack", "dodge")]


def test_a_lone_pilot_who_flies_fires_and_dodges_is_at_minus_2d():
    assert flies_fires_and_dodges(fighter, "cruising") == ["−2D", "−2D"]


def test_a_cautious_move_is_a_free_action():
    assert flies_fires_and_dodges(fighter, "cautious") == ["−1D", "−1D"]


def test_on_a_capital_ship_only_the_helm_pays_for_moving_and_dodging():
    assert flies_fires_and_dodges(ship, "cruising") == [None, "−1D"]


def test_everyones_first_action_comes_before_anyones_second_and_sides_take_turns():
    table = Table([ship("A", gun()), ship("C", gun(), at=(2, 0))], ship("B", gun(), at=(0, 20)), usual=1)
    table.order("A", fire=[[table.shot("A", "B")]] * 2).fire("C", "B").fire("B", "A").play()
    shots = [(each["ship"], modifiers(each).get("multiple actions")) for each in table.events("attack")]
    assert shots == [("A", "−1D"), ("B", None), ("C", None), ("A", "−1D")]


@pytest.mark.parametrize(("fires_first", "distance"), [(False, 14), (True, 20)])
def test_a_pilot_may_fire_before_or_after_moving(fires_first, distance):
    table = Table(fighter("A", gun(), speed="cruising"), fighter("B", at=(0, 20)), usual=1)
    table.order("A", fire=[[table.shot("A", "B")]], fires_first=fires_first).play()
    assert (table.last("attack")["range"], table["A"].y) == (distance, 6)


@pytest.mark.parametrize(
    ("speed", "declared", "reason"),
    [
        ("all-out", {"fire": [[]]}, "all-out"),
        ("all-out", {"dodge": DODGE}, "all-out"),
        ("all-out", {"shields": AngleShields(3, 0, 0, 0)}, "all-out"),
        ("cruising", {"dodge": FULL_DODGE}, "only action"),
        ("cautious", {"dodge": FULL_DODGE, "fire": [[]]}, "only action"),
        ("stop", {"dodge": DODGE}, "under way"),
        ("stop", {"shields": AngleShields(3, 3, 0, 0)}, "shield dice"),
        ("stop", {"shields": AngleShields(6, -3, 0, 0)}, "shield dice"),
    ],
)
def test_an_illegal_declaration_is_refused_with_its_reason(speed, declared, reason):
    with pytest.raises(IllegalOrder, match=reason):
        Table(ship("A", speed=speed, shields="1D")).order("A", **declared).play()


def angled(body):
    return [body.shield_on(arc) for arc in range(4)]


@pytest.mark.parametrize(
    ("setting", "needed"), [((0, 12, 0, 0), 10), ((6, 0, 6, 0), 15), ((3, 3, 0, 6), 20), ((3, 3, 3, 3), 25)]
)
def test_covering_more_arcs_is_harder_and_a_failure_keeps_the_old_setting(setting, needed):
    table = Table(ship("A", shields="4D", crew={"shields": "5D"}))
    table.order("A", shields=AngleShields(*setting)).script(shields=needed - 1).play()
    assert angled(table["A"]) == [12, 0, 0, 0]
    table.order("A", shields=AngleShields(*setting)).script(shields=needed).play()
    assert angled(table["A"]) == list(setting)


def test_an_encounter_deals_the_starting_shields_round_the_arcs_it_names():
    assert angled(Table(ship("A", shields="2D+2", placed={"shields": "right/left"}))["A"]) == [0, 5, 0, 3]
