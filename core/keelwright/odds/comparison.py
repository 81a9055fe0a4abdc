"""Two variants of an encounter, played with the same dice."""

from collections.abc import Generator
from contextlib import closing

from keelwright.engine.model.encounter import Encounter
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner


def compare(
    first: Encounter, second: Encounter, fights: int, seed: int, runner: OddsRunner
) -> Generator[tuple[Odds, Odds], None, None]:
    """The odds of both so far, after each batch. Closing the generator cancels both runs.

    The one that is behind plays next, so they keep within a batch of each other, however much slower one is.
    The last pair is what `runner.run` gives for each with this seed.
    """
    with closing(runner.stream(first, fights, seed)) as firsts, closing(runner.stream(second, fights, seed)) as seconds:
        one, other = next(firsts), next(seconds)
        yield one, other
        while min(one.fights, other.fights) < fights:
            if one.fights <= other.fights:
                one = next(firsts)
            else:
                other = next(seconds)
            yield one, other
