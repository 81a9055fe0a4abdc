import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.engine.model.encounter import Position
from keelwright.fields import revise
from support import example
from support.refusals import refusal

AMBUSH = example("ambush")


@pytest.mark.parametrize("written", [[25, -0.5], "25, −0.5", "(25; -0.5)", "+25 -0.5"])
def test_a_position_is_two_numbers(written):
    assert Position.read(written) == Position(25, -0.5)


@pytest.mark.parametrize("written", [[1], [1, 2, 3], "here", [1e10, 0], ["nan", 0], [True, 1]])
def test_what_is_not_a_position_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match=r"such as \[25, 0\]"):
        Position.read(written)


@given(st.builds(Position, st.floats(-1e9, 1e9), st.floats(-1e9, 1e9)))
def test_a_position_is_stored_exactly(position):
    assert Position.read(position.stored()) == position


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("max_rounds",), 1001, "from 1 to 1,000"),
        (("sides",), AMBUSH.sides[:1], "needs two or more sides"),
        (("sides", 1, "name"), "NAVY", "each side needs its own name"),
        (("sides", 1, "name"), "Draw", "each side needs its own name"),
        (("sides", 1, "ships", 0, "count"), 500, "501 ships are over the limit of 500"),
        (("sides", 1, "tactics"), "agressive", "must be balanced, aggressive, cautious"),
    ],
)
def test_an_encounter_that_cannot_be_fought_is_refused(path, value, words):
    assert words in refusal(revise, AMBUSH, path, value)


def test_only_changed_house_rules_are_stated():
    assert AMBUSH.options.changes() == []
    assert revise(AMBUSH, ("options", "strike_on"), 5).options.changes() == ["Strike on: 5"]
