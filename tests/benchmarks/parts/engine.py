"""The cost of a volley on one core, against the rate at which the d20 library merely rolls its dice."""

import time

import d20
from timing.figures import Target

from keelwright.engine.fight.tally import tally
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.rules import rule_set
from support import example

# Each rule set's example ships, how far apart the sides start, and how many times the library's rate it must reach.
DUELS = {"mdc": ("resolute", "jackal", 25, 20), "d20": ("kestrel", "kestrel", 24, 10), "d6": ("vigil", "vigil", 60, 10)}
TURNS = 7
SECONDS_A_TURN = 0.06


def d20_volleys(count):
    for _ in range(count):
        if d20.roll("1d20").total >= 5:
            d20.roll("6d6*10")
    return count


def face_off(first, second, distance, ships):
    sides = [
        {"ships": [{"ship": to_table(example(name)), "count": ships, "at": [x, 0]}]}
        for name, x in ((first, 0), (second, distance))
    ]
    return read_encounter({"sides": sides})


def engine_volleys(encounter, seed):
    stage = rule_set(encounter.rules).stage(encounter)
    return lambda fights: tally(stage, seed, fights)[0]


def seconds_a_volley(*contenders):
    """They take turns, so that all meet the same load on the machine. Each keeps its best."""
    sizes = []
    for run in contenders:
        sizes.append(1)
        while _timed(run, sizes[-1])[0] < SECONDS_A_TURN / 2:
            sizes[-1] *= 2
    turns = [list(map(_timed, contenders, sizes)) for _ in range(TURNS)]
    return [min(seconds / volleys for seconds, volleys in each) for each in zip(*turns, strict=True)]


def _timed(run, size):
    started = time.process_time()
    volleys = run(size)
    return time.process_time() - started, volleys


def measure(bench):
    for key, (*sides, least) in DUELS.items():
        rules, seed = rule_set(key), bench.inputs.seed
        made_up = bench.inputs.encounter(rules, 2 * bench.scale)
        encounters = (face_off(*sides, 1), face_off(*sides, 20 * bench.scale), made_up)
        library, duel, fleets, others = seconds_a_volley(d20_volleys, *(engine_volleys(e, seed) for e in encounters))
        if not bench.is_large:
            rate = f"{rules.title} volleys in the example duel, against `d20`"
            bench.note(rate, "engine", library / duel, "×", Target(least, at_least=True))
        bench.note(f"{rules.title} volleys of 2 generated ships, against `d20`", "engine", library / others, "×")
        bench.note(
            f"{rules.title} cost of a volley at 20 a side, against the duel", "engine", fleets / duel, "×", Target(2)
        )
