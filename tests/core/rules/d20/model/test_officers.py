from keelwright.engine.fight.base import PRESENT
from keelwright.exchange.documents import read_design
from keelwright.rules import rule_set
from keelwright.rules.d20.fight.actions import Ram
from keelwright.rules.d20.fight.duties import RecoverShields, RepairIon
from keelwright.rules.d20.fight.stunts import QuickTurn
from keelwright.rules.d20.fight.tables import DEFENSIVE
from support.d20 import Table, ahead, gun, launcher, ship

HELM = {"name": "Vess", "pilot": 11, "ranks": 7, "initiative": 5, "attack": 6}
OFFICERS = {"helm": HELM, "guns": {"name": "Orl", "attack": 9}, "shields": {"shields": 7, "repair": 13}}


def duel(*weapons, crew="usual", **keys):
    return Table(ship("A", *weapons, officers=OFFICERS, **keys) | {"crew": crew}, ship("B", gun(), at=(0, 1)))


def test_the_pilot_makes_checks_initiative_and_rams_and_dodges_by_their_own_ranks():
    table = duel(speed="docking", size="small")
    table.turn("A", ahead(0, QuickTurn(1)), stance=DEFENSIVE, pilot=1)
    assert table.modifiers("check") == {"size": 1, "pilot": 11}
    assert table.fire("B", "A", attack=1).modifiers("defense")["dodge"] == 3
    assert table.turn("A", Ram(table["B"]), attack=1).modifiers("ram") == {"size": 1, "pilot": 6, "ram": 2}
    table.script(initiative=10)
    assert table.fight.roll_initiative(table["A"]) == 16


def test_pilot_and_gunner_each_fire_their_own_guns_and_missiles_aim_themselves():
    table = duel(gun(fired_by="pilot"), gun(), launcher()).fire("A", "B", "B", "B", attack=[1, 1, 1])
    assert [each["total"] for each in table.events("attack")] == [7, 10]
    assert table.modifiers("missile-attack") == {"quality": 10}


def test_an_officer_replaces_only_the_crews_part_of_a_printed_total_whatever_the_crew_is_like():
    for crew in ("usual", "elite", "raw"):
        table = duel(gun(attack=12), crew_quality="skilled", crew=crew).fire("A", "B", attack=1)
        assert table.last("attack")["total"] == 1 + 12 - 2 + 9


def test_the_engineer_restores_shields_and_repairs_what_the_crew_could_not():
    table = Table(
        ship("A", officers=OFFICERS, shields=100, condition={"shields": 100}),
        ship("B", gun(kind="ion"), at=(0, 1)),
    )
    assert table.turn("A", RecoverShields(), repair=8)["A"].shields == 10
    table.fire("B", "A", attack=19, damage=10)
    assert (table["A"].ion, table["A"].fate) == (90, PRESENT)
    assert not table.turn("A", RepairIon(), repair=17)["A"].is_ionized


def test_the_astrogator_plots_and_the_sheet_has_the_engines_totals():
    officers = OFFICERS | {"astrogation": {"skill": "7D+1"}}
    placement = ship("A", gun(), size="small", officers=officers, hyperdrive={"class": 1})
    assert Table(placement, ship("B"))["A"].mission.astrogation == 22
    blocks = {getattr(each, "title", ""): each for each in rule_set("d20").sheet(read_design(placement["ship"]))}
    assert blocks["Officers"].rows[0][2].startswith("Pilot +12, initiative +6, 7 ranks")
    assert blocks["Weapons"].rows[0][3] == "+10"
