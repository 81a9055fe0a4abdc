import math
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest

from keelwright.arcs import TURRET
from keelwright.display import picture
from keelwright.display.blocks import Mount, Silhouette
from keelwright.display.hulls import HULLS, HullShape
from keelwright.display.outlines import nearest_within
from keelwright.display.placing import RADIUS, places
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT

MOUNTS = (*(Mount(1, frozenset({arc})) for arc in (FRONT, RIGHT, REAR, LEFT)), Mount(2, TURRET))


def ship(shape="cruiser", mounts=MOUNTS):
    return Silhouette(shape, tuple(mounts), (1, 1, 1, 1))


def test_each_name_has_an_outline_of_its_own():
    assert len({HULLS[shape].body for shape in get_args(HullShape)}) == len(HULLS) >= 14


@pytest.mark.parametrize("shape", HULLS)
def test_a_hull_fits_its_ring_and_its_mounts_lie_apart_on_it_towards_their_arcs(shape):
    hull = HULLS[shape]
    assert max(math.hypot(*point) for point in hull.body) <= 100
    (front,), (right,), (rear,), (left,), (turret,) = places(ship(shape))
    assert front[1] > 0 > rear[1]
    assert left[0] < 0 < right[0]
    points = (front, right, rear, left, turret)
    assert all(math.dist(*pair) >= 2 * RADIUS for pair in combinations(points, 2))
    parts = (point for part in (*hull.plates, *hull.panels, points) for point in part)
    assert [point for point in parts if math.dist(nearest_within(hull.body, point), point) > 0.5] == []


def test_moving_one_mount_shifts_no_other():
    moved = places(ship(mounts=(replace(MOUNTS[0], at=(10, -40)), *MOUNTS[1:])))
    assert moved == (((10, -40),), *places(ship())[1:])


def test_a_place_off_the_hull_is_drawn_on_its_edge():
    (((x, y),),) = places(ship("hauler", [Mount(1, TURRET, at=(100, 40))]))
    assert (x, y) == (41, 40)


def test_guns_that_bear_alike_to_both_sides_are_drawn_as_a_pair():
    assert places(ship(mounts=[Mount(1, TURRET, 2, (20, -30))])) == (((20, -30), (-20, -30)),)
    assert places(ship(mounts=[Mount(1, frozenset({RIGHT}), 2, (20, -30))])) == (((20, -30),),)


def test_mounts_past_the_room_on_the_hull_are_left_off_the_picture():
    crowded = ship("dart", [Mount(number, TURRET) for number in range(1, 201)])
    assert 5 < sum(map(len, places(crowded))) < 40
    assert len(picture.draw(crowded, picture.WIDTH).shapes) < 400
