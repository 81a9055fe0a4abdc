"""Launching carried craft, and how a carrier fights."""

from keelwright.engine.fight.base import DESTROYED, PRESENT, STOWED
from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.log import Log
from keelwright.exchange.documents import read_encounter
from keelwright.rules import rule_set
from keelwright.rules.d6.fight.tables import CRUISING
from support.d6 import Table, fighter, gun, place, ship, side

WASP = fighter("Wasp", gun(), space=8)["ship"]
FOE = ship("Foe", gun(), at=(0, 60), facing=180)


def carrier(*weapons, craft=WASP, count=3, **keys):
    return ship("Nest", *weapons, hangar={"rate": 2, "craft": [{"ship": craft, "count": count}]}, **keys)


def test_craft_launch_at_the_hangars_rate_beside_the_carrier_and_at_its_speed():
    table = Table(carrier(facing=90, speed="cruising", placed={"z_advantage": "1D"})).play()
    assert [place(table[name]) for name in ("Wasp 1", "Wasp 2")] == [(8, -2, 90), (8, 2, 90)]
    assert (table["Wasp 1"].speed, table["Wasp 1"].elevation, table["Wasp 3"].fate) == (CRUISING, 1, STOWED)
    assert table.play().told("launch-craft") == "Nest launches Wasp 3."


def test_a_carrier_with_dead_controls_launches_nothing_and_its_craft_are_lost_with_it():
    table = Table(carrier())
    table["Nest"].controls_dead_until = 1
    assert table.play().events("launch-craft") == []
    table.fight.retire(table["Nest"], DESTROYED)
    assert (table.fight.fate_of(table["Wasp 1"]), table.fight.is_over()) == (DESTROYED, True)


def test_craft_that_are_never_launched_change_nothing():
    def events(nest):
        encounter, log = read_encounter({"sides": [side(nest), side(FOE)]}), Log()
        rule_set("d6").stage(encounter).fight(SeededRoller(1), log).play()
        return log.events

    assert events(carrier(gun(), craft=fighter("Gig")["ship"])) == events(ship("Nest", gun()))


def test_an_unarmed_carrier_stays_while_its_craft_fight_and_then_breaks_off():
    table = Table(carrier(), side(FOE, tactics="passive"), automatic=["balanced"]).unhurt().play(3)
    assert (table["Nest"].fate, table.events("withdraw")) == (PRESENT, [])
    for number in (1, 2, 3):
        table.fight.retire(table[f"Wasp {number}"], DESTROYED)
    assert table.play().told("withdraw") == "Nest has nothing to fire, and breaks off."


def test_a_lightly_armed_carrier_stands_off_and_a_heavily_armed_one_closes():
    def advance(weapon):
        nest = carrier(weapon, count=6)
        return Table(nest, side(FOE, tactics="passive"), automatic=["balanced"]).unhurt().play(3)["Nest"].y

    assert advance(gun(scale="starfighter")) <= 0 < advance(gun(count=12, damage="7D"))
