import json
import shutil
import tomllib

import pytest

from keelwright.exchange.formats import read_file, write_file
from keelwright.fields import revise
from support import EXAMPLES, example
from support.refusals import refusal

SKIFF = 'name = "Skiff"\nrules = "mdc"\nhull = 100\n'


@pytest.fixture
def file(tmp_path):
    def holding(text, name="file.toml"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return holding


def duel(ship):
    return f"[[sides]]\nships = ['{ship}']\n" * 2


@pytest.mark.parametrize("name", ["resolute", "kestrel", "vigil"])
@pytest.mark.parametrize("ending", [".json", ".txt"])
def test_the_same_keys_in_json_are_the_same_ship(file, name, ending):
    keys = tomllib.loads((EXAMPLES / f"{name}.toml").read_text(encoding="utf-8"))
    assert read_file(file(json.dumps(keys), name + ending)) == [example(name)]


@pytest.mark.parametrize("ending", [".toml", ".JSON"])
def test_ships_and_encounters_survive_a_file_alone_or_together(tmp_path, ending):
    awkward = revise(example("vigil"), ("notes",), '\n2D6×100 梆潮 """ \\ \n  [x]\n')
    documents = [awkward, *map(example, ("resolute", "kestrel", "ambush", "dogfight", "standoff"))]
    path = tmp_path / f"out{ending}"
    for group in (documents, *([each] for each in documents)):
        write_file(path, group)
        assert read_file(path) == group


def test_the_ending_must_be_a_known_format(tmp_path):
    assert "must end in .toml, .json, .txt" in refusal(write_file, tmp_path / "ship.xyz", [example("vigil")])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "text", [SKIFF.replace("\n", "\r\n"), SKIFF.replace("\n", "\r"), SKIFF.replace(" ", "\xa0"), SKIFF.upper()]
)
def test_line_ends_pasted_spaces_and_capitals_do_not_matter(file, text):
    (ship,) = read_file(file(text))
    assert (ship.name.title(), ship.rules, ship.hull) == ("Skiff", "mdc", 100)


def test_a_ship_is_a_file_beside_the_encounter_before_it_is_a_name_in_the_library(file, tmp_path):
    def first_ship(name):
        return read_file(file(duel(name)), lambda name: example("jackal"))[0].placements[0].ship

    (tmp_path / "yard").mkdir()
    shutil.copy(EXAMPLES / "vigil.toml", tmp_path / "yard")
    assert first_ship("yard/vigil.toml") == first_ship("yard\\vigil.toml") == example("vigil")
    assert first_ship(EXAMPLES / "kestrel.toml") == example("kestrel")
    assert first_ship("Jackal") == example("jackal")


def test_an_encounter_with_no_name_takes_its_files(file):
    assert read_file(file(duel(EXAMPLES / "vigil.toml"), "Last stand.toml"))[0].name == "Last stand"


def test_a_fault_in_an_encounters_ship_is_blamed_on_the_ships_file(file):
    ship = file(SKIFF + "ecm = -1", "skiff.toml")
    assert refusal(read_file, file(duel("skiff.toml"))).startswith(f"{ship}: ecm: must be")


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.toml", "# nothing", "is empty"),
        ("a.json", "", "is empty"),
        ("a.json", "[]", "holds no ship or encounter"),
        ("a.json", "3", "must be a table"),
        ("a.json", '[{"name": "A", "rules": "mdc"}]', "ships.1.hull: is missing"),
        ("a.json", '{"hull": 1, "hull": 2}', 'the key "hull" is given twice'),
        ("a.json", '{\n"hull": 1,,\n}', 'That line is ""hull": 1,,".'),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.toml", SKIFF + "[[weapons]]\ndamage = 2D6", '"damage = 2D6". Text and dice go in straight quotes'),
        ("a.toml", "hull = 5,000", "numbers have no commas"),
        ("a.toml", SKIFF + "hull = 3", 'That line is "hull = 3".'),
        ("a.toml", "[[side]]\n[[side]]", 'side: is not a known key. The nearest is "sides".'),
        ("a.toml", duel("b.toml"), 'sides.1.ships.1.ship: "b.toml" is neither a file in'),
        ("a.toml", duel("a.toml"), "is an encounter, where a ship is needed"),
    ],
    ids=lambda each: each[:20],
)
def test_a_bad_file_is_named_with_its_fault(file, name, text, words):
    path = file(text, name)
    message = refusal(read_file, path)
    assert message.startswith(f"{path}: ")
    assert words in message


def test_a_hangar_and_a_base_may_name_a_file_or_a_ship_in_the_library(file):
    file(SKIFF, "skiff.toml")
    carrier = (
        'name = "Nest"\nrules = "mdc"\nhull = 900\nbase = "Jackal"\n[[hangar.craft]]\nship = "skiff.toml"\ncount = 3'
    )
    (ship,) = read_file(file(carrier), lambda name: example("jackal"))
    assert (ship.base.name, [(each.name, each.count) for each in ship.hangar.craft]) == ("Jackal", [("Skiff", 3)])


def test_ship_files_that_name_each_other_are_refused(file):
    file(SKIFF + 'base = "a.toml"', "b.toml")
    assert "leads back to this file" in refusal(read_file, file(SKIFF + 'base = "b.toml"', "a.toml"))
