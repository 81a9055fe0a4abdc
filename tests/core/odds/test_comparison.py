from dataclasses import replace
from itertools import pairwise

from keelwright.fields import revise
from keelwright.odds.comparison import compare
from keelwright.odds.runner import OddsRunner
from support import example

STANDOFF = example("standoff")


def test_each_variant_ends_with_the_odds_that_it_has_alone():
    tougher, runner = revise(STANDOFF, ("sides", 0, "ships", 0, "hull"), 150), OddsRunner(0)
    *_, pair = compare(STANDOFF, tougher, 50, 3, runner)
    alone = [runner.run(each, 50, 3) for each in (STANDOFF, tougher)]
    assert [replace(each, seconds=0) for each in pair] == [replace(each, seconds=0) for each in alone]


def test_the_variant_that_is_behind_plays_next():
    brief = revise(STANDOFF, ("max_rounds",), 1)
    counts = [(one.fights, other.fights) for one, other in compare(brief, STANDOFF, 120, 3, OddsRunner(0))]
    assert len(counts) > 2
    assert counts[-1] == (120, 120)
    for before, after in pairwise(counts):
        assert max(before) in after
