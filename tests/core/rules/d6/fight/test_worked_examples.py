"""The five examples in the source text, each flown in a fight."""

import pytest

from keelwright.rules.d6.fight.orders import Move
from keelwright.rules.d6.fight.tables import BOOTLEGGER, GENTLE_TURN, ROTATION, SHARP_TURN, SLIDE
from keelwright.rules.d6.helm_calculator import helm
from support.d6 import Table, ship


def test_a_slide_at_cruising_speed_in_easy_terrain_is_moderate_and_needs_no_roll():
    table = Table(ship("A", speed="cruising"), terrain="easy").order("A", move=Move(SLIDE, 6, 45)).play()
    assert "helm" not in table.dice.asked
    facts = helm({"terrain": "easy", "speed": "cruising", "maneuver": "slide"}).facts
    assert (facts["level"], facts["roll"]) == ("moderate", False)


@pytest.mark.parametrize(
    ("terrain", "speed", "move", "level"),
    [
        ("moderate", "cruising", (GENTLE_TURN, 6, 45), "difficult"),
        ("easy", "high", (SHARP_TURN, 12, 90), "difficult"),
        ("very-easy", "cruising", (BOOTLEGGER, 3, 170), "difficult"),
        ("easy", "cruising", (ROTATION, 6, 180), "heroic"),
    ],
)
def test_the_other_four_need_a_roll_at_the_printed_level(terrain, speed, move, level):
    table = Table(ship("A", speed=speed), terrain=terrain).order("A", move=Move(*move)).script(helm=36).play()
    assert table.last("helm-roll")["level"] == level
