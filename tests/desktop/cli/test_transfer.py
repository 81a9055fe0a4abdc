"""`import`, `export` and `sheet`."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from keelwright.exchange.formats import read_file
from support import example
from support.disk import disk_full_at
from support.statblocks import block

pytestmark = pytest.mark.usefixtures("library")


def test_import_reports_each_file_and_a_bad_one_does_not_stop_the_rest(keelwright):
    Path("bad.toml").write_text('name = "A"\nrules = "mdc"\nhull = 0')
    code, out, err = keelwright("import bad.toml standoff.toml --json")
    bad, good = json.loads(out)
    assert (code, bad["ships"], bad["error"]) == (2, [], err.strip())
    assert err.startswith("bad.toml: hull: must be")
    assert good == {
        "file": "standoff.toml",
        "ships": [keelwright("show Vigil --json").json],
        "encounters": ["Standoff in the belt"],
        "unread": [],
        "error": None,
    }


def test_import_says_what_became_of_each_ship(keelwright):
    assert keelwright("import vigil.toml").out == "Vigil: added.\n"
    assert keelwright("import vigil.toml").out == "Vigil: already in the library.\n"
    keelwright("edit Vigil hull=9D")
    assert keelwright("import vigil.toml --existing replace").out == "Vigil: replaced.\n"


def test_a_dry_run_sees_the_files_before_and_stores_nothing(keelwright, library):
    Path("duel.toml").write_text('[[sides]]\nships = ["Vigil"]\n' * 2)
    rehearsed = keelwright("import vigil.toml duel.toml --dry-run --json").json
    assert library.design_named("Vigil") is None
    assert rehearsed == keelwright("import vigil.toml duel.toml --json").json


@pytest.mark.parametrize("file", ["out.toml", "out.json"])
def test_export_takes_files_and_names_and_puts_an_encounters_ships_inside(keelwright, tmp_path, file):
    keelwright("import ambush.toml")
    assert keelwright(f"export vigil.toml 'ambush at the relay' -o {file}") == (0, f"Wrote {file}.\n", "")
    (tmp_path / "resolute.toml").unlink()
    assert read_file(tmp_path / file) == [example("vigil"), example("ambush")]


def test_sheet_prints_ships_and_whole_packs_on_the_paper_asked_for(keelwright):
    assert keelwright("sheet kestrel.toml standoff.toml -o a.pdf --paper Letter --no-odds") == (
        0,
        "Wrote a.pdf: 7 pages.\n",
        "",
    )
    assert [page.mediabox.height for page in PdfReader("a.pdf").pages] == [792] * 7


@pytest.mark.parametrize("line", ["sheet vigil.toml -o old.pdf", "export ambush.toml -o old.json"])
def test_a_full_disk_says_so_and_leaves_the_old_file(keelwright, line):
    old = Path(line.split()[-1])
    old.write_text("old")
    with disk_full_at(500):
        code, _, message = keelwright(line)
    assert (code, old.read_text()) == (2, "old")
    assert message.startswith(f"{old} could not be written")


def test_a_stat_block_comes_in_with_what_was_assumed_and_not_understood(keelwright):
    Path("harrow.txt").write_text(block("mdc-book-layout"), encoding="utf-8")
    out = keelwright("import harrow.txt --dry-run").out
    assert "\n  assumed: Not given, so took Acceleration 6 miles/melee" in out
    assert "\n  not understood, kept in the notes: ** At zero the ship drifts.\n" in out
    (report,) = keelwright("import harrow.txt --json").json
    assert report["ships"] == [keelwright("show 'Harrow Class Escort' --json").json]
    assert (len(report["unread"]), report["error"]) == (2, None)
    assert any("took a gunner with 4 attacks" in each for each in report["assumed"])
    assert "already in the library" in keelwright("import harrow.txt").out


def test_a_bad_block_is_reported_and_the_rest_of_its_file_comes_in(keelwright):
    Path("two.txt").write_text("Ant\nHull: 2D\n\nBee\nType: Wreck\nScale: Capital\nHull: varies\n")
    code, out, _ = keelwright("import two.txt --json")
    (report,) = json.loads(out)
    assert (code, [ship["name"] for ship in report["ships"]]) == (2, ["Ant"])
    assert report["error"].startswith("two.txt: Bee: hull: must be")


def test_any_command_that_is_given_a_stat_block_says_what_it_assumed(keelwright):
    Path("ant.txt").write_text("Ant\nHull: 2D\n")
    code, out, err = keelwright("show ant.txt --json")
    assert (code, json.loads(out)["hull"]) == (0, "2D")
    assert "assumed: Not given, so took Scale starfighter" in err


def test_an_encounter_exported_as_text_warns_that_it_is_only_the_ships(keelwright):
    assert "It holds only the ships" in keelwright("export ambush.toml -o ambush.md").out
