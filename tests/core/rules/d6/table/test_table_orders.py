"""Each order that a GM can give at the table."""

import pytest

from keelwright.engine.fight.base import DISABLED
from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput
from keelwright.exchange.starters import starter_encounters
from keelwright.play.stops import Asking
from keelwright.rules import rule_set
from keelwright.rules.d6.fight.tables import STOP
from support.d6 import ByHand, fighter, gun, modifiers, place, ship
from support.table import begin, lines

GUNNER = ship("Foe", gun(), at=(0, 10), facing=180, placed={"tactics": "hold"})


def test_a_declaration_shows_its_cost_and_the_chance_of_its_rolls():
    table = ByHand(fighter("Ours", gun(), speed="cautious"))
    assert table.preview("declare", "act", speed="high", shots=2, dodge=True).text == (
        "High speed, 6 to 12 units. 4 actions, at −3D. Changing 2 speeds: 3D against Moderate 15, 9%. "
        "Holding course: 3D against Very Easy 5, 98%. It dodges with 3D."
    )


def test_what_cannot_be_declared_says_why():
    table = ByHand(ship("Ours", gun(), speed="high"))
    assert "a full dodge is the only action" in table.asked("declare")["full-dodge"].why_not
    with pytest.raises(BadInput, match="no other action at all-out speed"):
        table.give("declare", "act", speed="all-out", shots=1)


def test_a_full_dodge_breaking_off_and_a_jump_can_be_ordered_together():
    table = ByHand(ship("Ours", hyperdrive={"class": 1}), GUNNER)
    table.give("declare", "full-dodge", withdrawing=True, plots_jump=True).finish_round()
    assert (table.events("dodge")[0]["full"], table.ship.is_leaving(), table.ship.rounds_plotted) == (True, True, 1)


def test_a_ship_may_break_off_without_plotting():
    table = ByHand(ship("Ours", hyperdrive={"class": 1})).give("declare", "act", withdrawing=True)
    assert table.events("withdraw") and not table.events("plot-begun")


@pytest.mark.parametrize(
    ("order", "blanks", "maneuver", "end"),
    [
        ("straight", {"units": 4}, "none", (0, 4, 0)),
        ("turn", {"heading": 45}, "gentle-turn", (2.2, 5.4, 45)),
        ("turn", {"heading": 270}, "sharp-turn", (-3.8, 3.8, 270)),
        ("slide", {"degrees": -45}, "slide", (-4, 4, 0)),
        ("bootlegger", {"heading": 180}, "bootlegger", (1.9, 0, 180)),
        ("rotation", {"heading": 120}, "rotation", (0, 6, 120)),
    ],
)
def test_each_maneuver_ends_where_its_preview_said(order, blanks, maneuver, end):
    table = ByHand(ship("Ours", speed="cruising", crew={"piloting": "30D"}))
    preview = table.preview("helm", order, **blanks)
    table.give("helm", order, **blanks)
    assert (table.events("helm")[-1]["maneuver"], place(table.ship)) == (maneuver, end)
    assert (*preview.track[-1], preview.facing) == pytest.approx(
        (table.ship.x, table.ship.y, table.ship.facing_degrees())
    )


def test_a_turn_is_previewed_with_its_roll_and_refused_past_90_degrees():
    table = ByHand(ship("Ours", speed="high"), terrain="easy")
    assert table.preview("helm", "turn", heading=90, climb=1).text == (
        "“Ahead full, hard to starboard, 90°, climb”: 6D against Difficult 20, 64%. Then Foe is 8 units aft to port."
    )
    with pytest.raises(BadInput, match="91° to starboard, and more than 90° takes a bootlegger"):
        table.give("helm", "turn", heading=91)


def test_a_hard_maneuver_at_cautious_speed_needs_an_action_kept_for_it():
    assert "cannot turn" in ByHand(ship("Ours", speed="cautious"), terrain="moderate").preview("declare", "act").text
    table = ByHand(ship("Ours", speed="cautious"))
    assert "no action was declared" in table.asked("helm")["bootlegger"].why_not
    assert table.finish_round().give("declare", "act", maneuvers=True).asked("helm")["bootlegger"].why_not == ""


def test_thrusters_turn_a_stopped_ship_and_then_move_it():
    table = ByHand(ship("Ours")).give("helm", "thrusters", heading=90, units=2, way="left")
    assert (place(table.ship), table.ship.speed) == ((0, 2, 90), STOP)


def test_shields_go_to_one_arc_or_are_split_to_the_pip():
    table = ByHand(ship("Ours", shields="2D+1", crew={"shields": "20D"}))
    table.give("declare", "act", shields=True).give("shields", "one-arc", arc="rear").finish_round()
    assert table.ship.rear_shield == 7
    table.give("declare", "act", shields=True)
    with pytest.raises(BadInput, match=r"that is 3D of shield dice, and it has 2D\+1"):
        table.give("shields", "split", left=2)
    assert "against Moderate 15" in table.preview("shields", "split", rear=5, left=2).text
    assert table.give("shields", "split", rear=5, left=2).events("shields")[-1]["setting"] == {
        "rear": "1D+2",
        "left": "0D+2",
    }


def test_shields_that_the_gm_declared_are_asked_about_even_if_the_captain_would_leave_them():
    table = ByHand(ship("Ours", shields="2D"))
    table.session.pace = Weight.ROUTINE
    table.give("declare", "act", shields=True).asked("shields")
    assert (table.session.stop.prompt.proposed, table.session.rounds_over) == ("leave", 0)


def test_a_crew_splits_one_systems_guns_among_targets_and_combines_some():
    foes = ship("Foe", at=(0, 10), hull="20D"), fighter("Gnat", at=(2, 0), hull="30D")
    table = ByHand(ship("Ours", gun(count=5)), *foes).give("declare", "act", shots=1)
    rows = [{"bank": 0, "guns": 3, "target": 1, "together": 3}, {"bank": 0, "guns": 2, "target": 2, "together": 1}]
    assert table.preview("fire", "fire", shots=rows).text.splitlines() == [
        "3 × Laser at Foe, medium range: 7D against 15, 99% to hit; 6D damage.",
        "2 × Laser at Gnat, short range, 2 attacks: 6D against 10 + 6D of scale, about 10% to hit; 11D damage.",
    ]
    table.give("fire", "fire", shots=rows)
    assert [(each["target"], each["guns"]) for each in table.events("attack")] == [("Foe", 3), ("Gnat", 1), ("Gnat", 1)]


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ([{"target": 2}], r"Aft is to the rear, out of arc for Laser \(front\)"),
        ([{"target": 3}], r"Far is out of range at 40 units, and Laser \(front\) reaches 25"),
        ([{"guns": 2}, {"guns": 1}], r"Laser \(front\) can fire 2, not 3"),
    ],
)
def test_an_illegal_shot_says_why(rows, why):
    foes = ship("Foe", at=(0, 10)), ship("Aft", at=(0, -12)), ship("Far", at=(0, 40))
    table = ByHand(ship("Ours", gun(count=2, arc="front")), *foes).give("declare", "act", shots=1)
    with pytest.raises(BadInput, match=why):
        table.give("fire", "fire", shots=rows)


def test_a_lone_pilot_picks_a_weapon_for_each_shot_and_may_fire_before_moving():
    table = ByHand(fighter("Ours", gun(), gun("Torpedo", kind="missile", ammo=1), speed="cruising"))
    table.give("declare", "act", shots=2, fires_first=True).give("fire", "fire", bank=1)
    assert table.asked("fire")["fire"].blanks[0].options == [(0, "Laser (turret)")]
    table.give("fire", "hold")
    assert ([each["weapon"] for each in table.events("attack")], table.session.stop.key) == (["Torpedo"], "helm 0")


def test_a_dodge_is_offered_before_the_attack_is_rolled_and_costs_an_action():
    table = ByHand(ship("Ours", speed="cruising", hull="20D"), GUNNER)
    assert table.preview("dodge", "steady").text.startswith("Laser: 6D against 1")
    assert table.preview("dodge", "dodge").text.startswith("Laser: 6D against a dodge of 5D, about ")
    assert table.events("attack") == []
    table.give("dodge", "dodge")
    assert modifiers(table.events("dodge")[0])["multiple actions"] == "−1D"
    assert table.events("attack")[0]["difficulty"]["range"] == 0
    assert "Ours adds a dodge to its actions, which leaves its pilot at −1D." in lines(table.session)


@pytest.mark.parametrize("keys", [{"speed": "stop"}, {"speed": "cruising", "crew": {"piloting": "1D"}}])
def test_a_dodge_that_is_impossible_or_would_not_help_costs_no_key(keys):
    table = ByHand(ship("Ours", hull="20D", **keys), GUNNER)
    table.session.accept()
    table.finish_round()
    assert table.events("attack")
    assert "dodge 0" not in [each.question for each in table.session.record.chapters[0].replies]


def test_an_overloading_generator_can_be_shut_down_early():
    table = ByHand(ship("Ours")).set(explodes_in=4).give("shut-down", "shut-down")
    assert (table.ship.fate, table.fight.round) == (DISABLED, 1)


@pytest.mark.parametrize("encounter", starter_encounters(rule_set("d6")), ids=lambda each: each.name)
def test_a_proposal_read_back_as_an_answer_is_the_same_order(encounter):
    def plain(order):
        if isinstance(order, list | tuple):
            return [each for part in order for each in plain(part)]
        if hasattr(order, "together"):
            return [order.bank.battery.number, order.guns, order.target.name, min(order.guns, order.together)]
        names = (
            "speed shots dodge angles_shields maneuvers fires_first withdrawing units degrees climb front right rear"
        )
        return [float(getattr(order, name)) for name in names.split() if hasattr(order, name)] or [order]

    session = begin(encounter, pace=Weight.IDLE)
    for _ in range(60):
        if isinstance(stop := session.stop, Asking) and stop.proposal:
            assert plain(stop.question.order(stop.prompt.proposal)) == pytest.approx(plain(stop.proposal), abs=0.5)
        if not session.is_over:
            session.accept()
