"""`ships`, `encounters`, `show` and `edit`."""

from pathlib import Path

import pytest

from keelwright.exchange.documents import read_design
from support import example

pytestmark = pytest.mark.usefixtures("library")


@pytest.mark.parametrize("shelf", ["ships", "encounters"])
def test_a_list_gives_each_name_and_rule_set(keelwright, library, shelf):
    entries = getattr(library, shelf).entries()
    assert [(each["name"], each["rules"]) for each in keelwright(f"{shelf} --json").json] == [
        (entry.name, entry.rules) for entry in entries
    ]
    assert [line.split("  ")[0] for line in keelwright(shelf).out.splitlines()] == [entry.name for entry in entries]


def test_ships_can_be_searched_filtered_and_sorted(keelwright):
    keelwright("import ambush.toml")
    for name in ("Resolute", "Jackal"):
        keelwright(f"edit {name} tags=ours")
    keelwright("edit Jackal hull=9000")
    assert [each["name"] for each in keelwright("ships --tag ours --sort size --json").json] == ["Resolute", "Jackal"]
    assert [each["name"] for each in keelwright("ships --search 'OURS command' --json").json] == ["Resolute"]
    assert keelwright("ships --search zzz").out == "No ships found.\n"


@pytest.mark.parametrize("name", ["resolute", "jackal", "kestrel", "vigil"])
def test_show_gives_the_ship_in_its_files_keys(keelwright, name):
    assert read_design(keelwright(f"show {name}.toml --json").json) == example(name)


def test_show_gives_the_seconds_on_which_mdc_weapons_fire(keelwright):
    assert [each["fires_on"] for each in keelwright("show resolute.toml --json").json["weapons"]] == [[4, 8, 12], [8]]
    assert "4, 8, 12" in keelwright("show resolute.toml").out


def test_show_breaks_no_word_to_fit_the_terminal(keelwright):
    shown = keelwright("show kestrel.toml").out
    assert max(map(len, shown.splitlines())) <= 80
    assert {"launcher", "ordinary", "9D10x2"} <= set(shown.split())


def test_show_prints_names_as_typed_and_warns_of_an_odd_design(keelwright):
    Path("odd.toml").write_text('name = "[red]:ship:[/x]"\nrules = "mdc"\nhull = 5\n[hyperdrive]\nbackup = 9')
    shown = keelwright("show odd.toml").out
    assert shown.startswith("[red]:ship:[/x] · M.D.C.")
    assert "a backup hyperdrive but no main one" in shown


def test_an_edit_is_kept_and_reaches_the_encounters_that_use_the_ship(keelwright):
    keelwright("import ambush.toml")
    assert keelwright("edit resolute weapons.1.rate=5 hull=6,000") == (0, "Resolute: stored 2 changes.\n", "")
    assert len(keelwright("show Resolute --json").json["weapons"][0]["fires_on"]) == 5
    assert "6,000 of 6,000" in keelwright("fight 'Ambush at the relay' --seed 1").out


def test_an_edit_with_no_effect_says_so(keelwright):
    keelwright("import jackal.toml")
    assert "weapons.1.volley has no effect unless kind is missile" in keelwright("edit Jackal weapons.1.volley=4").out


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("ecm=-1", "ecm: must be a whole number from 0"),
        ("weapons.2.rate=1", "weapons: has 1 entry"),
        ("ecm", "an = sign and a value"),
        ("rules=d6", "a key other than rules"),
        ("name=resolute", "name: is taken"),
    ],
)
def test_one_bad_change_stores_none(keelwright, library, change, words):
    library.take_in([example("jackal"), example("resolute")])
    code, _, message = keelwright(f"edit Jackal hull=1 {change}")
    assert (code, message.split(":")[0], library.design_named("Jackal")) == (2, "Jackal", example("jackal"))
    assert words in message
