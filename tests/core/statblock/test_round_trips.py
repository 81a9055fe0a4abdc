"""What Keelwright writes reads back as the same ship."""

import csv
import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from keelwright.display.portrait import Portrait
from keelwright.errors import BadInput
from keelwright.exchange import starters
from keelwright.exchange.formats import FOUNDRY, endings_for, left_out, read_file, read_intake, write_file, written
from keelwright.fields import Kind, revise
from keelwright.rules import rule_set, rule_sets
from support import example
from support.fields import edits
from support.refusals import refusal
from support.statblocks import BLOCKS, block, reading, readings

ENDINGS = [".txt", ".md", ".csv"]
every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
starter_ships = cache(starters.starter_ships)


def read_back(ships, ending):
    return [each.design for each in readings(written(ships, ending), f"ships{ending}")]


@every_game
def test_every_field_survives_every_format(rules):
    for design, path, spec, text in edits(rules):
        ship = revise(design, path, text)
        # Markdown differs from plain text only in how it writes users' words.
        for ending in set(endings_for([ship])[2:]) - ({".md"} if spec.kind is not Kind.TEXT else set()):
            assert read_back([ship], ending) == [ship], (path, ending)


@pytest.mark.parametrize("ending", ENDINGS)
def test_ships_of_all_games_survive_one_file(tmp_path, ending):
    ships = [ship for rules in rule_sets() for ship in starter_ships(rules)]
    ships += [ship for path in sorted(BLOCKS.iterdir()) for ship in read_file(path)]
    write_file(tmp_path / f"fleet{ending}", ships)
    assert read_file(tmp_path / f"fleet{ending}") == ships


@pytest.mark.parametrize("name", ["vigil", "kestrel", "resolute"])
@pytest.mark.parametrize("ending", [".txt", ".md"])
def test_an_ordinary_ship_is_only_its_usual_layout_and_reads_with_no_guess(name, ending):
    text = written([example(name)], ending)
    read = reading(text)
    assert "Keelwright" not in text
    assert (read.design, read.assumed, read.unread) == (example(name), (), ())


def test_a_d6_block_is_laid_out_as_the_books_do():
    assert written([example("vigil")], ".txt").endswith(
        "Maneuverability: 2D\nSpace: 6\nHull: 4D\nShields: 2D\nWeapons:\n6 Turbolaser\n"
        "  Fire Arc: 3 front, 1 left, 1 right, 1 rear\n  Fire Control: 3D\n  Space Range: 3-15/35/75\n  Damage: 4D+2\n"
    )


PIECES = [
    *"=+-@'\"\\*_#>|<[(),;:. \n\t{",
    "Hull: 4D",
    "Main Body - 5",
    "Notes:",
    "Weapons:",
    "2 ",
    "---",
    "é梆\u2028",
    "-->",
]
PIECES += ['Keelwright: {"hull": 1}', block("d6-run-together"), "Damage: 9D", "Class: X", "&lt;", 'name = "A"']
AWKWARD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)


@settings(max_examples=25)
@given(
    st.sampled_from(["vigil", "kestrel", "resolute"]),
    st.lists(AWKWARD, min_size=4, max_size=4),
    st.sampled_from(ENDINGS),
)
def test_any_text_in_a_name_or_the_notes_survives_between_other_ships(name, texts, ending):
    ship = example(name)
    for path, text in zip([("name",), ("class",), ("weapons", 0, "name"), ("notes",)], texts, strict=True):
        try:
            ship = revise(ship, path, text if path == ("notes",) else text[:150])
        except BadInput:
            continue
    for ships in ([ship], [example("jackal"), ship, ship, example("vigil")]):
        assert read_back(ships, ending) == ships


def test_a_block_that_is_edited_by_hand_reads_as_edited():
    ship = revise(example("vigil"), ("manifest",), [{"name": "Ore"}])
    text = written([ship], ".txt")
    assert reading(text.replace("Hull: 4D", "Hull: 9D")).design == revise(ship, ("hull",), "9D")
    spoilt = reading(text.replace('"manifest"', '"weapons.7.name"'))
    assert spoilt.unread[0].startswith("Keelwright: ")


def test_craft_that_are_only_named_stay_so():
    ship = revise(example("resolute"), ("carried",), "2 Jackal")
    library = {"Jackal": example("jackal")}.get
    for ending in ENDINGS:
        assert readings(written([ship], ending), f"a{ending}", library)[0].design == ship


def test_markdown_never_holds_a_users_html():
    ship = revise(revise(example("vigil"), ("name",), "<img src=x> *A*"), ("notes",), "<script>")
    visible, _, comment = written([ship], ".md").partition("<!--")
    assert visible.startswith("## Name: \\<img src=x\\> \\*A\\*\n")
    assert "<script" not in visible
    assert comment.count(">") == 1


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "'quoted", "1/3"])
def test_a_name_stays_text_in_a_spreadsheet(name):
    ship = revise(example("kestrel"), ("name",), name)
    (row,) = csv.DictReader(written([ship], ".csv").splitlines())
    assert (row["name"], row["weapons.1.range"]) == (f"'{name}", "'+0/+0/-/-")
    assert read_back([ship], ".csv") == [ship]


def test_an_encounter_as_text_is_its_ships(tmp_path):
    write_file(tmp_path / "a.txt", [example("ambush")])
    assert read_file(tmp_path / "a.txt") == [example("resolute"), example("jackal")]


def test_a_foundry_actor_counts_in_pips_and_reads_back_even_without_its_flags(tmp_path):
    for ship in starter_ships(rule_set("d6")):
        assert read_back([ship], FOUNDRY) == [ship]
    actor = json.loads(written([example("vigil")], FOUNDRY))
    assert (actor["system"]["toughness"], actor["system"]["scale"]) == ({"score": 12}, {"score": 36})
    del actor["flags"]
    ship = read_intake(tmp_path / "a.json", text=json.dumps(actor)).documents[0]
    assert (ship.hull, ship.crew, ship.weapons) == (
        example("vigil").hull,
        example("vigil").crew,
        example("vigil").weapons,
    )


def test_foundry_takes_one_d6_ship(tmp_path):
    assert "d20 ships cannot be written" in refusal(write_file, tmp_path / f"a{FOUNDRY}", [example("kestrel")])
    assert "one actor to a file" in refusal(write_file, tmp_path / f"a{FOUNDRY}", [example("vigil")] * 2)


def test_a_dot_for_thousands_in_our_own_sheet_is_not_taken_for_a_decimal_point():
    read = reading(written([example("resolute")], ".csv").replace(",5000,", ",5.000,"), "a.csv")
    assert read.design.hull == 5000
    assert "thousands mark" in read.assumed[0]


def test_a_picture_stays_out_of_a_stat_block_with_a_warning(tmp_path):
    Image.new("RGB", (8, 8)).save(tmp_path / "hull.png")
    ship = revise(example("vigil"), ("portrait",), Portrait.of_file(tmp_path / "hull.png"))
    assert written([ship], ".txt") == written([example("vigil")], ".txt")
    assert left_out([ship], ".txt").startswith("Pictures are left out")
    assert (read_back([ship], ".csv"), left_out([ship], ".csv")) == ([ship], "")


@pytest.mark.parametrize(
    ("ending", "limit", "most"),
    [
        *((ending, "statblock.sift.MOST_FIELDS", 400) for ending in (".txt", ".md")),
        *((ending, "statblock.sift.MOST_CHARACTERS", 5_000) for ending in (".txt", ".md")),
        (".csv", "exchange.spreadsheet.MOST_SHIPS", 4),
        (".csv", "exchange.spreadsheet._MOST_CELLS", 400),
    ],
)
def test_as_many_ships_as_are_written_read_back_and_one_more_is_refused(ending, limit, most, monkeypatch):
    monkeypatch.setattr(f"keelwright.{limit}", most)
    ships = [example("resolute")]
    with pytest.raises(BadInput, match=r"Nothing was written.*over the limit of [\d,]+ .*Split it up"):
        while len(ships) < 20:
            last = written(ships, ending)
            ships.append(ships[0])
    assert [each.design for each in readings(last, f"ships{ending}")] == ships[:-1] != []
