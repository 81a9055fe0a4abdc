"""`import`, `export` and `sheet`."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader

from keelwright.exchange.formats import read_file
from support import example
from support.disk import disk_full_at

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
    assert keelwright("sheet kestrel.toml standoff.toml -o a.pdf --paper Letter") == (0, "Wrote a.pdf: 3 pages.\n", "")
    assert [page.mediabox.height for page in PdfReader("a.pdf").pages] == [792] * 3


@pytest.mark.parametrize("line", ["sheet vigil.toml -o old.pdf", "export ambush.toml -o old.json"])
def test_a_full_disk_says_so_and_leaves_the_old_file(keelwright, line):
    old = Path(line.split()[-1])
    old.write_text("old")
    with disk_full_at(500):
        code, _, message = keelwright(line)
    assert (code, old.read_text()) == (2, "old")
    assert message.startswith(f"{old} could not be written")
