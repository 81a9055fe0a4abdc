from keelwright.library.location import ENVIRONMENT_VARIABLE


def names(keelwright, options=""):
    return [each["name"] for each in keelwright(f"ships --json {options}").json]


def test_a_backup_is_taken_listed_and_restored(keelwright, library):
    assert keelwright("library backup").code == 0
    keelwright("import resolute.toml")
    assert [each["reason"] for each in keelwright("library backups --json").json] == ["on-request", "automatic"]
    assert "on request" in keelwright("library backups").out
    assert "no number 9" in keelwright("library restore 9").err
    assert "before-restore" in keelwright("library restore 1").out
    assert "Resolute" not in names(keelwright)
    keelwright("library restore")
    assert "Resolute" in names(keelwright)


def test_a_damaged_library_says_what_to_do_and_that_works(keelwright, library):
    before = names(keelwright)
    library.close()
    library.path.write_bytes(b"rubbish" * 100)
    refused = keelwright("ships")
    assert (refused.code, "`keelwright library restore`" in refused.err) == (2, True)
    assert "library-damaged-" in keelwright("library restore").out
    assert names(keelwright) == before


def test_the_whole_library_moves_as_one_file_and_replaces_nothing_unasked(keelwright, library):
    keelwright("library export all.sqlite")
    keelwright("import resolute.toml")
    assert "--replace" in keelwright("library import all.sqlite").err
    assert "is not a library" in keelwright("library import resolute.toml --replace").err
    assert keelwright("library import all.sqlite --library moved.sqlite").code == 0
    assert set(names(keelwright)) - set(names(keelwright, "--library moved.sqlite")) == {"Resolute"}
    keelwright("library import all.sqlite --replace")
    assert "Resolute" not in names(keelwright)


def test_commands_go_to_the_library_that_was_chosen(keelwright, library, tmp_path, monkeypatch):
    monkeypatch.delenv(ENVIRONMENT_VARIABLE)
    assert keelwright("library new rim.sqlite").code == 0
    assert "exists already" in keelwright("library new rim.sqlite").err
    assert "is not there" in keelwright("library use core.sqlite").err
    keelwright("import resolute.toml")
    assert (keelwright("library").out, "Resolute" in names(keelwright)) == (f"{tmp_path / 'rim.sqlite'}\n", True)
    keelwright(f"library use '{library.path}'")
    assert "Resolute" not in names(keelwright)


def test_versions_are_listed_shown_and_brought_back(keelwright, library):
    keelwright("import resolute.toml")
    assert "no earlier versions" in keelwright("versions Resolute").out
    first = keelwright("show Resolute --json").json
    for hull in (7, 8):
        keelwright(f"edit Resolute hull={hull}")
    assert "Before edits to Main body" in keelwright("versions Resolute").out
    assert keelwright("versions Resolute --json").json[0]["changes"] == ["Main body: 7 M.D.C., now 8 M.D.C."]
    assert keelwright("versions Resolute 2 --json").json == first
    assert "has 2 earlier versions" in keelwright("versions Resolute 3").err
    assert keelwright("versions Resolute 2 --restore").code == 0
    assert keelwright("show Resolute --json").json == first
    assert len(keelwright("versions Resolute --json").json) == 3


def test_sorting_by_rating_first_rates_what_is_due(keelwright, library, monkeypatch):
    def rate(opened):
        for id in opened.ratings.due("by id"):
            opened.ratings.keep(opened.ships.get(id), id, str(id), "by id")

    monkeypatch.setattr("keelwright_desktop.cli.shipyard.rate_the_library", rate)
    listed = [(each["rules"], -each["rating"]) for each in keelwright("ships --sort rating --json").json]
    assert listed == sorted(listed)
