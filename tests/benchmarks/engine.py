"""Volleys a second on one core, against the rate at which the d20 library merely rolls their dice.

Run it on an installed, compiled build: python tests/benchmarks/engine.py [RULE_SET...]
"""

import sys
import time
from pathlib import Path

import d20

from keelwright.engine.fight.base import build
from keelwright.engine.fight.tally import tally
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.formats import read_file
from keelwright.rules import rule_set

EXAMPLES = Path(__file__).parent.parent / "examples"
# Each rule set's example ships, and how far apart the sides start.
DUELS = {
    "mdc": ("resolute", "jackal", 25),
    "d20": ("kestrel", "kestrel", 24),
    "d6": ("vigil", "vigil", 60),
}
TURNS = 7
SECONDS_A_TURN = 0.15


def d20_volleys(count):
    for _ in range(count):
        if d20.roll("1d20").total >= 5:
            d20.roll("6d6*10")
    return count


def engine_volleys(rules, first, second, distance, ships):
    sides = [
        {"ships": [{"ship": to_table(read_file(EXAMPLES / f"{name}.toml")[0]), "count": ships, "at": [x, 0]}]}
        for name, x in ((first, 0), (second, distance))
    ]
    stage = rule_set(rules).stage(read_encounter({"sides": sides}))
    return lambda fights: tally(stage, 1, fights)[0]


def microseconds_a_volley(contenders):
    """They take turns, so that all meet the same load on the machine. Each keeps its best."""
    sizes, best = {}, {}
    for name, run in contenders.items():
        sizes[name] = 1
        while _timed(run, sizes[name])[0] < SECONDS_A_TURN / 2:
            sizes[name] *= 2
    for _ in range(TURNS):
        for name, run in contenders.items():
            seconds, volleys = _timed(run, sizes[name])
            best[name] = min(best.get(name, float("inf")), seconds / volleys * 1e6)
    return best


def _timed(run, size):
    started = time.process_time()
    volleys = run(size)
    return time.process_time() - started, volleys


def main():
    print(f"Engine: {build()}")
    for rules in sys.argv[1:] or DUELS:
        first, second, distance = DUELS[rules]
        contenders = {"d20 library": d20_volleys}
        for ships in (1, 20, 200):
            contenders[f"{ships} {first} against {ships} {second}"] = engine_volleys(
                rules, first, second, distance, ships
            )
        if first != second:
            for name in (first, second):
                contenders[f"1 {name} against 1 {name}"] = engine_volleys(rules, name, name, distance, 1)
        costs = microseconds_a_volley(contenders)
        library, duel = list(costs.values())[:2]
        print(f"\n{rules:36} µs a volley   × the library   cost against the duel")
        for name, cost in costs.items():
            print(f"{name:36} {cost:11.2f} {library / cost:15.1f} {cost / duel:23.2f}")


if __name__ == "__main__":
    main()
