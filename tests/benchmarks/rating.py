"""Does a ship that rates a quarter above another win their duel? python tests/benchmarks/rating.py [STAT_BLOCK...]

None of the ships here is a reference, or was used to set the scale. Run it on the compiled engine.
"""

import math
import sys
import time
from itertools import combinations, product
from pathlib import Path
from random import Random
from statistics import median

from keelwright.engine.fight.base import build
from keelwright.engine.model.design import Design
from keelwright.errors import KeelwrightError
from keelwright.exchange.formats import read_file
from keelwright.exchange.starters import starter_ships
from keelwright.fields import revise
from keelwright.odds.rating import rate
from keelwright.odds.runner import OddsRunner
from keelwright.odds.sparring import bout, duel, sparring_match
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Flag, Idea, Role, Size

SEED = 4_242
FIGHTS = 100
MOST_PAIRS = 400
BANDS = {"1.25 to 1.5": (1.25, 1.5), "1.5 to 2": (1.5, 2), "all from 1.25": (1.25, math.inf)}


def generated(rules):
    ideas = enumerate(product(Size, Role, range(2)))
    return [generate(Idea(rules.key, size, role, list(Flag)[n % 3], SEED + n)) for n, (size, role, _) in ideas]


def read(paths):
    for path in paths:
        try:
            yield from (each for each in read_file(Path(path)) if isinstance(each, Design))
        except KeelwrightError:
            print(f"Could not read {path}")


def report(title, ships):
    rated, seconds = [], []
    for ship in ships:
        started = time.process_time()
        rated.append((rate(ship, OddsRunner(0)), ship))
        seconds.append(time.process_time() - started)
    rated.sort(key=lambda each: each[0])
    print(
        f"{title}: {len(ships)} ships rate {rated[0][0]:g} to {rated[-1][0]:g}, "
        f"in {median(seconds):.2f} s each on one core and {max(seconds):.2f} s at most"
    )
    # A ship that rates 0 loses to anything, which would flatter the figures.
    rated = [each for each in rated if each[0]]
    for band, (least, most) in BANDS.items():
        pairs = [(high, low) for (r, low), (s, high) in combinations(rated, 2) if least <= s / r < most]
        pairs = Random(SEED).sample(pairs, min(len(pairs), MOST_PAIRS))
        won = sum(duel(high, low, SEED, FIGHTS).score > 0.5 for high, low in pairs)
        print(f"  {band}: the higher won {won} of {len(pairs)} pairs ({won / max(1, len(pairs)):.1%})")
    return rated


def totals(rated):
    """Whether the side with a quarter more in all wins, when one side has two to four times as many ships."""
    dice, results = Random(SEED), []
    while len(results) < MOST_PAIRS // 2:
        (r, small), (s, large) = sorted(dice.sample(rated, 2), key=lambda each: each[0])
        few = dice.randint(1, 3)
        many = few * dice.randint(2, 4)
        ratio = r * many / (s * few)
        if 1.25 <= max(ratio, 1 / ratio) < 2:
            encounter = revise(sparring_match(small, large, few), ("sides", 0, "ships", 0, "count"), many)
            results.append((bout(encounter, SEED, FIGHTS // 4).score > 0.5) == (ratio > 1))
    print(f"  sides whose totals are 1.25 to 2 apart: the higher won {sum(results)} of {len(results)}")


if __name__ == "__main__":
    print(f"The engine is {build()}.")
    given = list(read(sys.argv[1:]))
    for rules in rule_sets():
        if not given:
            totals(report(f"{rules.title}, generated", generated(rules)))
            report(f"{rules.title}, starters", starter_ships(rules))
        elif ships := [each for each in given if each.rules == rules.key]:
            report(f"{rules.title}, given", ships)
