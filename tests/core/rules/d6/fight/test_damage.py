"""The damage tables, ion cannons, tractor beams and the ways out of a fight."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT, IllegalOrder
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.ship import DODGE
from keelwright.rules.d6.fight.tables import ALL_OUT, CAUTIOUS, CRUISING, HEAVY, HIGH, LIGHT, NO_EFFECT, SEVERE, STOP
from keelwright.rules.d6.model.terms import result_key
from support.d6 import Table, gun, modifiers, ship

MARGIN = {"shields": 0, "light": 4, "heavy": 9, "severe": 13}


def duel(kind="gun", distance=10, **keys):
    guns = (gun("Turbolaser", arc="3 front, 2 left"), gun("Flak"))
    target = ship("B", *guns, at=(0, distance), facing=180, **keys)
    return Table(ship("A", gun(kind=kind, damage="6D")), target)


def hit(table, by, /, **rolls):
    """A beats B's hull roll by so much, or by enough for the result named."""
    return table.fire("A", "B").script(gunnery=30, damage=12 + MARGIN.get(by, by), hull=12, **rolls).play()


@pytest.mark.parametrize(
    ("margin", "result"), [(-1, -1), (0, 0), (3, 0), (4, 1), (8, 1), (9, 2), (12, 2), (13, 3), (15, 3), (16, 4)]
)
def test_the_margin_picks_the_result(margin, result):
    table = duel(shields="1D")
    table.dice.usual["table"] = lambda *_: 4
    assert hit(table, margin).last("resist")["result"] == result_key(result)
    assert table["B"].fate == (DESTROYED if margin == 16 else PRESENT)


def test_a_near_thing_blows_a_die_of_shields_from_the_struck_arc_or_ionizes_a_control():
    table = hit(duel(shields="2D", placed={"shields": "front/rear"}), "shields")
    assert (table["B"].front_shield, table["B"].rear_shield, table["B"].worst_damage) == (0, 3, NO_EFFECT)
    assert hit(table, "shields")["B"].shields == 0
    assert hit(table, "shields")["B"].ionized == 1


@pytest.mark.parametrize(
    ("result", "row", "keys", "state", "value"),
    [
        ("light", 1, {}, "maneuverability", 3),
        ("light", 1, {"maneuverability": "0D"}, "lost_moves", 1),
        ("light", 4, {}, "plots_slowly", True),
        ("light", 5, {"shields": "3D"}, "shields", 6),
        ("light", 5, {}, "ionized", 1),
        ("light", 6, {}, "lost_moves", 1),
        ("heavy", 1, {}, "maneuverability", 0),
        ("heavy", 1, {"maneuverability": "0D"}, "lost_moves", 2),
        ("heavy", 4, {}, "astrogation_penalty", 10),
        ("heavy", 5, {"shields": "3D"}, "shields", 3),
        ("heavy", 5, {}, "ionized", 2),
        ("heavy", 6, {}, "lost_moves", 2),
        ("severe", 1, {}, "fate", DISABLED),
        ("severe", 3, {"hyperdrive": {"class": 1, "backup": 9}}, "has_hyperdrive", False),
        ("severe", 4, {}, "reach", -1),
        ("severe", 6, {}, "fate", DESTROYED),
    ],
)
def test_each_row_of_the_tables(result, row, keys, state, value):
    assert getattr(hit(duel(**keys), result, table=row)["B"], state) == value


@pytest.mark.parametrize(
    ("result", "row", "left", "offline"),
    [("light", 2, 1, 0), ("light", 3, 1, 1), ("heavy", 2, 0, 2), ("heavy", 3, 0, 0)],
)
def test_light_damage_takes_one_gun_and_heavy_all_of_its_type_in_its_arc(result, row, left, offline):
    banks = hit(duel(), result, table=row, weapon=4)["B"].banks
    assert [(bank.guns, bank.offline) for bank in banks] == [(3, 0), (left, offline), (1, 0)]


@pytest.mark.parametrize(
    ("first", "second", "worst"),
    [("light", "light", LIGHT), ("light", "heavy", HEAVY), ("heavy", "light", SEVERE), ("heavy", "severe", SEVERE)],
)
def test_light_hits_do_not_add_up_but_any_hit_after_a_heavy_one_is_severe(first, second, worst):
    assert hit(hit(duel(), first, table=4), second, table=4)["B"].worst_damage == worst


def test_severe_and_then_light_is_destroyed():
    assert hit(hit(duel(), "severe", table=3), "light")["B"].fate == DESTROYED


def test_lost_moves_add_up_to_dead_in_space_or_destroyed():
    table = duel()
    assert [hit(table, "light", table=6)["B"].top_speed(1) for _ in range(3)] == [HIGH, CRUISING, CAUTIOUS]
    assert hit(table, "heavy", table=6)["B"].fate == DESTROYED
    table = hit(hit(duel(), "light", table=6), "light", table=6)
    assert hit(table, "heavy", table=6)["B"].fate == DISABLED


def test_a_ship_that_loses_its_speed_slows_with_no_roll():
    table = hit(duel(speed="all-out"), "heavy", table=6)
    assert (table["B"].speed, table["B"].moved) == (CRUISING, 6)


@pytest.mark.parametrize("row", [2, 5])
def test_a_generator_explodes_or_the_ship_breaks_up_in_1d_rounds(row):
    table = hit(duel(), "severe", table=row, countdown=2)
    assert [table.play()["B"].fate for _ in range(2)] == [PRESENT, DESTROYED]


def test_shutting_the_generator_down_saves_the_ship_but_ends_its_fight():
    table = hit(duel(), "severe", table=2, countdown=1)
    table.orders.shutting_down.add("B")
    assert table.play()["B"].fate == DISABLED


def test_a_winner_that_is_breaking_up_only_draws():
    table = hit(duel(), "severe", table=5, countdown=3)
    table.fire("B", "A").script(gunnery=30, damage=30, hull=4).play()
    assert (table.fight.play(), table.fight.round) == (2, 4)


@pytest.mark.parametrize(("margin", "ionized"), [(-1, 0), (0, 1), (4, 2), (9, 3), (13, 4)])
def test_ion_cannons_ignore_shields_and_ionize_controls(margin, ionized):
    table = hit(duel("ion", shields="3D", maneuverability="5D"), margin)
    assert (modifiers(table.last("resist")), table["B"].ionized) == ({"hull": "+4D"}, ionized)
    assert table["B"].can_act(2)


def test_an_ionized_control_costs_1d_of_four_things_this_round_and_next():
    attacker = ship("A", gun(kind="ion"), gun())
    table = Table(attacker, ship("B", gun(), at=(0, 10), facing=180, shields="2D", speed="cautious"), usual=3)
    table.fire("A", "B").script(damage=12).play()
    table.fire("A", "B", bank=1).order("B", dodge=DODGE, fire=[[table.shot("B", "A")]]).script(hull=[30, 24]).play()
    rolls = [table.last("dodge"), table.last("resist", "B"), table.last("attack", "B"), table.last("damage")]
    assert [modifiers(each)["ionized"] for each in rolls] == ["−1D"] * 4
    assert table.play()["B"].ionized == 0


@pytest.mark.parametrize(("maneuverability", "margin"), [("2D", 4), ("0D", 0), ("9D", 16)])
def test_dead_controls_keep_course_and_speed_for_two_rounds(maneuverability, margin):
    table = hit(duel("ion", 20, maneuverability=maneuverability, speed="cruising", shields="1D"), margin)
    table.order("B", CAUTIOUS, shields=AngleShields(0, 3, 0, 0), fire=[[table.shot("B", "A")]]).play(2)
    assert (table["B"].y, table["B"].front_shield, table.events("attack", "B")) == (pytest.approx(2), 3, [])
    assert table["B"].can_act(4)


def test_dead_controls_drop_the_shields():
    table = Table(ship("A", gun(kind="ion"), gun()), ship("B", at=(0, 10), facing=180, shields="6D"), usual=3)
    table.order("A", fire=[[table.shot("A", "B"), table.shot("A", "B", bank=1)]]).script(damage=[16, 5]).play()
    assert modifiers(table.last("resist")) == {"hull": "+4D"}


def test_a_ship_whose_controls_stay_dead_for_five_rounds_surrenders():
    table = duel("ion")
    assert [hit(table, 16)["B"].fate for _ in range(5)] == [PRESENT] * 4 + [DISABLED]


@pytest.mark.parametrize(("margin", "pulled"), [(0, 0), (4, 1), (9, 2), (13, 3), (16, 4)])
def test_a_tractor_beam_stops_its_target_and_pulls_it_in(margin, pulled):
    table = hit(duel("tractor", speed="cruising", shields="2D"), margin)
    assert (table["B"].y, table["B"].speed, modifiers(table.last("resist"))) == (10 - pulled, STOP, {"hull": "+4D"})


def test_the_beam_rolls_again_each_round_and_a_higher_hull_roll_breaks_free():
    table = hit(duel("tractor"), 4).script(damage=16, hull=12).play()
    assert table["B"].y == 8
    assert table.order("B", CAUTIOUS).script(damage=11, hull=12).play()["B"].y == pytest.approx(5)


def test_a_held_ship_cannot_get_under_way():
    with pytest.raises(IllegalOrder, match="cannot give that speed"):
        hit(duel("tractor"), 0).order("B", CAUTIOUS).script(damage=12, hull=12).play()


def test_a_ship_held_alongside_for_five_rounds_surrenders():
    table = hit(duel("tractor", 3), 16).script(damage=[20] * 4, hull=[12] * 4).play(4)
    assert (table["B"].y, table["B"].fate) == (1, DISABLED)


def test_a_withdrawing_ship_gets_away_once_it_is_out_of_reach():
    table = Table(ship("A", gun()), ship("B", at=(0, 15), speed="cruising"))
    assert [table.order("B", withdrawing=True).play()["B"].fate for _ in range(2)] == [PRESENT, ESCAPED]


def test_a_faster_enemy_keeps_up_the_chase_for_two_of_its_longest_moves():
    table = Table(ship("A", gun(), space=7), ship("B", at=(0, 40), speed="all-out"), usual=6)
    assert [table.order("B", ALL_OUT, withdrawing=True).play()["B"].fate for _ in range(2)] == [PRESENT, ESCAPED]


@pytest.mark.parametrize(("is_damaged", "rounds"), [(False, 12), (True, 24)])
def test_a_hyperdrive_takes_it_out_after_a_minute_of_plotting_or_two(is_damaged, rounds):
    table = duel(hyperdrive={"class": 2})
    if is_damaged:
        hit(table, "light", table=4)
    assert table.order("B", withdrawing=True).play(rounds - 1)["B"].fate == PRESENT
    assert table.script(astrogation=15, mishap=[7] * is_damaged).play()["B"].fate == ESCAPED


def test_any_chase_is_given_up_after_three_minutes():
    table = Table(ship("A", gun(range="3/50/500")), ship("B", at=(0, 15), speed="cautious"))
    assert table.order("B", withdrawing=True).play(35)["B"].fate == PRESENT
    assert table.play()["B"].fate == ESCAPED
