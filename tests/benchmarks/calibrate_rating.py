"""Makes the reference ships and their ratings afresh: python tests/benchmarks/calibrate_rating.py [RULES...]

This changes every rating, so raise odds.rating.METHOD with it. It takes a minute or two a game on the compiled engine.

Candidates of every size and role are put in order by duels with their neighbours. The scale then comes from fights of
groups: where nine of a ship are a match for three of another, that other rates three times as much. So ratings add up.
"""

import json
import math
import sys
from dataclasses import replace
from itertools import accumulate
from random import Random
from statistics import mean, median

from keelwright.engine.shipyard import LARGEST, SMALLEST, TITAN
from keelwright.exchange.documents import read_design
from keelwright.fields import revise, to_data
from keelwright.odds.references import references_file
from keelwright.odds.sparring import bout, sparring_match
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import build, plan_for
from keelwright.shipyard.idea import Flag, Idea, Role, Size

# The generator's seeds below this are never used here, so they are fair to check the rating with.
FIRST_SEED = 9_000_000
CANDIDATES = 420
NEIGHBOURS = 36
FIGHTS = 16
FIGHTER_RATING = 10
# The least ratio between two references: among ships of the usual sizes, and beyond them.
NEAR, FAR = 1.07, 1.2
UNUSED = [
    "class",
    "tags",
    "notes",
    "silhouette",
    "cost",
    "cargo",
    "passengers",
    "consumables",
    "length",
    "sensors",
    "hyperdrive",
    "fuel",
]


def candidates(rules):
    """Each a level and a design. They are rougher than the generator's own, as the ships of a GM's library are."""
    dice, roles = Random(rules), [role for role in Role if role is not Role.CARRIER]
    spans = ((SMALLEST, -0.5, 0.12), (-0.5, TITAN, 0.64), (TITAN, LARGEST, 0.24))
    levels = [
        low + (high - low) * step / (share * CANDIDATES)
        for low, high, share in spans
        for step in range(round(share * CANDIDATES))
    ]
    for number, level in enumerate(levels):
        idea = Idea(
            rules, Size.nearest(level), roles[number % len(roles)], dice.choice(list(Flag)), FIRST_SEED + number
        )
        plan = plan_for(idea, level)
        rough = {key: getattr(plan, key) * plan.vary(f"rough {key}", 1.6) for key in ("hull", "shields", "guns")}
        if level < SMALLEST + 1:
            # The first rungs are all but helpless, so that any armed ship wins something.
            rough |= {key: rough[key] * 0.1 ** (SMALLEST + 1 - level) for key in rough}
        table = {key: value for key, value in to_data(build(idea, replace(plan, **rough))).items() if key not in UNUSED}
        yield level, read_design(table), table


def score(design, count, partner, partners, fights):
    encounter = sparring_match(design, partner, partners)
    if count > 1:
        encounter = revise(encounter, ("sides", 0, "ships", 0, "count"), count)
    return bout(encounter, FIRST_SEED, fights).score


def near(place, size):
    return range(max(0, place - NEIGHBOURS), min(size, place + NEIGHBOURS + 1))


def in_order(ships):
    """The ships' numbers from the weakest up, and how many of the others each beats."""
    scores = {}
    order = list(range(len(ships)))
    for _ in range(6):
        for place, one in enumerate(order):
            for other in (order[each] for each in near(place, len(order))):
                if (one, other) not in scores:
                    scores[one, other] = 0.5 if one == other else score(ships[one], 1, ships[other], 1, FIGHTS)
                    scores[other, one] = 1 - scores[one, other]
        beaten = {
            one: sum(scores.get((one, other), float(each < place)) for each, other in enumerate(order))
            for place, one in enumerate(order)
        }
        order.sort(key=beaten.get)
    return order


def places_to_a_tripling(ships, place):
    """How much further up the order nine of this ship get than three, against threes."""
    gained = walkovers = 0
    for other in range(max(0, place - NEIGHBOURS), len(ships), 3):
        nine, three = (score(ships[place], count, ships[other], 3, 3) for count in (9, 3))
        gained += 3 * (nine - three)
        walkovers = walkovers + 1 if nine == 0 and other > place else 0
        if walkovers == 6:
            break
    return gained


def calibrate(rules):
    levels, ships, tables = zip(*candidates(rules), strict=True)
    order = in_order(ships)
    ranked = [ships[each] for each in order]
    # At the top the order runs out before nine ships do.
    steps = [(place, places_to_a_tripling(ranked, place)) for place in range(0, len(ranked) - NEIGHBOURS // 2, 2)]

    def slope(place):
        weighed = [(math.exp(-(((start + step / 2 - place) / 16) ** 2)), step) for start, step in steps]
        return math.log(3) * sum(weight for weight, _ in weighed) / sum(weight * step for weight, step in weighed)

    logs = list(accumulate(map(slope, range(len(ranked)))))
    fighter = median(log for log, each in zip(logs, order, strict=True) if abs(levels[each]) < 0.3)
    lines, last = [], 0.0
    for place, each in enumerate(order):
        rating = FIGHTER_RATING * math.exp(logs[place] - fighter)
        is_usual = -1 < mean(levels[order[other]] for other in near(place, len(order))) < TITAN
        if rating >= last * (NEAR if is_usual else FAR) or each == order[-1]:
            lines.append(json.dumps([float(f"{rating:.4g}"), tables[each]], separators=(",", ":")))
            last = rating
    references_file(rules).write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{rules}: {len(lines)} references, from {lines[0].split(',')[0][1:]} to {last:.4g}")


if __name__ == "__main__":
    for key in sys.argv[1:] or [rules.key for rules in rule_sets()]:
        calibrate(key)
