"""Each order and overrule at the table, with the dice typed in."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT
from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_encounter
from keelwright.play.outlook import outlook
from keelwright.play.stops import Asking, Rolling
from support.mdc import gun, launcher, modifiers, ship
from support.table import begin, countdowns, lines, reloaded, upcoming

A, B, C = range(3)
VARIABLE = {"kind": "variable", "points": 100}
ENGINES = [{"name": "Engines", "role": "engines"}]


class Game:
    """A, at the origin, wins initiative over B, 5 miles ahead, and C, 6 miles to its left. Every ship is passive."""

    def __init__(self, *weapons, tactics="passive", b=None, **a):
        ours = [ship("A", *(weapons or [gun(count=4, rate=4)]), initiative=50, **a)]
        b = dict(b or {})
        theirs = [
            ship("B", *b.pop("weapons", ()), at=(5, 0), facing=270, initiative=25, **b),
            ship("C", at=(0, 6), facing=180),
        ]
        sides = [{"ships": ours, "tactics": tactics}, {"ships": theirs, "tactics": "passive"}]
        self.session = begin(read_encounter({"sides": sides}), own_dice={0, 1}, pace=Weight.IDLE)

    def __getitem__(self, place):
        return self.session.table.fight.roster[place]

    def to(self, kind, place=A, second=None):
        while not (self.session.stop.key == f"{kind} {place}" and second in (None, self.session.table.fight.second)):
            assert self.session.table.fight.round < 4
            self.session.accept()
        return self

    def give(self, order, **blanks):
        self.session.answer({"order": order, **blanks})
        return self

    def roll(self, *totals):
        """Any dodge that is offered is let go."""
        for total in totals:
            while not isinstance(self.session.stop, Rolling):
                self.session.accept()
            self.session.roll(str(total))
        return self

    def set(self, place, key, value):
        self.session.overrule((place, key, value))
        return self

    def preview(self, order, **blanks):
        return self.session.preview({"order": order, **blanks})

    def refuses(self, why, order, **blanks):
        before = self.session.record
        with pytest.raises(BadInput, match=why):
            self.give(order, **blanks)
        assert self.session.record == before

    def events(self, kind):
        return [each.event for each in self.session.told if each.event.kind == kind]

    def ask_umpire(self, what, *more):
        return getattr(self.session.table.umpire, what)(self.session.table.fight, *more)


def shot(target, count=1, guns="0.0", called=None):
    return {"guns": guns, "count": count, "target": target, "called": called}


def test_a_systems_guns_are_split_among_targets_and_each_volley_rolls_apart():
    game = Game().to("guns", second=3).give("fire", shots=[shot(B, 3), shot(C)]).roll(10, 2)
    game.session.accept()
    assert outlook(game.session).roll == "A: strike with 1 × Laser at C"
    game.roll(7)
    assert (game[B].hull, game[C].hull) == (9_940, 10_000)


def test_guns_fired_early_follow_the_row_below():
    game = Game().to("guns")
    preview = game.preview("fire", shots=[shot(B, 3)])
    assert preview.text == "3 × Laser at B: 65% to hit, about 105 M.D.; again on seconds 4, 8, 12."
    assert preview.aims == [(5, 0)]
    game.give("fire", shots=[shot(B, 3)]).roll(1).to("free action", second=3)
    (now, due_now), (then, due_then) = upcoming(game.session)
    assert (now, due_now) == ("Second 3", "A (1 × Laser) · A, B, C (action)")
    assert (then, due_then) == ("Second 4", "A (3 × Laser)")


def test_a_called_shot_is_named_and_priced():
    game = Game(b={"locations": ENGINES}).to("guns")
    assert "65% to hit (45% on Engines)" in game.preview("all", target=B, called="Engines").text
    game.refuses("C has no Engines", "all", target=C, called="Engines")
    game.give("all", target=B, called="Engines").roll(12, 3)
    assert not game[B].can_maneuver()


@pytest.mark.parametrize(
    ("shots", "why"),
    [
        ([shot(C, guns="1.0")], "C is to the left, out of arc"),
        ([shot(C)], "C is out of range of Short: 6 miles, and it reaches 5"),
        ([shot(B, 2), shot(B)], "not due: 0 more of Short"),
        ([shot(B), shot(B, called="Engines")], "cannot be split"),
        ([shot(B, guns="1.0", called="Engines")], "missiles cannot be called"),
    ],
)
def test_an_illegal_shot_says_why_before_and_when_it_is_given(shots, why):
    game = Game(gun("Short", count=2, range=5), launcher(arc="front"), b={"locations": ENGINES}).to("guns")
    with pytest.raises(BadInput, match=why):
        game.preview("fire", shots=shots)
    game.refuses(why, "fire", shots=shots)


def incoming_missiles():
    game = Game(b={"weapons": [launcher(speed=15)]}).to("guns", B).give("all", target=A)
    return game.to("guns", second=3)


def test_missiles_show_their_fuel_and_can_be_shot_down():
    game = incoming_missiles()
    assert "4 missiles at A: 3 mi to go, fuel for 98 mi" in countdowns(game.session, B)
    assert "4 missiles inbound, 3 mi" in countdowns(game.session, A)
    game.give("fire", shots=[shot("volley 0")]).roll(10, 30, 2)
    assert reloaded(game.session).table.fight.salvos[0].missiles == 1


def test_missiles_that_the_gm_takes_away_at_the_blast_roll_are_simply_gone():
    game = incoming_missiles().give("fire", shots=[shot("volley 0")]).roll(10).set(B, "missiles 0", 0).roll(100)
    assert (game[A].inbound, game.events("shot-down")) == ([], [])


def test_a_dodge_is_offered_before_the_strike_roll_with_its_cost_and_chance():
    game = Game(b={"combat_actions": 1, "dodge": 5}).to("guns", second=3).give("all", target=B)
    assert game.session.stop.prompt.title == "B: dodge A’s fire?"
    # 13 strike rolls hit, from 8 to 20, and 13 + 12 + ... + 1 dodge rolls reach them.
    assert game.preview("dodge").text.splitlines() == [
        f"{91 / 260:.0%} to dodge d100% of a hit by Laser.",
        "It costs its action at second 8.",
    ]
    game.give("dodge").roll(10, 10, 50, 1)
    assert game[B].hull == 9_980
    game.to("guns", second=6).give("all", target=B).give("dodge").roll(1)
    assert countdowns(game.session, B) == ["next melee’s first action borrowed"]


def test_a_ship_whose_engines_the_gm_takes_cannot_dodge_after_all():
    game = Game(b={"locations": ENGINES}).to("guns").give("all", target=B).set(B, "working 0", 0)
    game.refuses("no thrust", "dodge")


def test_thrust_is_previewed_as_it_is_flown():
    game = Game().to("free action")
    preview = game.preview("thrust", thrust=6, toward=0)
    game.give("thrust", thrust=6, toward=0).to("free action", second=1).to("free action", second=0)
    assert preview.track[-1] == (game[A].x, game[A].y) == pytest.approx((0, 3.2))
    game.refuses("Thrust must be from 0 to 6", "thrust", thrust=7)


@pytest.mark.parametrize("tactics", ["balanced", "hold"])
def test_the_gms_thrust_stands_for_the_melee(tactics):
    game = Game(tactics=tactics).to("free action", second=1).give("thrust", thrust=6, toward=180, leaving=True)
    game.session.accept(Weight.ROUND)
    assert (game[A].thrust_y, len(game.events("thrust"))) == (pytest.approx(-6), 1)
    assert "A breaks off." in lines(game.session)


def test_the_captain_follows_the_gms_choice_of_target():
    game = Game(tactics="balanced").to("free action").give("target", target=C).to("guns")
    assert {row["target"] for row in game.session.stop.prompt.proposal["shots"]} == {C}
    game.give("all", target=B).roll(1).to("guns", second=4)
    assert {row["target"] for row in game.session.stop.prompt.proposal["shots"]} == {B}


def test_an_overrule_does_not_make_the_captain_forget_to_steer():
    game = Game(tactics="balanced").to("free action", second=1)
    assert game.set(B, "hull", 9_000).session.stop.prompt.proposed == "thrust"


def test_evading_counts_down_and_can_be_stopped():
    game = Game().to("combat action", second=3)
    game.refuses("it is not evading", "stop evading")
    game.give("evade").roll(2)
    assert "evading until melee 3, second 3" in countdowns(game.session, A)
    assert game.to("combat action").give("stop evading")[A].evades_until == 0


def test_rotating_and_rolling():
    game = Game(gun(arc="left")).to("combat action")
    assert game.preview("present", face=3, target=B).text == "Its left to B: 525 M.D. a melee in arc and range."
    assert game.give("present", face=3, target=B)[A].facing_degrees() == pytest.approx(180)
    assert game.to("combat action").give("rotate", facing=45)[A].facing_degrees() == pytest.approx(45)
    assert game.to("combat action").give("roll", quarters=2)[A].roll == 2


def test_shield_points_must_add_up():
    game = Game(shields=VARIABLE).to("combat action")
    game.refuses("the 600 that are left: 50 too many", "shields", front=150)
    assert game.give("shields", front=150, rear=50)[A].shields == [150, 100, 50, 100, 100, 100]
    assert game.to("combat action").give("mass shields", face=3)[A].shields == [0, 0, 0, 600, 0, 0]


def test_ecm_and_jumps_need_the_equipment():
    game = Game().to("combat action")
    for order, why in (("ecm", "no ECM"), ("jump", "no working hyperdrive"), ("shields", "not variable")):
        game.refuses(why, order)
    game = (
        Game(ecm=2, hyperdrive={"class": 1}).to("combat action").give("ecm").to("combat action").give("jump", course=2)
    )
    assert (game[A].ecm_on, game[A].rounds_plotted) == (True, 0)
    assert "A starts to plot a jump, which takes 1 melee." in lines(game.session)
    while not (isinstance(game.session.stop, Rolling) and game.session.stop.purpose == "astrogation"):
        game.session.accept()
    assert (game.ask_umpire("clock"), outlook(game.session).roll) == (
        "end of the melee",
        "A: astrogation",
    )


def test_the_gms_modifiers_show_in_the_working():
    game = Game().set(A, "gm_strike", 2).set(B, "gm_to_be_struck", 1).set(B, "gm_dodge", 3).set(C, "gm_initiative", -1)
    game.to("guns").give("all", target=B).give("dodge").roll(5, 2)
    assert game.events("strike")[0].working() == "d20 5 +1 GM +2 GM = 8"
    assert modifiers(game.events("dodge")[0]) == {"emergency": -5, "GM": 3}
    assert modifiers(game.events("initiative")[2]) == {"GM": -1}


@pytest.mark.parametrize(("hull", "fate"), [(1, PRESENT), (0, DISABLED), (-2_000, DESTROYED)])
def test_a_ship_left_with_no_main_body_is_out(hull, fate):
    assert Game().set(B, "hull", hull)[B].fate == fate


@pytest.mark.parametrize("rolls", [(), (15,)])
def test_a_target_taken_out_in_mid_volley_takes_no_more_harm(rolls):
    game = Game().to("guns").give("all", target=B).give("take").roll(*rolls).set(B, "fate", "escaped")
    game.session.roll("6" if rolls else "15")
    assert (game[B].hull, isinstance(game.session.stop, Asking)) == (10_000, True)


def test_a_launcher_that_the_gm_reloads_fires_in_that_melee():
    game = Game(launcher(rate=1)).set(A, "ammo 0", 0).to("free action", second=2).set(A, "ammo 0", 4)
    assert game.to("guns").ask_umpire("clock") == "second 8"
    assert game.session.table.fight.round == 1


def test_a_slow_gun_counts_down_until_the_gm_readies_it():
    game = Game(gun(rate="1/3")).to("guns").give("all", target=B).roll(1)
    assert "1 × Laser ready in melee 4" in countdowns(game.session, A)
    assert game.set(A, "recharging 0", False).to("guns").ask_umpire("clock") == "second 8"


def test_a_wreck_brought_back_has_only_the_actions_still_to_come():
    game = Game().to("free action", second=1).set(B, "hull", 0).to("guns", second=13).set(B, "fate", "present")
    game.give("all", target=B).give("dodge")
    assert (game[B].hull, game[B].has_borrowed) == (1, True)


def questions_about_guns(game):
    asked = 0
    while game.session.rounds_over < 1:
        game.session.accept()
        asked += game.session.stop.key == f"guns {A}"
    return asked


def test_guns_that_can_hit_nothing_are_not_asked_about_even_at_every_chance():
    assert questions_about_guns(Game(gun(rate=4, range=1))) == 0
    assert questions_about_guns(Game(gun(rate=4))) == 5


def test_a_round_that_was_saved_with_such_questions_answered_still_plays():
    game = Game(gun(rate=4, range=1))
    game.session.pace = Weight(0)
    game.to("guns", second=6)
    again = reloaded(game.session)
    assert (again.was_set_back, again.stop.key) == (False, f"guns {A}")
