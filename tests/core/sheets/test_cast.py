"""A players' copy is the same file, byte for byte, whatever the GM is keeping from them."""

import pytest
from reportlab import rl_config

from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_ships, starter_voyages
from keelwright.fields import revise
from keelwright.rules import rule_sets
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.choices import Choices, Forecast, Style
from keelwright.sheets.paper import Paper
from support import example
from support.pdf import Pdf, read_back
from support.refusals import refusal

PLAYERS = Choices(players=True)


@pytest.fixture(autouse=True)
def undated(monkeypatch):
    monkeypatch.setattr(rl_config, "invariant", 1)


def pdf(document, choices=PLAYERS, odds=None):
    return print_sheets([document], Paper.A4, choices, odds or {}).pdf


def scene(ours, theirs, first=(), more=(), side=None, **keys):
    enemy = {"ship": to_table(theirs) | {"name": "Stranger", "silhouette": "raider"}, "at": [12, 3]}
    sides = [
        *first,
        {"name": "Them", "ships": [*more, enemy], **(side or {})},
        {"name": "Us", "players": True, "ships": [{"ship": to_table(ours), "at": [0, 0], "facing": 90}]},
    ]
    sides[-2]["ships"][-1]["facing"] = 270
    return read_encounter({"name": "Contact", "sides": sides, **keys})


@pytest.mark.parametrize("style", [Style.SQUADRONS, Style.CARDS])
@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_nothing_hidden_leaves_a_trace(rules, style):
    small, ours, *_, large = sorted(starter_ships(rules), key=rules.bulk)
    late = {"ship": to_table(large), "name": "Stranger", "at": [90, -40], "arrives": 3, "key_ship": True}
    secrets = scene(
        revise(ours, ("notes",), "The cook is a spy."),
        revise(revise(large, ("hangar", "craft"), [{"ship": small, "count": 2}]), ("condition", "damage"), 30),
        first=[{"name": "Rescuers", "alliance": "Them", "ships": [late]}],
        more=[late],
        side={"goal": {"kind": "reach", "at": [-50, 50]}, "tactics": "cautious", "break_off": 40},
        notes="It is a trap.",
    )
    choices, odds = Choices(style, players=True), {0: Forecast("Deadly.", (("Us", 0.1, "10.0%"),))}
    copy = pdf(secrets, choices, odds)
    assert copy == pdf(scene(ours, small), choices)
    assert Pdf(copy).page("Briefing").has("B1 Stranger 12, 3 270°")
    assert Pdf(copy).titles == ["Contact", "Briefing", "Round tracker", "Rules reference", ours.name, "Counters"]


def test_the_gms_copy_has_what_the_players_lack():
    secrets = scene(revise(example("resolute"), ("notes",), "The cook is a spy."), example("jackal"), notes="A trap.")
    whole = read_back(secrets, odds={0: Forecast("Deadly.")})
    assert all(map(whole.has, ("The cook is a spy.", "A trap.", "Deadly.", example("jackal").weapons[0].name)))


def test_a_refit_does_not_quote_notes_among_its_differences():
    base = revise(example("jackal"), ("notes",), "Class secret")
    refit = revise(revise(revise(base, ("name",), "Ours"), ("notes",), "Own secret"), ("base",), base)
    assert read_back(refit).has("Class secret")
    assert not read_back(refit, choices=PLAYERS).has("secret")


def test_a_copy_can_be_for_another_side():
    ambush = example("ambush")
    theirs = read_back(ambush, choices=Choices(Style.SHEETS, players=True, side=ambush.sides[1].name.upper()))
    assert "Jackal 1" in theirs.titles and "Resolute" not in theirs.titles
    assert 'has no side called "Nobody"' in refusal(pdf, ambush, Choices(players=True, side="Nobody"))


def test_a_ship_has_the_same_tag_in_every_copy():
    ambush = example("ambush")
    for choices in (Choices(), PLAYERS, Choices(players=True, side=ambush.sides[1].name)):
        assert read_back(ambush, choices=choices).page("Counters").has("A1 Resolute")


def test_the_players_see_a_key_ship_only_if_they_are_to_destroy_it():
    marked = revise(example("ambush"), ("sides", 1, "ships", 0, "key_ship"), True)
    assert not read_back(marked, choices=PLAYERS).page("Briefing").has("key ship")
    hunt = revise(marked, ("sides", 0, "goal"), "destroy")
    assert read_back(hunt, choices=PLAYERS).page("Briefing").has("° key ship")


def test_a_flight_plan_loses_its_notes_and_rivals():
    voyage = next(each for each in starter_voyages() if each.rivals)
    assert pdf(revise(voyage, ("notes",), "A trap.")) == pdf(revise(voyage, ("rivals",), []))
