"""The search, on made-up games whose true odds are known."""

import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from keelwright.engine.model.encounter import crew_steps
from keelwright.fields import revise
from keelwright.odds.balance import TOLERANCE, suggestions
from keelwright.odds.result import Odds
from support import example
from support.refusals import refusal

AMBUSH = example("ambush")


class KnownOdds:
    """Stands in for the runner. The first side wins `wins(encounter)` of the fights that are decided."""

    def __init__(self, wins, undecided=lambda encounter: 0, batch=10_000):
        self.wins, self.undecided, self.batch = wins, undecided, batch
        self.runs = []
        self.is_running = False

    def stream(self, encounter, fights, seed):
        odds, dice = Odds.before_any_fight(encounter, seed), random.Random(seed)
        self.runs.append((encounter, fights, seed))
        wins, undecided = self.wins(encounter), self.undecided(encounter)
        ends = dice.choices(range(4), [wins * (1 - undecided), (1 - wins) * (1 - undecided), 0, undecided], k=fights)
        self.is_running = True
        try:
            for played in [*range(self.batch, fights, self.batch), fights]:
                counts = Counter(ends[:played])
                yield replace(odds, by_outcome=tuple(counts[end] for end in range(4)), by_length=(0,) * 8 + (played,))
        finally:
            self.is_running = False


def by_strength(encounter):
    """Ships, hull and crew all count, and a ship that comes late counts for less. The ambush is even."""
    navy, pirates = (
        sum(
            each.count * (each.hull / 100) ** 0.5 * 1.12 ** crew_steps(each.crew) / each.arrives**0.3
            for each in side.ships
        )
        for side in encounter.sides
    )
    return 1 / (1 + (pirates / navy / 4) ** 4)


def test_no_suggestion_has_more_carriers_than_a_fight_has_room_for():
    navy, pirates = AMBUSH.sides[0].ships[0], AMBUSH.sides[1].ships[0]
    carrier = revise(navy.ship, ("hangar", "craft"), [{"ship": pirates.ship, "count": 300}])
    crowded = revise(AMBUSH, ("sides", 0, "ships", 0, "ship"), carrier)
    found = last(KnownOdds(by_strength), 0.94, encounter=crowded).suggestions
    assert {each.encounter.sides[0].size for each in found} == {1}


def gap(encounter):
    return encounter.sides[1].ships[0].at.x


def last(runner, target=0.7, seed=1, encounter=AMBUSH, side=0):
    *_, progress = suggestions(encounter, side, target, runner, seed)
    return progress


@pytest.mark.parametrize(("target", "side"), [(0.7, 0), (0.25, 0), (0.9, 1), (1.0, 0), (0.0, 0)])
def test_suggestions_are_truly_on_target_and_within_the_budget(target, side):
    for seed in range(3):
        runner = KnownOdds(by_strength)
        result = last(runner, target, seed, side=side)
        assert (result.note, result.done) == ("", 1)
        assert (1 if target in (0, 1) else 2) <= len(result.suggestions) <= 5
        for each in result.suggestions:
            assert each.is_on_target
            assert abs(each.outcome.share - target) + each.outcome.margin <= TOLERANCE
            assert abs(abs(side - by_strength(each.encounter)) - target) <= TOLERANCE
        assert sum(fights for _, fights, _ in runner.runs) <= 16_000


def test_the_smallest_change_comes_first_and_each_is_of_another_kind():
    def wins(encounter):
        pirates = encounter.sides[1].ships[0]
        return 0.7 if encounter.sides[1].size == 3 or pirates.crew == "raw" or pirates.hull < 50 else 0.3

    changes = [each.change for each in last(KnownOdds(wins)).suggestions]
    assert changes[:2] == ["One Jackal fewer on Pirates (3, not 4)", "Worse crews for Pirates (raw, not usual)"]
    assert [change.split(" for ")[0] for change in changes[2:]] == ["Less hull"]


def test_the_odds_shown_come_from_seeds_that_nothing_else_used():
    runner = KnownOdds(by_strength)
    found = last(runner).suggestions
    uses = Counter(seed for *_, seed in runner.runs)
    assert max(uses.values()) > 1
    for each in found:
        runs = [(fights, uses[seed]) for encounter, fights, seed in runner.runs if encounter is each.encounter]
        shown = 0
        while shown < each.fights:
            fights, times_used = runs.pop()
            shown += fights
            assert times_used == 1
        assert shown == each.fights


def test_the_seed_decides_the_result_and_the_batches_do_not():
    assert last(KnownOdds(by_strength, batch=70)) == last(KnownOdds(by_strength))
    assert last(KnownOdds(by_strength), seed=2) != last(KnownOdds(by_strength))


def test_progress_starts_before_any_fight_and_rises_with_every_batch():
    runner = KnownOdds(by_strength, batch=100)
    reports = list(suggestions(AMBUSH, 0, 0.7, runner, 1))
    assert (reports[0].done, reports[0].current, reports[0].suggestions) == (0, None, ())
    assert [each.done for each in reports] == sorted(each.done for each in reports)
    assert len(reports) >= sum(math.ceil(fights / 100) for _, fights, _ in runner.runs)
    assert any(each.suggestions for each in reports if each.done < 0.9)
    assert reports[-1].current.low < 0.5 < reports[-1].current.high


def test_closing_the_search_closes_the_run():
    runner = KnownOdds(by_strength, batch=10)
    search = suggestions(AMBUSH, 0, 0.7, runner, 1)
    while not runner.is_running:
        next(search)
    search.close()
    assert (runner.is_running, len(runner.runs)) == (False, 1)


def test_odds_that_are_on_target_are_left_alone():
    result = last(KnownOdds(by_strength), target=0.5)
    assert result.suggestions == ()
    assert result.note.endswith("the odds are already within 5 points of 50%.")


def test_a_lever_that_rises_and_falls_is_followed():
    (only,) = last(KnownOdds(lambda encounter: 0.9 - 0.6 * min(1, abs(gap(encounter) - 55) / 30))).suggestions
    assert only.change == "A longer starting range (45 miles, not 25), by moving Pirates"


def test_hull_finishes_what_a_coarse_lever_cannot():
    def wins(encounter):
        return 0.1 if encounter.sides[1].size > 3 else min(1, 0.55 * encounter.placements[0].hull / 100)

    (only,) = last(KnownOdds(wins)).suggestions
    assert only.is_on_target
    assert "Jackal fewer on Pirates" in only.change
    assert ", and more hull for Navy (1" in only.change


def test_a_target_out_of_reach_gets_the_nearest():
    result = last(KnownOdds(lambda encounter: min(0.55, by_strength(encounter) / 2)))
    assert result.note.endswith("within 5 points of 70%. These come nearest.")
    shares = [each.outcome.share for each in result.suggestions]
    assert shares == sorted(shares, reverse=True) == pytest.approx([0.55] * 3, abs=0.07)
    assert not any(each.is_on_target for each in result.suggestions)


def test_when_nothing_moves_the_odds_nothing_is_suggested():
    result = last(KnownOdds(lambda encounter: 0.2))
    assert result.suggestions == ()
    assert result.note == "No change that was tried brings the odds within 5 points of 70%, or any nearer."


def test_a_change_that_only_leaves_fights_undecided_is_not_suggested():
    stalls = KnownOdds(lambda encounter: 0.9, undecided=lambda encounter: 0.22 if gap(encounter) > 30 else 0)
    assert last(stalls).suggestions == ()


def test_odds_that_are_an_artefact_are_not_called_on_target():
    result = last(KnownOdds(lambda encounter: 1, undecided=lambda encounter: 0.3))
    assert "of fights are still undecided after 40 melees" in result.note


def test_a_step_that_cannot_be_fought_is_passed_over():
    drive = ("sides", 1, "ships", 0, "ship", "hyperdrive")
    courier = revise(AMBUSH, (*drive, "class"), 1).placements[1]
    stranded = revise(AMBUSH, drive, {}).placements[1]
    pair = (revise(stranded, ("count",), 3), revise(courier, ("count",), 1))
    getaway = revise(revise(AMBUSH, ("sides", 1, "ships"), pair), ("sides", 1, "goal"), {"kind": "jump"})
    found = last(KnownOdds(by_strength), encounter=getaway).suggestions
    assert found
    assert all(any(held.ship is courier.ship for held in each.encounter.placements) for each in found)


def test_a_target_must_be_a_share():
    assert "from 0 to 1, not 70" in refusal(last, KnownOdds(by_strength), 70)
