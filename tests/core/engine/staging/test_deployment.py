import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.staging.deployment import deploy
from keelwright.engine.staging.scene import Scene
from keelwright.exchange.documents import read_encounter
from keelwright.rules import DEFAULT, rule_set
from support import toy

SKIFF = {"name": "Skiff", "rules": "mdc", "hull": 100}


def deployed(*sides, **side_keys):
    """Sides start 100 apart, and ships 2 apart."""
    tables = [{"ships": [{"ship": SKIFF} | each for each in side], **side_keys} for side in sides]
    return deploy(read_encounter({"sides": tables}), 100, 2)


def places(berths):
    return [(round(berth.x, 6), round(berth.y, 6), round(berth.facing, 6)) for berth in berths]


def test_ships_stand_where_they_are_put_and_face_the_enemy_unless_told():
    assert places(deployed([{"at": [3, 4], "facing": -90}], [{"at": [3, 20]}])) == [(3, 4, 270), (3, 20, 180)]


def test_two_sides_with_no_place_face_each_other_at_the_opening_range():
    assert places(deployed([{}], [{}])) == [(-50, 0, 90), (50, 0, 270)]


def test_a_side_with_no_place_starts_at_the_opening_range_from_one_that_has():
    assert places(deployed([{"at": [7, 7]}], [{}])) == [(7, 7, 90), (107, 7, 270)]


def test_three_sides_start_equally_far_apart():
    gaps = [math.dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(deployed([{}], [{}], [{}]), 2)]
    assert gaps == pytest.approx([100] * 3)


def test_a_group_forms_line_abreast_around_its_place():
    assert places(deployed([{"at": [10, 0], "facing": 0, "count": 3}], [{}]))[:3] == [(8, 0, 0), (10, 0, 0), (12, 0, 0)]


def test_ships_with_no_place_keep_astern_of_a_friend_that_has_one():
    assert places(deployed([{"at": [0, 0]}, {}], [{"at": [0, 50]}]))[:2] == [(0, 0, 0), (0, -4, 0)]


def test_shared_names_are_numbered_around_names_that_are_taken():
    berths = deployed([{"count": 2}, {"name": "Skiff 2"}], [{}, {"name": "Gig"}])
    assert [berth.name for berth in berths] == ["Skiff 1", "Skiff 3", "Skiff 2", "Skiff 4", "Gig"]


def test_a_ships_own_tactics_come_before_its_sides():
    assert [berth.tactics for berth in deployed([{}], [{"tactics": "hold"}], tactics="cautious")] == [
        "cautious",
        "hold",
    ]


def test_a_side_with_no_ships_yet_does_not_stop_the_others_being_placed():
    assert places(deployed([{}], [])) == [(-50, 0, 90)]


@settings(max_examples=25)
@given(st.lists(st.lists(st.integers(1, 15), min_size=1, max_size=3), min_size=2, max_size=3))
def test_every_ship_gets_its_own_name_and_room(counts):
    berths = deployed(*([{"count": count} for count in side] for side in counts))
    assert len({berth.name for berth in berths}) == sum(map(sum, counts))
    assert min(math.dist((a.x, a.y), (b.x, b.y)) for a, b in combinations(berths, 2)) > 1.999


def test_giving_a_fleet_of_several_ranks_its_place_does_not_move_it():
    scene = Scene(rule_set(DEFAULT), toy.encounter({"ships": [{"count": 24}]}, {"ships": [{"count": 24}]}))
    pinned = Scene(rule_set(DEFAULT), scene.pinned())
    assert all(each.at for each in pinned.encounter.placements)
    assert [(each.x, each.y) for each in pinned.berths] == [(each.x, each.y) for each in scene.berths]
