from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.dice import Dice
from keelwright.errors import BadInput
from keelwright.fields import Model, fetch, field, find_path, revise, spec_at, specs, to_data, validate
from support.refusals import refusal


class Gun(Model):
    kind: Literal["beam", "mass-driver"] = field("Kind", "", default="beam")
    damage: Dice = field("Damage", "", default="1D6", unit="M.D.")
    ammo: int = field("Ammunition", "", default=5, low=0, high=99, only_if=("kind", "mass-driver"))


class Drive(Model):
    top_speed: float = field("Top speed", "", default=1, low=0, high=10**6, unit="miles", aliases=("flying",))


class Boat(Model):
    hull: int = field("Main body", "", low=1, high=10_000)
    name: str = field("Name", "", default="Boat", longest=10)
    boat_class: str = field("Class", "", default="", key="class")
    strike: int = field("Strike", "", default=0, low=-5, high=5, bonus=True)
    crew: int | None = field("Crew", "", default=None, blank="not set")
    armed: bool = field("Armed", "", default=True)
    tags: tuple[str, ...] = field("Tags", "", default=(), longest=3)
    notes: str = field("Notes", "", default="", lines=True)
    drive: Drive = field("Drive", "", default={})
    guns: tuple[Gun, ...] = field("Guns", "", default=(), longest=2)


BOAT = validate(Boat, {"hull": 100, "guns": [{}, {}]})


@pytest.mark.parametrize(
    ("keys", "typed", "value"),
    [
        ("hull", "5,000", 5000),
        ("hull", " 5 000 ", 5000),
        ("hull", 5.0, 5),
        ("strike", "−2", -2),
        ("name", " Far \t Cry ", "Far Cry"),
        ("name", 1701, "1701"),
        ("Class", "Gig", "Gig"),
        ("crew", "Not set", None),
        ("armed", "no", False),
        ("tags", "a, b,, a", ("a", "b")),
        ("notes", "a\r\n b", "a\n b"),
        ("drive.top-speed", "1,200.5 Miles", 1200.5),
        ("guns.2.kind", "Mass Driver", "mass-driver"),
        ("guns.1.damage", "2D6x10 M.D.", Dice(2, 6, 10)),
    ],
)
def test_values_are_taken_as_people_type_them(keys, typed, value):
    path = find_path(BOAT, keys)
    assert fetch(revise(BOAT, path, typed), path) == value


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"hull": None}, "hull: is missing. It must be a whole number from 1 to 10,000."),
        ({"hull": 0}, 'hull: must be a whole number from 1 to 10,000, not "0".'),
        ({"hull": True}, 'hull: must be a whole number from 1 to 10,000, not "true".'),
        ({"hull": "2,5"}, 'hull: must be a whole number from 1 to 10,000, not "2,5".'),
        ({"hull": ""}, "hull: must be a whole number from 1 to 10,000."),
        ({"name": " "}, "name: cannot be empty."),
        ({"name": "x" * 11}, 'name: must be text of up to 10 characters, not "xxxxxxxxxxx".'),
        ({"armed": "maybe"}, 'armed: must be true or false, not "maybe".'),
        ({"tags": "a,b,c,d"}, "tags: has more than the limit of 3 entries."),
        ({"drive": {"top_speed": "nan"}}, 'drive.top_speed: must be a number from 0 to 1,000,000, not "nan".'),
        ({"drive": 5}, 'drive: must be a table with keys such as top_speed, not "5".'),
        ({"guns": {}}, "guns: must be a list of tables, each under [[guns]], not a table."),
        ({"guns": ["laser"]}, 'guns.1: must be a table of keys and values, not "laser".'),
        ({"guns": [{}] * 3}, "guns: has more than the limit of 2 entries."),
        ({"guns": [{}, {"kind": "x"}]}, 'guns.2.kind: must be beam or mass-driver, not "x".'),
        ({"guns": [{"damage": "x"}]}, 'guns.1.damage: must be dice such as 2D6x100, 4D6+10 or 50, not "x".'),
        ({"Hull": 5}, 'has the key "hull" twice, spelt in two ways. Keep one.'),
        ({"hul": 5}, 'hul: is not a known key. The nearest is "hull".'),
        ({"main body": 5}, 'main_body: is not a known key. The nearest is "hull".'),
        ({"drive": {"flying": 5}}, 'drive.flying: is not a known key. The nearest is "top_speed".'),
    ],
)
def test_a_message_names_the_field_and_what_would_be_right(data, message):
    assert refusal(validate, Boat, {"hull": 1} | data) == message


def test_a_key_like_no_other_gets_the_whole_list():
    assert refusal(validate, Gun, {"zzz": 1}).endswith("The keys here are kind, damage and ammo.")


def test_a_key_that_fell_under_a_heading_is_sent_back_up():
    assert "move it above the first [heading]" in refusal(validate, Boat, {"hull": 1, "drive": {"strike": 2}})


def test_all_the_problems_are_reported_at_once():
    with pytest.raises(BadInput) as refused:
        validate(Boat, {"strike": 9, "guns": [{"ammo": -1}]})
    assert [problem.path for problem in refused.value.problems] == [("hull",), ("strike",), ("guns", 0, "ammo")]


def test_a_revision_is_checked_and_changes_only_its_own_field():
    assert refusal(revise, BOAT, ("guns", 1, "ammo"), 100).startswith("guns.2.ammo: must be")
    assert [gun.ammo for gun in revise(BOAT, ("guns", 1, "ammo"), 9).guns] == [5, 9]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("guns.3.ammo", 'guns: has 2 entries, so there is no "3".'),
        ("guns.0", 'guns: has 2 entries, so there is no "0".'),
        ("hull.points", "hull: has no keys inside it."),
        ("guns.1.amo", 'guns.1.amo: is not a known key. The nearest is "ammo".'),
    ],
)
def test_a_path_that_leads_nowhere_says_where_it_ends(keys, message):
    assert refusal(find_path, BOAT, keys) == message


def test_a_field_that_does_not_apply_is_stored_only_if_it_was_set():
    assert to_data(Gun()) == {"kind": "beam", "damage": "1D6"}
    assert to_data(Gun(ammo=9))["ammo"] == 9


def test_values_are_shown_with_their_sign_unit_or_blank():
    shown = [(("strike",), -2), (("drive", "top_speed"), 1200.0), (("crew",), None), (("armed",), True)]
    assert [spec_at(Boat, path).shown(value) for path, value in shown] == ["−2", "1,200 miles", "not set", "yes"]


@given(
    st.fixed_dictionaries(
        {"hull": st.integers(1, 10_000)},
        optional={
            "class": st.text(),
            "notes": st.text(),
            "strike": st.integers(-5, 5),
            "armed": st.booleans(),
            "tags": st.lists(st.text("aB é"), max_size=3),
        },
    )
)
def test_a_model_survives_being_stored_and_being_retyped(data):
    boat = validate(Boat, data)
    assert validate(Boat, to_data(boat)) == boat
    assert validate(Boat, {key: specs(Boat)[key].typed(fetch(boat, (key,))) for key in data}) == boat
