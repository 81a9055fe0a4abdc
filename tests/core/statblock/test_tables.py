"""Spreadsheets and Foundry actors that other people made."""

import json

import pytest

from keelwright.exchange.formats import read_file
from support.refusals import refusal
from support.statblocks import figures, reading, readings

WIDE = """Ship Name;Type;SCALE;Hull;Shields;Space;Hyperdrive;Weapon 1;Weapon 1 Damage;W1 Range;Weapon 2;Damage 2;Owner
Möwe;Courier;Starfighter;3D+1;1D;8;x1,5;2 Lasers (fire-linked);5D;1-3/12/25;Ion Cannon;3D;Jo
Ox;Hauler;Capital;5D;;2;;;;;;;
"""
LONG = """Name,Main Body,Speed,Weapon,Count,Damage,Range (km),Rate of fire
Pike,"4,500",Mach 9,Lance,2,1D6×100,16,twice per melee
,,,Flak turret,8,3D6x10,3.2,4
Pike,"4,500",,Missiles,1,4D6x10,160,1
Perch,900,Mach 12,,,,,
"""


@pytest.mark.parametrize("separator", ";\t|,")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_any_separator_encoding_title_rows_and_empty_rows(tmp_path, separator, encoding):
    sheet = "sep=;\nMy fleet;;\n;;\n\n" + WIDE.replace("x1,5", '"x1,5"').replace("\nOx", "\n;;;\nOx")
    (tmp_path / "a.csv").write_bytes(sheet.replace(";", separator).replace("\n", "\r\n").encode(encoding))
    courier, ox = read_file(tmp_path / "a.csv")
    assert figures(courier, "name rules hull space hyperdrive.class notes") == "Möwe | d6 | 3D+1 | 8 | 1.5 | Owner: Jo"
    assert [figures(each, "name count kind damage") for each in courier.weapons] == [
        "Lasers | 2 | gun | 5D",
        "Ion Cannon | 1 | ion | 3D",
    ]
    assert figures(ox, "name scale hull weapons") == "Ox | capital | 5D | ()"


def test_a_ships_further_weapons_may_each_have_a_row():
    pike, perch = (each.design for each in readings(LONG, "a.csv"))
    assert figures(pike, "rules hull top_speed") == "mdc | 4500 | 27"
    assert [figures(each, "name count damage range rate") for each in pike.weapons] == [
        "Lance | 2 | 1D6x100 | 9.942 | 2",
        "Flak turret | 8 | 3D6x10 | 1.988 | 4",
        "Missiles | 1 | 4D6x10 | 99.419 | 1",
    ]
    assert (perch.name, perch.weapons) == ("Perch", ())


def test_cells_pasted_from_a_spreadsheet_are_a_table():
    assert [each.design.name for each in readings(WIDE.replace(";", "\t"))] == ["Möwe", "Ox"]


def test_the_headings_may_run_down_the_side():
    ships = readings("Name,Ant,Bee\nHull Points,90,120\nDR,10,20\n", "a.csv")
    assert [figures(each.design, "name rules hull dr") for each in ships] == [
        "Ant | d20 | 90 | 10",
        "Bee | d20 | 120 | 20",
    ]


def test_a_bad_row_is_named_and_does_not_stop_the_others():
    bad, good = readings("name,rules,hull\n\nAnt,d6,big\nBee,d6,2D\n", "a.csv")
    assert bad.error.startswith("row 3: Ant: hull: must be a die code")
    assert good.design.name == "Bee"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,b\n1,2\n", "has no row of column headings"),
        ("name,hull\n", "no ship under them"),
        ('name,hull\n"' + "x" * 200_000, "left open"),
    ],
    ids=["no headings", "no rows", "open quote"],
)
def test_a_sheet_with_no_ships_says_why(text, words):
    assert words in refusal(readings, text, "a.csv")


def actor(system="system", scale=18):
    weapon = {
        "arc": {"value": "Front"},
        "scale": {"score": 0},
        "fire_control": {"score": 7},
        "damage": {"score": 15},
        "range": {"short": 3, "medium": 12, "long": 25},
        "description": "<p><strong>Four Missile Racks (2 missiles each)</strong><br />Range: 1-3/12/25</p>",
    }
    ship = {
        "attributes": {"mec": {"base": 9, "mod": 0}},
        "scale": {"score": scale},
        "toughness": {"score": 13},
        "move": {"value": 8},
        "shields": {"value": 3},
        "interstellar_drive": {"value": 0},
        "sensors": {"types": {"scan": {"score": 3, "range": 50}}},
    }
    items = [
        {"name": "Four Missile Racks", "type": "starship-weapon", system: weapon},
        {"name": "Starship Gunnery", "type": "skill", system: {"attribute": "mec", "base": 4}},
        {"name": "Droid socket", "type": "starship-gear", system: {}},
    ]
    return {"name": "Wasp", "type": "starship", system: ship, "items": items}


@pytest.mark.parametrize("system", ["system", "data"])
def test_a_foundry_actor_comes_in(system):
    ship = reading(json.dumps(actor(system))).design
    keys = "scale hull space shields hyperdrive.class sensors.scan crew.gunnery notes"
    assert figures(ship, keys) == "starfighter | 4D+1 | 8 | 1D | None | 50/1D | 4D+1 | Equipment: Droid socket"
    assert figures(ship.weapons[0], "name count kind fire_control range damage ammo scale") == (
        "Missile Racks | 4 | missile | 2D+1 | 1-3/12/25 | 5D | 8 | None"
    )


def test_a_dirty_scale_is_owned_up_to_and_a_character_is_no_ship():
    dirty, person = readings(json.dumps([actor(scale=183), actor() | {"name": "Jo", "type": "npc"}]))
    assert "A scale of 183 is none of the game's, so took starfighter." in dirty.assumed
    assert person.error == '"Jo" is not a starship or vehicle of Foundry\'s od6s system.'


def test_what_spreadsheets_do_to_cells_changes_no_ship():
    sheet = LONG.replace('Pike,"4,500",,', "PIKE ,4500,,").replace("900", "9.0E+02").replace("Lance,2", "Lance,\uff12")
    pike, perch = readings(sheet + "Total,5400,,,11\n", "a.csv")
    assert (pike.design, perch.design.hull) == (readings(LONG, "a.csv")[0].design, 900)
    assert perch.unread[0] == "Also: Total"


def test_a_markdown_table_of_ships_is_a_table():
    table = "| Name | Hull | Space |\n|---|---|---|\n| Ant | 2D | 9 |\n| Bee | 3D | 7 |\n"
    assert [figures(each.design, "name hull space") for each in readings(table)] == ["Ant | 2D | 9", "Bee | 3D | 7"]
