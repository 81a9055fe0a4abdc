import pytest

from keelwright.arcs import TURRET
from keelwright.engine.model import mounting
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.errors import BadInput
from keelwright.fields import validate
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT

GUNS = validate(WeaponSystem, {"arc": "3 front, 1 left", "spots": "0, 60; -20, 5"})


def told(weapon):
    return weapon.count, str(weapon.arc), str(weapon.spots)


def test_aiming_one_group_leaves_the_others():
    assert told(mounting.aimed(GUNS, 1, frozenset({LEFT, REAR}))) == (4, "3 front, 1 rear/left", "0, 60; -20, 5")


def test_splitting_and_joining_keep_the_guns_and_their_places():
    assert told(mounting.split(GUNS, 0)) == (4, "2 front, 1 front, 1 left", "0, 60; auto; -20, 5")
    assert mounting.joined(mounting.split(GUNS, 0), 1) == GUNS
    assert told(mounting.joined(GUNS, 0)) == (4, "left", "-20, 5")


def test_the_fourth_arc_makes_a_turret_and_taking_one_unmakes_it():
    assert mounting.toggled(TURRET, REAR) == {FRONT, RIGHT, LEFT}
    assert mounting.toggled(frozenset({FRONT, RIGHT, LEFT}), REAR) == TURRET


def test_a_mount_keeps_at_least_one_arc():
    with pytest.raises(BadInput, match="at least one arc"):
        mounting.aimed(GUNS, 0, mounting.toggled(frozenset({FRONT}), FRONT))


@pytest.mark.parametrize("text", ["0", "0, 101", "1, 2;", "a, b", "1.5, 2"])
def test_a_wrong_place_says_what_would_be_right(text):
    with pytest.raises(BadInput, match="spots: must be places from −100 to 100"):
        validate(WeaponSystem, {"spots": text})
