import pytest

from keelwright.exchange.documents import read_design, read_encounter, to_table
from keelwright.rules import rule_sets
from support import example
from support.refusals import refusal

SKIFF = {"name": "Skiff", "rules": "mdc", "hull": 100}


def against_a_skiff(*placements, **keys):
    return {"sides": [{"ships": [{"ship": SKIFF}]}, {"ships": list(placements)}], **keys}


@pytest.mark.parametrize("name", ["resolute", "kestrel", "vigil"])
def test_a_ship_needs_only_its_name_rules_and_hull(name):
    table = to_table(example(name))
    needed = {key: table[key] for key in ("name", "rules", "hull")}
    assert read_design(needed).hull == example(name).hull
    for key in needed:
        assert refusal(read_design, needed | {key: None}).startswith(f"{key}: is missing.")


def test_an_unknown_rule_set_lists_the_known_ones():
    message = refusal(read_design, SKIFF | {"rules": "gurps"})
    assert all(f'"{rules.key}"' in message for rules in rule_sets())


@pytest.mark.parametrize("version", [1, 1.0, "1", None])
def test_this_format_is_read_however_it_is_written(version):
    assert read_design(SKIFF | {"format": version}) == read_design(SKIFF)


@pytest.mark.parametrize("version", [0, -1, 1.5, "one", True, "9" * 5000], ids=lambda each: str(each)[:5])
def test_a_format_that_is_no_version_is_refused(version):
    assert refusal(read_design, SKIFF | {"format": version}).startswith("format: must be 1, not")


@pytest.mark.parametrize("read", [read_design, read_encounter])
def test_a_newer_format_is_refused_before_its_keys_are_faulted(read):
    assert refusal(read, {"format": 2, "cloak": True}).startswith("format: is 2, from a newer Keelwright.")


def test_an_encounter_has_defaults_and_takes_its_rule_set_from_its_first_ship():
    encounter = read_encounter(against_a_skiff({"ship": {"name": "Gig", "hull": 5}}))
    assert (encounter.rules, encounter.max_rounds) == ("mdc", 100)
    assert [(side.name, side.tactics) for side in encounter.sides] == [("Side 1", "balanced"), ("Side 2", "balanced")]


def test_ships_of_two_rule_sets_cannot_meet():
    assert refusal(read_encounter, against_a_skiff({"ship": to_table(example("vigil"))})) == (
        'sides.2.ships.1.ship: "Vigil" has rules = "d6", but this encounter has rules = "mdc". '
        "All the ships in a fight must be of one rule set."
    )


@pytest.mark.parametrize(
    ("data", "start"),
    [
        (against_a_skiff({"count": 2}), "sides.2.ships.1.ship: is missing."),
        (against_a_skiff({"shp": SKIFF}), 'sides.2.ships.1.shp: is not a known key. The nearest is "ship".'),
        (against_a_skiff({"ship": SKIFF | {"hull": 0}}), "sides.2.ships.1.ship.hull: must be"),
        (against_a_skiff({"ship": against_a_skiff()}), "sides.2.ships.1.ship: is an encounter, where a ship"),
        (against_a_skiff(3), "sides.2.ships.1: must be a table"),
        (against_a_skiff(*[{"ship": SKIFF}] * 501), "sides.2.ships: is over the limit of 500 ships"),
        (against_a_skiff(rules="d6"), 'sides.1.ships.1.ship: "Skiff" has rules = "mdc"'),
        (against_a_skiff(Sides=[]), "has one key twice"),
        ({"sides": {"name": "Navy"}}, "sides: must be a list of tables"),
    ],
)
def test_a_fault_in_an_encounter_is_traced_to_its_place(data, start):
    assert refusal(read_encounter, data).startswith(start)
