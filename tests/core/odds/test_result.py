import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.odds.result import Odds, ShipOdds, wilson
from keelwright.odds.study import Study
from support import example


@pytest.mark.parametrize(
    ("count", "trials", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
        (50, 100, (0.4038, 0.5962)),
    ],
)
def test_the_wilson_interval_matches_known_figures(count, trials, interval):
    assert wilson(count, trials) == pytest.approx(interval, abs=5e-5)


@given(st.integers(0, 10**7), st.integers(1, 10**7))
def test_the_interval_holds_the_share_and_mirrors_the_other_sides(wins, losses):
    trials = wins + losses
    low, high = wilson(wins, trials)
    assert 0 <= low <= wins / trials <= high <= 1
    assert wilson(losses, trials) == pytest.approx((1 - high, 1 - low), abs=1e-12)


def test_batches_add_up_to_shares_of_all_the_fights():
    first = (50, 20, 0, [2, 0, 1, 0], [0, 0, 0, 2, 1], [2, 1, 0, 0, 0, 0, 0, 0, 2, 1, 0, 0])
    second = (5, 1, 0, [0, 1, 0, 0], [0, 0, 1], [0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0])
    odds = Odds.before_any_fight(example("standoff"), 1).plus(first, Study(), 0.1).plus(second, Study(), 0.2)
    assert (odds.fights, odds.mean_rounds, odds.volleys, odds.hits, odds.seconds) == (4, 3, 55, 21, 0.2)
    shares = {outcome.name: outcome.share for outcome in odds.outcomes}
    assert shares == {"Customs": 0.5, "Mutineers": 0.25, "draw": 0.25, "undecided": 0}
    assert odds.ships == [ShipOdds("Vigil 1", "Customs", 0.25, 0.25, 0), ShipOdds("Vigil 2", "Mutineers", 0, 0.5, 0.25)]
