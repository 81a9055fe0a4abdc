"""What the GM sees at the table, and overrules."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT
from keelwright.play.outlook import outlook
from keelwright.rules.d6.fight.tables import CRUISING, SEVERE
from support.d6 import ByHand, fighter, gun, modifiers, ship
from support.table import countdowns, lines, reloaded, upcoming


def title(table):
    return outlook(table.session).roll


def volley(guns=1, foe=None, **options):
    """It stands at the first attack roll."""
    table = ByHand(ship("Ours", gun(count=guns)), foe or ship("Foe", at=(0, 10)), own_dice=[0, 1], **options)
    return table.give("declare", "act", shots=1).give("fire", "fire", shots=[{"guns": guns}])


def test_each_roll_says_whose_it_is_and_what_it_needs():
    table = volley(wild_die="drop-highest")
    assert title(table) == "Ours: Laser at Foe, 6D against 15 (the wild die; a 6 rolls again)"
    assert title(table.roll(4)).endswith("(the ordinary dice, without pips)")
    assert title(table.roll(20, 1)) == "Ours: damage to Foe, 5D (after a wild 1, the other dice one at a time)"
    assert title(table.roll(4, 4, 4, 4)).startswith("Foe: resisting, 4D against 13")
    assert title(table.roll(2, 5)) == "Foe: the damage table"


def test_a_jumps_dice_are_named_too():
    table = ByHand(ship("Ours", hyperdrive={"class": 1, "astrogation": "5D"}), own_dice=[0])
    table.give("declare", "act", plots_jump=True).set(jump__rounds__plotted=11).give("helm", "wait")
    assert title(table).startswith("Ours: astrogation, 5D against 15")


def test_modifiers_show_in_the_working():
    table = ByHand(ship("Ours", gun(), speed="high", crew={"gunnery": "20D", "piloting": "20D"}))
    table.set(gm_attack=4, gm_damage=-3, gm_piloting=2).set(1, gm_defence=-5, gm_hull=6)
    table.give("declare", "act", shots=1).give("fire", "fire")
    found = [modifiers(table.events(kind)[0])["GM"] for kind in ("attack", "damage", "helm-roll", "resist")]
    assert found == ["+1D+1", "−1D", "+2", "+2D"]
    assert any("against 5 (10 for short range − 5 GM)" in line for line in lines(table.session))


def test_shield_dice_are_taken_from_other_arcs_and_given_back_to_the_strongest():
    table = ByHand(ship("Ours", shields="3D"))

    def shields(**dials):
        return dict(table.umpire.gauges(table.set(**dials).fight, table.ship))["Shields"]

    assert shields(shields__rear=6) == "1D front, 2D rear"
    assert shields(shields=3) == "1D rear (of 3D)"
    assert shields(shields=9) == "3D rear"


def test_lost_moves_slow_a_ship_at_once_and_four_disable_it():
    table = ByHand(ship("Ours", speed="all-out"))
    table.asked("helm")
    assert table.set(lost_moves=2).ship.speed == CRUISING
    assert table.set(lost_moves=4).ship.fate == DISABLED


def test_a_wreck_that_is_brought_back_in_its_own_round_is_listed_once_and_fights_on():
    table = ByHand(ship("Ours", gun()))
    table.asked("declare")
    assert table.set(1, worst_damage=4).fight.roster[1].fate == DESTROYED
    foe = table.set(1, fate="present").finish_round().fight.roster[1]
    assert (foe.fate, foe.worst_damage, len(table.fight.ships), table.session.is_over) == (PRESENT, SEVERE, 2, False)


@pytest.mark.parametrize("rolled", [(), (30,), (30, 30), (30, 20, 15)], ids=["attack", "damage", "hull", "table"])
def test_a_target_taken_out_between_dice_stays_as_the_gm_left_it(rolled):
    table = volley(guns=3).roll(*rolled).set(1, fate="escaped")
    table.roll(table.session.stop.count * 6).finish_round()
    assert (table.fight.roster[1].fate, len(table.events("attack")), table.events("table")) == (ESCAPED, 1, [])


def test_guns_that_are_lost_in_mid_volley_stop_firing():
    table = volley(guns=3).set(guns__0=0).roll(6).finish_round()
    assert len(table.events("attack")) == 1


def test_a_ship_whose_controls_die_at_its_own_question_runs_on():
    table = ByHand(ship("Ours", gun(), speed="cruising"))
    table.asked("declare")
    assert table.set(controls_dead_until=2).session.stop.prompt.proposed == "wait"
    assert table.finish_round().events("drift")
    assert countdowns(table.session, 0) == ["controls dead for 1 round", "surrenders in 4 rounds"]


def test_actions_and_turns_are_counted_down():
    table = ByHand(fighter("Ours", gun(), speed="high", crew={"piloting": "20D"})).set(ionized_next=1)
    table.give("declare", "act", shots=2, dodge=True).asked("helm")
    assert table.umpire.clock(table.fight) == "action 1"
    assert countdowns(table.session, 0)[0] == "to come: move, 2 shots"
    assert upcoming(table.session)[0] == ("Now", "Ours moves")
    assert upcoming(table.session)[-1] == ("Action 2", "Ours to fire")
    table.give("fire", "hold").asked("fire")
    assert countdowns(table.session, 0) == [
        "to come: 1 shot",
        "dodge",
        "actions −3D",
        "strain check in 9 rounds",
        "ionized: −1D this round",
    ]


def test_a_tractor_hold_is_stored_and_the_gm_can_end_it():
    beam = gun("Beam", kind="tractor", damage="20D", fire_control="20D")
    table = ByHand(ship("Ours", beam), ship("Foe", at=(0, 20), hull="1D"))
    table.give("declare", "act", shots=1).give("fire", "fire").finish_round()
    table.session = reloaded(table.session)
    assert countdowns(table.session, 1) == ["held by Ours"]
    assert table.set(1, held=False).fight.roster[1].grip is None
