"""Each order and overrule, given through a session with typed dice."""

from itertools import product

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT
from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_encounter
from keelwright.play.outlook import outlook
from keelwright.play.record import Controls
from keelwright.play.stops import Asking, BetweenRounds, Rolling
from keelwright.rules.d20.fight.pieces import COVERT, DOCKED, LANDED, STRAFING
from keelwright.rules.d20.fight.routes import FORWARD, SIDE_SLIP, SLIP, TURN, Route
from keelwright.rules.d20.fight.tables import CRUISING, DOCKING, FULL_DEFENSE, STATIONARY
from keelwright.rules.d20.fight.turns import TURNS_TO_ESCAPE
from keelwright.rules.d20.table.pathfinding import cheapest
from support.d20 import assert_in_bounds, gun, launcher, ship, side
from support.table import begin, countdowns, lines, upcoming


class Game:
    """The first ship goes first, and is at its first action unless it is not to declare."""

    def __init__(self, ours, *theirs, obstacles=(), declares=True):
        encounter = read_encounter({"obstacles": list(obstacles), "sides": [side(ours), side(*theirs)]})
        self.session = begin(encounter, own_dice={0, 1})
        self.session.accept()
        for number in range(len(theirs) + 1):
            self.roll(20 if number == 0 else 10 - number)
        if declares:
            self.session.accept()

    def __getitem__(self, place):
        return self.session.table.fight.roster[place]

    @property
    def prompt(self):
        return self.session.stop.prompt

    @property
    def title(self):
        return outlook(self.session).roll

    def order(self, key, **blanks):
        self.session.answer({"order": key, **blanks})
        return self

    def preview(self, key, **blanks):
        return self.session.preview({"order": key, **blanks})

    def roll(self, *totals):
        for total in totals:
            self.session.roll(str(total))
        return self

    def refuses(self, why, key, **blanks):
        with pytest.raises(BadInput, match=why):
            self.order(key, **blanks)

    def to_the_turn_of(self, place):
        while not (isinstance(stop := self.session.stop, Asking) and stop.key == f"declare {place}"):
            self.session.accept()
        self.session.accept()
        return self

    def events(self, kind):
        return [each.event for each in self.session.told if each.event.kind == kind]

    def shots(self):
        return [(each["weapon"], each["target"]) for each in self.events("attack")]


def far_off():
    return ship("B", at=(0, 30))


def test_a_declaration_offers_the_speeds_in_reach_and_shows_the_defense():
    game = Game(ship("A", speed="docking"), far_off(), declares=False)
    assert [speed for speed, _ in game.prompt.orders[0].blanks[0].options] == [0, 1, 2]
    assert game.preview("declare", speed=CRUISING, stance=FULL_DEFENSE).text.startswith("Defense 24, attacks −9.")
    game.refuses("not moving", "declare", speed=STATIONARY, withdraws=True)
    game.order("declare", speed=CRUISING, stance=FULL_DEFENSE).order("move", to=[0, 2])
    game.refuses("full defense allows one move", "move", to=[0, 4])


def test_a_move_finds_its_own_route_and_is_previewed_with_its_cost():
    game = Game(ship("A", speed="cruising"), far_off())
    preview = game.preview("move", to=[1.2, 2.9])
    assert preview.text == "Forward 2, turn right, forward: 4 of 4 squares, one move."
    assert (preview.track, preview.facing) == ([(0, 0), (0, 1), (0, 2), (1, 3)], 45)
    assert "both moves" in game.preview("move", to=[0, 6], facing=45).text
    game.refuses("takes 9 squares and the ship has 8", "move", to=[0, 9])
    game.refuses("not enough movement", "move", to=[0, -1])
    game.order("move", to=[1, 3])
    assert (game[0].column, game[0].row, game[0].facing, game[0].actions) == (1, 3, 1, 1)


@pytest.mark.parametrize("facing", [0, 3])
def test_no_short_string_of_maneuvers_beats_the_route_that_is_found(facing):
    for maneuvers in product((FORWARD, TURN, -TURN, SLIP, -SIDE_SLIP), repeat=4):
        if not (tried := Route(list(maneuvers))).fault:
            end = tried.offset(facing), tried.facing_after(facing)
            found = Route(list(cheapest(*end[0], facing, end[1], 0, False)))
            assert (found.fault, found.offset(facing), found.facing_after(facing)) == (None, *end)
            assert found.course(facing).cost(0) <= tried.course(facing).cost(0)


def test_maneuvers_can_be_spelt_out_with_one_quick_turn():
    def rows(*names):
        return [{"maneuver": name, "times": 1} for name in names]

    game = Game(ship("A", speed="ramming"), far_off())
    game.refuses("forward before each turn", "maneuvers", route=rows("turn left"))
    game.refuses("only one quick turn", "maneuvers", route=rows("quick turn 45° left") * 2)
    game.order("maneuvers", route=rows("slip right", "quick turn 90° left", "forward")).roll(12)
    assert (game[0].column, game[0].row, game[0].facing) == (0, 1, 6)


def test_a_quick_turn_shows_its_chance_and_whose_roll_it_is():
    game = Game(ship("A", speed="cruising"), far_off())
    assert "DC 10 at +1, 60%" in game.preview("quick-turn", degrees=90, after=2).text
    assert game.order("quick-turn", degrees=90, after=2).title == "A: pilot check for the quick turn, DC 10"
    assert game.roll(9)[0].column == 2


def test_an_attack_run_and_a_ram_need_the_target_ahead():
    game = Game(ship("A", gun(), speed="cruising"), ship("B", at=(0, 4)), ship("C", at=(3, 0)))
    game.refuses("C is not ahead", "ram", target=2)
    assert "+1 against Defense 6, 80%. Both ships take 4D4x10" in game.preview("ram", target=1).text
    assert game.order("ram", target=1).title == "A: ram B, Defense 6"
    assert game.roll(5, 4)[1].hull == 960
    game = Game(ship("A", gun(), speed="cruising"), ship("B", at=(0, 4)))
    game.order("attack-run", target=1, squares=3).order("all", target=1).roll(2)
    assert (game[0].row, game.events("attack")[0]["total"]) == (3, 3)


def test_landing_and_docking():
    def game():
        return Game(ship("A", speed="docking"), ship("B", at=(0, 1)), obstacles=[{"at": [0, -1], "size": "colossal"}])

    assert game().order("dock", target=1).roll(11)[0].hold == DOCKED
    assert game().order("land", target="obstacle 0").roll(15)[0].hold == LANDED
    Game(ship("A", speed="cruising"), ship("B", at=(0, 1))).refuses("docking speed", "dock", target=1)


def test_a_docked_ship_stays_so_until_it_is_told_to_leave_or_is_given_to_its_captain():
    ours = ship("A", gun(), speed="docking", tactics="balanced")
    game = Game(ours, ship("B", at=(0, 1), hull=9000), declares=False).order("declare", speed=DOCKING, stance=0)
    game.order("dock", target=1).roll(11).order("end")
    for _ in range(2):
        game.to_the_turn_of(0)
        assert (game[0].hold, game[0].speed) == (DOCKED, STATIONARY)
    game.session.switch(Controls())
    game.session.accept(Weight.ROUND)
    game.session.accept(Weight.ROUND)
    assert game[0].hold != DOCKED


def test_an_order_to_withdraw_stands_until_the_ship_is_away():
    game = Game(ship("A", gun(), speed="cruising", tactics="aggressive"), ship("B", at=(0, 9)), declares=False)
    game.order("declare", withdraws=True)
    while not game.session.is_over:
        game.session.accept(Weight.ROUND)
    assert (game[0].fate, game.session.rounds_over) == (ESCAPED, TURNS_TO_ESCAPE)


def test_a_strafer_can_dock_unseen():
    game = Game(ship("A", speed="cruising", size="tiny", crew_quality="ace"), ship("B", at=(0, 3), size="colossal"))
    assert game.order("strafe", target=1).roll(1, 4)[0].hold == STRAFING
    assert game.preview("dock", target=1).text.endswith("Dock unseen: DC 25 at +13, 45%.")
    assert game.order("dock", target=1).roll(12)[0].hold == COVERT


def test_shields_repairs_and_a_jump():
    game = Game(ship("A", shields=100, hyperdrive={"class": 1}, condition={"shields": 50}), far_off())
    game.order("plot").order("restore").roll(13).to_the_turn_of(0).order("angle", arc=2)
    assert (game[0].rounds_plotted, game[0].shields, game[0].shield_arc) == (1, 120, 2)
    game.refuses("takes the full round", "restore")
    assert game.order("even")[0].shields == 60
    game = Game(ship("A", gun(), condition={"ion": 30}), far_off(), declares=False)
    game.refuses("ionized", "attack")
    assert game.order("repair").roll(13)[0].ion == 0


def hunted(*weapons, **keys):
    """At its second turn, with a missile three squares ahead."""
    game = Game(ship("A", *weapons, **keys), ship("B", launcher(), at=(0, 12), facing=180), obstacles=[{"at": [0, 2]}])
    return game.order("end").to_the_turn_of(1).order("attack").order("all", target=0).order("end").to_the_turn_of(0)


def test_a_missile_can_be_shot_down_drawn_off_or_overruled():
    game = hunted(gun())
    assert countdowns(game.session, 1) == ["1 missile at A, fuel for 5 rounds"]
    game.order("attack").order("all", target="missile 1 1").roll(20, 1, 3)
    assert not game[0].inbound
    assert not hunted(speed="docking").order("distract", target="obstacle 0").roll(15)[0].inbound
    game = hunted()
    game.session.overrule((0, "missile 1 1", 0))
    assert not game[0].inbound


def gunship(**keys):
    ours = ship("A", gun(count=3), gun("Bow", arc="front"), **keys)
    return Game(ours, ship("B", at=(0, 1), hull=10, size="tiny"), ship("C", at=(4, 0))).order("attack")


def volleys(*rows):
    return [dict(zip(("bank", "target", "weapons"), row, strict=True)) for row in rows]


def test_fire_can_be_split_within_what_the_weapons_can_do():
    game = gunship()
    game.refuses(r"Bow \(front\) at C: not in the weapon's arc", "share", volleys=volleys((1, 2, 1)))
    game.refuses("it has only 3", "share", volleys=volleys((0, 1, 2), (0, 2, 2)))
    text = game.preview("share", volleys=volleys((0, 2, 2))).text
    assert text == "2 × Laser (turret) at C: −2 against Defense 16, 15%, 1D20x10."
    game.order("share", volleys=volleys((1, 1, 1), (0, 2, 2))).roll(2, 2, 2)
    assert game.shots() == [("Laser", "C"), ("Laser", "C"), ("Bow", "B")]


def test_a_capital_ship_keeps_to_its_point_blank_cap():
    game = gunship(size="huge")
    game.refuses("only 1 weapon in all", "share", volleys=volleys((0, 1, 1), (1, 1, 1)))
    assert game.order("all", target=1).roll(2).shots() == [("Laser", "B")]
    assert not isinstance(game.session.stop, Rolling)


def test_guns_whose_target_is_finished_can_be_turned_on_another():
    game = gunship().order("all", target=1).roll(19, 5)
    assert game.prompt.detail == "B: already out of the fight. 2 weapons ready."
    assert game.order("fire", target=2).roll(2, 2).shots() == [("Laser", "B"), ("Laser", "C"), ("Laser", "C")]


def test_weapons_can_be_aimed_one_by_one():
    game = gunship().order("each").order("fire", target=2, weapons=1).roll(2).order("hold")
    game.refuses("C: not in the weapon's arc", "fire", target=2)
    assert game.order("fire", target=1).roll(2).shots() == [("Laser", "C"), ("Bow", "B")]


def test_the_captain_thinks_again_when_the_gm_spoils_its_plan():
    game = Game(ship("A", gun(), speed="attack", tactics="charge"), ship("B", at=(0, 15)), declares=False)
    game.order("declare", speed=CRUISING)
    assert game.prompt.proposed == "move"
    game.order("move", to=[0, 2])
    assert game.prompt.proposed == "attack"
    game.session.overrule((0, "ion", 30))
    assert game.prompt.proposed == "end"


def test_the_gms_modifiers_show_in_the_working():
    game = Game(ship("A", gun()), ship("B", at=(0, 1)))
    game.session.overrule((0, "attacks", 3), (1, "defense", -2))
    game.order("attack").order("all", target=1).roll(2)
    assert "d20 2 +3 GM = 5 against Defense 14" in lines(game.session)[-1]


@pytest.mark.parametrize("change", [("ammo 0", 0), ("mounts 0", 0), ("ion", 30), ("hull", 0), ("fate", "escaped")])
def test_an_overrule_at_the_dice_ends_a_volley(change):
    game = Game(ship("A", gun(count=3, ammo=9), tactics="hold"), ship("B", at=(0, 1))).order("attack")
    game.order("at-will").session.overrule((0, *change))
    assert len(game.roll(2).shots()) == 1
    assert not isinstance(game.session.stop, Rolling)
    assert_in_bounds(game.session.table.fight)


@pytest.mark.parametrize("order", ["ram", "strafe"])
@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize("change", [("fate", "destroyed"), ("fate", "disabled"), ("at", [9, 9]), ("speed", 0)])
@pytest.mark.parametrize("rolls", [(), (9,), (9, 4)])
def test_either_ship_can_be_overruled_in_the_middle_of_a_stunt(order, place, change, rolls):
    game = Game(ship("A", speed="cruising"), ship("B", at=(0, 3), size="colossal"), ship("C", at=(20, 20)))
    game.order(order, target=1).roll(*rolls).session.overrule((place, *change))
    while not isinstance(game.session.stop, BetweenRounds):
        game.session.accept(Weight.ROUND)
    assert_in_bounds(game.session.table.fight)


def test_a_ship_that_the_gm_holes_is_out_and_can_be_brought_back():
    game = Game(ship("A"), ship("B", at=(0, 1)), ship("C", at=(5, 5)), ship("D", at=(9, 9)))
    game.session.overrule((1, "hull", 0), (2, "hull", -1_000))
    assert (game[1].fate, game[2].fate) == (DISABLED, DESTROYED)
    game.session.overrule((1, "fate", "present"))
    assert (game[1].fate, game[1].hull) == (PRESENT, 1)
    assert upcoming(game.session) == [("Now", "A"), ("Next", "B")]
    assert_in_bounds(game.session.table.fight)
