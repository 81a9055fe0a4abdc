import json
from pathlib import Path

import pytest

from support.shipyard import hurry


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    hurry(monkeypatch)


def test_rate_takes_files_and_names_and_stores_the_librarys(keelwright, library):
    Path("barge.toml").write_text('name = "Barge"\nrules = "mdc"\nhull = 100\n')
    barge, fighter = keelwright("rate barge.toml Sandpiper --json").json
    assert barge == {"name": "Barge", "rules": "mdc", "rating": 0}
    assert {each.name: each.rating for each in library.ships.entries()}["Sandpiper"] == fighter["rating"] > 0
    assert f"{fighter['rating']:g}" in keelwright("rate Sandpiper").out


def test_new_gives_a_ship_file_and_can_save_it(keelwright, library):
    line = "new --rules d6 --size cruiser --role line-ship --flag pirate --seed 4"
    ship = json.loads(keelwright(f"{line} --json").out)
    assert (ship["rules"], ship["class"]) == ("d6", "Pirate heavy cruiser")
    assert library.ships.named(ship["name"]) is None
    assert ship["weapons"][0]["name"] in keelwright(f"{line} --save").out
    assert library.ships.named(ship["name"]).document.ship_class == "Pirate heavy cruiser"


def test_new_can_match_a_ship(keelwright, library):
    assert "An even match for Cutpurse." in keelwright("new --match Cutpurse --seed 1").out


def test_advise_covers_every_weapon(keelwright, library):
    advice = keelwright("advise Cutpurse --against Sandpiper --jobs 1 --json").json
    assert [each["name"] for each in advice["weapons"]] == ["Rail guns", "Nose laser"]
    assert [each["arc"] for each in advice["arcs"] if each["blind"]] == ["right", "rear", "left"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("rate ambush.toml", "ambush.toml: must be a ship"),
        ("rate Sandpipr", 'Did you mean "Sandpiper"?'),
        ("new --rules d6 --match Sandpiper", "Sandpiper: is built for M.D.C."),
        ("advise Sandpiper --against ambush.toml", 'an encounter that "Sandpiper" is in'),
    ],
)
def test_bad_input_is_named(keelwright, library, line, words):
    ended = keelwright(line)
    assert ended.code == 2
    assert words in ended.err
