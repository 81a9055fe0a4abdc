"""Officers, and the harm that a ship carries from one fight to the next."""

import pytest

from keelwright.display.blocks import Table as Rows
from keelwright.display.blocks import Tracks
from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.engine.model.condition import labels
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import revise
from keelwright.rules import rule_set
from keelwright.rules.mdc.model.condition import MdcCondition
from support.mdc import Table, duel, gun, launcher, modifiers, ship

RULES = rule_set("mdc")
OFFICERS = {
    "helm": {"name": "Vex", "initiative": 5, "dodge": 6},
    "guns": {"name": "Oru", "strike": 4},
    "shields": {"name": "Tam"},
    "astrogation": {"name": "Pell", "skill": "7D"},
}
BATTERY = gun("Battery", count=4, arc="2 front, 2 left", points=100)
FITTINGS = {
    "shields": {"kind": "variable", "points": 100},
    "locations": [{"name": "Bridge", "role": "bridge"}, {"name": "Engines", "role": "engines", "count": 2}],
}


def design(*weapons, **keys):
    return read_design(ship("A", *(weapons or (BATTERY, launcher())), **FITTINGS | keys)["ship"])


def starting(built, **placed):
    return Table({"ship": to_table(built), **placed}, ship("B", at=(5, 0)))["A"]


def block(built, kind, title):
    return next(each for each in RULES.sheet(built) if isinstance(each, kind) and each.title == title)


def test_officers_roll_with_their_own_skills_whatever_the_crew_is_like():
    keys = {"officers": OFFICERS, "strike": 1, "dodge": 1, "placed": {"crew": "raw"}}
    table = duel(a=keys, weapons=[gun()]).script(strike=[2, 15], dodge=2)
    table.aim("A", "B").aim("B", "A").dodge("A").play()
    assert modifiers(table.last("initiative", "A")) == {"Vex": 5}
    assert modifiers(table.last("strike", "A")) == {"Oru": 4}
    assert modifiers(table.last("dodge", "A")) == {"Vex": 6, "emergency": -5}
    assert table["A"].mission.astrogation == 21


def test_a_blank_skill_is_the_crews_and_missiles_owe_nothing_to_the_gunner():
    officers = {"helm": {"name": "Vex"}, "guns": {"strike": 4}}
    table = duel(launcher(), a={"officers": officers, "initiative": 1, "placed": {"crew": "veteran"}})
    table.script(missile=2).aim("A", "B").play(2)
    assert modifiers(table.last("initiative", "A")) == {"bonus": 3}
    assert modifiers(table.last("missile-strike")) == {"guidance": 3}


def test_the_sheet_names_the_officers_and_prints_their_figures():
    built = design(officers=OFFICERS)
    assert block(built, Rows, "Officers").rows[0] == ("Helm", "Vex", "Initiative +5, Dodge +6")
    assert block(built, Rows, "Weapons").rows[0][6] == "+4"


def test_a_fight_starts_from_the_ships_condition_plus_the_placements():
    own = {"main_body": 1_000, "shield_points": 7, "weapons": [{"name": "launcher", "spent": 30}]}
    more = {"damage": 10, "weapons": [{"name": "Launcher", "spent": 4}], "locations": [{"name": "Bridge", "lost": 1}]}
    started = starting(design(condition=own), condition=more)
    assert (started.hull, started.shields) == (8_000, [99, 99, 99, 99, 99, 98])
    assert (started.systems[1].ammo, started.bridge_penalty, started.can_maneuver()) == (6, -2, True)


def test_what_a_fight_leaves_is_what_the_next_starts_with():
    built = design(BATTERY, launcher(), launcher(), condition={"damage": 10, "burn_points": 5})
    table = Table({"ship": to_table(built)}, ship("B", at=(5, 0)))
    hurt = table["A"]
    hurt.hull -= 234
    hurt.absorb(60, 0)
    hurt.lose(hurt.systems[0], 3)
    hurt.systems[0].points_left, hurt.systems[2].ammo = 35, 9
    hurt.lose(hurt.locations[1], 0)
    hurt.lose(hurt.locations[1], 0)
    kept = revise(built, ("condition",), RULES.umpire().condition(table.fight, hurt, built.condition))
    assert to_table(kept)["condition"]["weapons"] == [
        {"name": "Battery", "lost": 1, "damage": 65, "arcs": "1 left"},
        {"name": "Launcher (2)", "spent": 31},
    ]
    again = starting(kept)
    assert (again.hull, again.shields_left, again.can_maneuver()) == (8_766, 540, False)
    assert [bank.guns for bank in again.systems[0].banks] == [2, 1]
    assert (again.systems[0].points_left, again.systems[1].ammo, again.systems[2].ammo) == (35, 40, 9)
    assert (again.firepower, kept.condition.burn_points) == (hurt.firepower, 5)


@pytest.mark.parametrize(("fate", "word"), [(DISABLED, "Disabled"), (DESTROYED, "Destroyed")])
def test_a_ship_that_was_put_out_starts_barely_alive_and_its_sheet_says_so(fate, word):
    built = design()
    table = Table({"ship": to_table(built)}, ship("B", at=(5, 0)))
    table.fight.retire(table["A"], fate)
    kept = revise(built, ("condition",), RULES.umpire().condition(table.fight, table["A"], built.condition))
    assert (starting(kept).hull, kept.condition.share_lost(kept)) == (1, 1)
    assert block(kept, Rows, "Damage carried").rows[0][0] == word


def test_harm_follows_a_weapon_that_moves_lapses_with_one_removed_and_is_clamped():
    harm = [
        {"name": "Battery", "lost": 9, "damage": 900},
        {"name": "Launcher", "spent": 99},
        {"name": "Gone", "lost": 1},
    ]
    built = design(launcher(), gun(), BATTERY, condition={"weapons": harm, "shield_points": 9_999})
    started = starting(built)
    assert [each.working for each in started.systems] == [1, 1, 0]
    assert (started.systems[0].ammo, started.shields_left) == (0, 0)
    assert "not fitted" in block(built, Rows, "Damage carried").rows[-1][1]


def test_losses_add_up_arc_by_arc():
    first, second = (MdcCondition(weapons=[{"name": "Battery", "lost": 1, "arcs": "left"}]) for _ in range(2))
    assert first.plus(second).weapons_left(design())[0].working == [2, 0]


def test_the_sheet_crosses_off_only_boxes_that_are_wholly_gone():
    harm = {
        "main_body": 500,
        "weapons": [{"name": "Battery", "lost": 1, "damage": 50}, {"name": "Launcher", "spent": 9}],
    }
    built = design(condition=harm)
    damage = {each.label: each for each in block(built, Tracks, "Damage").tracks}
    assert (damage["Main body"].note, damage["Main body"].crossed) == ("9,500 of 10,000", (2,))
    assert (damage["1. Battery"].note, damage["1. Battery"].crossed) == ("3 of 4 × 100", (4, 2))
    ammunition = block(built, Tracks, "Ammunition and time").tracks[0]
    assert (ammunition.note, ammunition.crossed) == ("31 of 40 missiles", (2,))
    assert not any(any(each.crossed) for each in block(design(), Tracks, "Damage").tracks)


def test_namesakes_are_told_apart():
    assert labels(["Gun", "gun", "Gun (2)"]) == ["Gun", "gun (2)", "Gun (2) (2)"]
