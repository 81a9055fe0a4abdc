"""Named characters at the stations."""

from keelwright.exchange.documents import read_design
from keelwright.rules import rule_set
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.tables import HIGH
from support.d6 import Table, gun, modifiers, ship

OFFICERS = {
    "helm": {"name": "Ines", "piloting": "7D", "perception": "5D"},
    "guns": {"name": "Oda", "gunnery": "6D+1"},
    "shields": {"name": "Pell"},
    "astrogation": {"name": "Quill", "skill": "8D"},
}


def test_each_officer_makes_that_stations_rolls_and_only_the_crew_changes_with_its_quality():
    keys = {"officers": OFFICERS, "shields": "2D", "hyperdrive": {"class": 1}, "placed": {"crew": "green"}}
    table = Table(ship("Ours", gun(), speed="high", **keys), ship("Foe", at=(0, 20))).unhurt()
    table.order("Ours", HIGH, shields=AngleShields(0, 6, 0, 0), fire=[[table.shot("Ours", "Foe")]]).play()
    assert modifiers(table.events("initiative")[0]) == {"Perception": "+5D"}
    assert modifiers(table.last("helm-roll"))["piloting"] == "+7D"
    assert modifiers(table.last("attack"))["gunnery"] == "+6D+1"
    assert modifiers(table.last("shields"))["shields skill"] == "+3D"
    assert table["Ours"].mission.astrogation == 24


def test_the_sheet_names_them_and_adds_up_with_their_skills():
    blocks = rule_set("d6").sheet(read_design(ship("Ours", gun(), officers=OFFICERS)["ship"]))
    titled = {block.title: block for block in (*blocks[0].blocks, *blocks[1:])}
    assert titled["Officers"].rows[0] == ("Helm", "Ines", "Piloting 7D, Perception 5D")
    assert dict(titled["Crew"].items)["Helm and dodge"] == "9D"
    assert "8D+1" in titled["Weapons"].rows[0]
