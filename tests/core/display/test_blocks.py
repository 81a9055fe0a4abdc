import pytest

from keelwright.display.blocks import Track, box_worth, boxes_gone, countdown


@pytest.mark.parametrize(("points", "most"), [(560, 20), (6_500, 20), (14_000, 10), (37, 10), (7, 10), (900, 5)])
def test_a_thinned_track_crosses_off_only_boxes_that_are_wholly_gone(points, most):
    worth = box_worth(points, 60)
    for left in range(0, points + 1, points // 37 + 1):
        track = Track("Hull", "", (countdown(points, worth),), (boxes_gone(points, worth, left),)).thinned(most)
        tops = [int(caption) for caption in track.groups[0]]
        assert tops[0] == points and len(tops) <= most
        assert track.crossed == (sum(left <= floor for floor in (*tops[1:], 0)),)
