from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.display.plain import as_tables
from keelwright.engine.model.refits import differences, filled_from, rebase, refit_of, revert, revert_all
from keelwright.errors import BadInput
from keelwright.exchange import starters
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import revise, specs
from keelwright.rules import rule_set, rule_sets

starter_ships = cache(starters.starter_ships)

LASER = {"name": "Laser", "count": 4, "damage": "2D6x10", "range": 20, "rate": 3}
CANNON = {"name": "Cannon", "count": 2, "damage": "1D4x100", "range": 8, "arc": "turret"}
TORPEDO = {"name": "Torpedo", "kind": "missile", "ammo": 6, "damage": "2D6x100"}
FRIGATE = read_design({"name": "Frigate", "rules": "mdc", "hull": 5000, "ecm": 2, "weapons": [LASER, CANNON]})


def edited(design, *edits):
    for *path, value in edits:
        design = revise(design, tuple(path), value)
    return design


def refit(*edits):
    return edited(refit_of(FRIGATE, "Refit"), *edits)


def listed(design):
    return [(each.label, each.was, each.now) for each in differences(design)]


def names(design):
    return [weapon.name for weapon in design.weapons]


def test_a_new_refit_is_its_class_under_another_name_and_undamaged():
    made = refit_of(edited(FRIGATE, ("condition", "damage", 40)), "Vigil")
    assert (made.name, made.hull, made.weapons) == ("Vigil", 5000, FRIGATE.weapons)
    assert made.condition.is_sound
    assert differences(made) == []


def test_differences_are_labelled_weapon_by_weapon():
    assert listed(refit(("hull", 6000), ("weapons", [LASER | {"rate": 5}, TORPEDO]), ("condition", "damage", 10))) == [
        ("Main body", "5,000 M.D.C.", "6,000 M.D.C."),
        ("Laser: Rate of fire", "3 per melee", "5 per melee"),
        ("Torpedo", "none", "added"),
        ("Cannon", "has it", "removed"),
    ]


def test_a_refit_follows_except_where_it_differs():
    ours = refit(("hull", 6000), ("weapons", 0, "rate", 5), ("condition", "damage", 10))
    new = edited(
        FRIGATE, ("name", "Sloop"), ("hull", 1), ("ecm", 4), ("weapons", 0, "rate", 1), ("weapons", 0, "range", 30)
    )
    moved = rebase(ours, new)
    assert (moved.name, moved.hull, moved.ecm, moved.condition.damage) == ("Refit", 6000, 4, 10)
    assert (moved.weapons[0].rate.shots, moved.weapons[0].range, moved.base) == (5, 30, new)


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        ([LASER, CANNON, TORPEDO], [CANNON, LASER], ["Cannon", "Laser", "Torpedo"]),
        ([CANNON], [TORPEDO, LASER | {"rate": 9}, CANNON], ["Torpedo", "Cannon"]),
        ([LASER, CANNON, TORPEDO], [LASER, CANNON, TORPEDO | {"ammo": 2}], ["Laser", "Cannon", "Torpedo"]),
        ([LASER, CANNON, TORPEDO], [CANNON], ["Cannon", "Torpedo"]),
        ([LASER | {"rate": 9}, CANNON], [CANNON], ["Laser", "Cannon"]),
        ([CANNON, LASER], [LASER, CANNON, TORPEDO], ["Cannon", "Laser", "Torpedo"]),
        ([LASER | {"rate": 9}, CANNON], [LASER | {"name": "Maser"}, CANNON], ["Maser", "Cannon"]),
    ],
    ids=["reordered", "removed", "both add", "class drops", "changed is kept", "own order", "renamed"],
)
def test_lists_merge_entry_by_entry(ours, theirs, merged):
    assert names(rebase(refit(("weapons", ours)), edited(FRIGATE, ("weapons", theirs)))) == merged


def test_a_system_renamed_in_the_refit_still_follows():
    moved = rebase(refit(("weapons", 0, "name", "Old Faithful")), edited(FRIGATE, ("weapons", 0, "range", 30)))
    assert (names(moved), moved.weapons[0].range) == (["Old Faithful", "Cannon"], 30)


def harms_weapons(rules):
    return "weapons" in specs(specs(rules.design)["condition"].holds)


@pytest.mark.parametrize("rules", list(filter(harms_weapons, rule_sets())), ids=lambda rules: rules.key)
def test_harm_stays_with_a_weapon_that_the_ship_or_its_class_renames(rules):
    base = starter_ships(rules)[0]
    ours = edited(refit_of(base, "Refit"), ("condition", "weapons", [{"name": base.weapons[0].name}]))
    rename = ("weapons", 0, "name", "Old Faithful")
    for after in (edited(ours, rename), rebase(ours, edited(base, rename))):
        assert [each.name for each in after.condition.weapons] == ["Old Faithful"]
    assert revert_all(edited(ours, rename)) == ours


def test_the_sheet_lists_the_differences_but_not_the_officers_skills():
    ours = refit(("hull", 6000), ("officers", "guns", "strike", 7))
    (table,) = (each for each in as_tables(rule_set("mdc").sheet(ours)) if each.title.startswith("Follows Frigate"))
    assert table.rows == (("Main body", "5,000 M.D.C.", "6,000 M.D.C."),)


def test_where_a_count_and_arcs_clash_the_refits_own_stands():
    more_guns, split = ("weapons", 0, "count", 8), ("weapons", 0, "arc", "3 front, 1 left")
    assert str(rebase(refit(more_guns), edited(FRIGATE, split)).weapons[0].arc) == "6 front, 2 left"
    assert str(rebase(refit(split), edited(FRIGATE, more_guns)).weapons[0].arc) == "3 front, 1 left"


def test_a_refit_does_not_follow_its_class_into_carrying_itself():
    ours = refit()
    moved = rebase(ours, edited(FRIGATE, ("ecm", 5), ("hangar", "craft", [{"ship": ours}])))
    assert (moved.ecm, moved.hangar.craft) == (5, ())


def test_a_refit_of_a_refit_holds_only_the_nearest_class():
    assert refit_of(refit(("hull", 6000)), "Second").base == refit(("hull", 6000), ("base", None))


def test_a_typed_refit_takes_what_it_leaves_out_from_its_class():
    base = edited(FRIGATE, ("shields", {"kind": "variable", "points": 100}))
    typed = read_design(filled_from(base, {"name": "Vigil", "base": base, "Shields": {"points": 300}, "ECM": 0}))
    assert listed(typed) == [("ECM", "2", "0"), ("Shield points", "100 M.D.C.", "300 M.D.C.")]


def test_reverting_takes_back_one_difference_and_leaves_the_rest():
    ours = refit(("hull", 6000), ("weapons", [CANNON]))
    reverted = revert(ours, differences(ours)[1])
    assert (reverted.hull, names(reverted)) == (6000, ["Laser", "Cannon"])


@st.composite
def changed(draw, design, others):
    for _ in range(draw(st.integers(0, 4))):
        weapons = design.weapons
        at = draw(st.integers(0, max(0, len(weapons) - 1)))
        donor = draw(st.sampled_from(others))
        edits = [
            ("hull", donor.hull),
            ("weapons", (*weapons, *donor.weapons[:1])),
            ("weapons", weapons[:at] + weapons[at + 1 :]),
            ("weapons", weapons[::-1]),
            ("hangar", "craft", [{"ship": donor, "count": at + 1}]),
        ]
        if weapons:
            edits += [
                ("weapons", at, key, value) for key, value in (("count", 7), ("arc", "2 left, 1 rear"), ("name", "X"))
            ]
        with suppress(BadInput):
            design = edited(design, draw(st.sampled_from(edits)))
    return design


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
@settings(max_examples=50)
@given(data=st.data())
def test_any_merge_is_a_valid_ship_and_any_refit_can_be_reverted(rules, data):
    ships = starter_ships(rules)
    base = data.draw(st.sampled_from(ships))
    fresh = refit_of(base, "Refit")
    ours, new = data.draw(changed(fresh, ships)), data.draw(changed(base, ships))
    assert rebase(ours, base) == ours
    assert rebase(fresh, new) == refit_of(new, "Refit")
    moved = rebase(ours, new)
    assert read_design(to_table(moved)) == moved
    assert moved.hull == (new.hull if ours.hull == base.hull else ours.hull)
    assert revert_all(ours) == fresh
    for _ in range(30):
        ours = revert(ours, found[0]) if (found := differences(ours)) else ours
    assert ours == fresh
