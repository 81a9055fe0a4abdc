"""Whatever the text, the reader gives ships that work, or a message."""

import json
import re
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.errors import BadInput
from keelwright.exchange.formats import FOUNDRY, written
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_set
from support import example, face_off
from support.refusals import refusal
from support.statblocks import BLOCKS, MORE_LAYOUTS, block, readings

SAMPLES = [block(path.stem) for path in sorted(BLOCKS.iterdir())]
SAMPLES += [written([example(name)], ending) for name in ("vigil", "kestrel", "resolute") for ending in (".csv", ".md")]
ODDITIES = ["0", "-1", "9" * 12, "9" * 5_000, "1e400", "½", "٣", "²", "0D", "1/0", "9999D", ".", "İ", "\x00", "\ud800"]
ODDITIES += ["(", ")", ":", ";", ",", "\n", "\n\n", "|", '"', "*", "none", "zero", "x0", "(0 sets of 0)", " (99999) "]
SAMPLES[:0] = [text for text, _ in MORE_LAYOUTS.values()]
PIECES = st.one_of(st.sampled_from(ODDITIES), st.sampled_from("\n".join(SAMPLES[:-6]).split("\n")), st.text(max_size=8))


def check(text, name="a.txt", fights=False):
    try:
        found = readings(text, name)
    except BadInput:
        return
    for each in found:
        assert bool(each.design) != bool(each.error)
        assert all(0 <= start <= end <= len(each.text) for start, end, _ in each.marks)
        if each.design and fights:
            assert rule_set(each.design.rules).sheet(each.design)
            brief = face_off(each.design, each.design).model_copy(update={"max_rounds": 2})
            assert OddsRunner(0).run(brief, 1, 1).fights == 1


@settings(max_examples=80)
@given(
    st.sampled_from(SAMPLES),
    st.lists(st.tuples(st.integers(0, 10**6), PIECES), max_size=6),
    st.sampled_from([".txt", ".csv"]),
)
def test_a_block_with_words_changed_at_random(sample, changes, ending):
    words = re.split(r"(\W)", sample)
    for place, piece in changes:
        words[place % len(words)] = piece
    check("".join(words), f"a{ending}" if sample.startswith("name,") else "a.txt", fights=True)


@settings(max_examples=120)
@given(st.lists(PIECES, max_size=25), st.sampled_from(["\n", " ", "; "]))
def test_any_lines_in_any_order(pieces, between):
    check(between.join(pieces))


JUNK = st.one_of(
    st.none(), st.integers(), st.floats(), st.sampled_from(ODDITIES), st.just([]), st.just({}), st.booleans()
)


@settings(max_examples=100)
@given(st.data())
def test_an_actor_with_any_value_anywhere(data):
    actor = json.loads(written([example("vigil")], FOUNDRY))
    holder = actor
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 4))):
            break
        holder = holder[key]
    holder[key] = data.draw(JUNK)
    check(json.dumps(actor))


def calls_to_read(text):
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        check(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "unit", ["Hull: 4D\n", "a (\n", "Damage: 1D, ", "Gun\nDamage: 4D\n", "Crew: 1\n", "A\nHull 4D\n", "x - 5\n"]
)
def test_the_work_grows_in_step_with_the_text(unit):
    """Counted in calls, not timed. tests/benchmarks/statblocks.py times texts of the largest size."""
    check(SAMPLES[0])
    little, much = (calls_to_read("Probe\nMain Body: 40\n" + unit * times) for times in (150, 600))
    assert much < 4.6 * little


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Dear diary,\nno ships today.", "holds no ship. A stat block needs"),
        ("Hull: 4D\n" * 40_001, "over the limit"),
    ],
    ids=["prose", "ships"],
)
def test_a_text_that_gives_no_ship_says_why(text, words):
    assert words in refusal(readings, text)


def test_too_many_weapons_name_the_limit():
    (read,) = readings("Probe\nHull: 4D\nWeapons:\n" + "Laser\nDamage: 4D\n" * 201)
    assert "more than the limit of 200" in read.error


def test_a_ship_is_found_in_a_whole_book_and_what_is_left_out_is_owned_up_to():
    prose = "Nothing to see here. " * 25_000 + "\n"
    (read,) = readings(prose + block("d6-run-together") + prose)
    assert len(read.design.weapons) == 2
    assert read.assumed[-1].endswith("characters were too far from any stat block to be read or kept.")
