"""A ship's combat rating: how far up the ladder of reference ships it gets in seeded duels.

Each reference stands for a stretch of the scale, and a ship is given as much of that stretch as it won of their duels.
So it is the fights alone that set a rating, and no win ever lowers one.
"""

import hashlib
import json
import math
from collections.abc import Generator
from itertools import pairwise
from typing import Any

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.fields import to_data
from keelwright.odds.references import references
from keelwright.odds.runner import OddsRunner, fight_seed
from keelwright.odds.sparring import Bout, as_built, duel

# Raise it when the references, the rules or the captains change, and every library is rated afresh.
METHOD = "2"

MOST_FIGHTS = 160
# Enough to tell a walkover from a contest.
PROBE_FIGHTS = 6
# Ships that are unlike the references can lose to one and beat the next, so one walkover does not end the search.
WALKOVERS = 7
# About a third of a second of the compiled engine. Ships whose fights are long get fewer of them.
_EFFORT = 300_000
# Fewer are probed with where each fight is slow. A craft costs about as much time as this many guns.
_CRAFT_TO_A_PROBE = 100
_GUNS_TO_A_CRAFT = 50

_NOT_FOUGHT_WITH = (
    *("name", "class", "tags", "notes"),
    *("silhouette", "portrait", "spots"),
    *("cost", "price", "cargo", "manifest"),
)


def rating_key(design: Design) -> str:
    """The same for two designs that differ only in what cannot alter their rating."""

    def figures(value: Any) -> Any:
        if isinstance(value, dict):
            # A hyperdrive has a class too, and that is a figure.
            kept = (key for key in value if key not in _NOT_FOUGHT_WITH or (key == "class" and "rules" not in value))
            return {key: figures(value[key]) for key in kept}
        return [figures(each) for each in value] if isinstance(value, list) else value

    text = json.dumps([METHOD, figures(to_data(as_built(design)))])
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


def measure(design: Design, runner: OddsRunner, at_once: int = 0) -> Generator[None, None, float]:
    """Yields wherever it can be stopped, and returns the rating. `at_once` limits how many workers it takes."""
    design = as_built(design)
    if design.hangar.total + 2 > limits.SHIPS:
        design = _one_craft_fewer(design)
    (probes,) = runner.each(_survey, [(design,)])
    yield None
    contested = _contested(probes)
    effort = sum(probes[place].effort / probes[place].fights for place in contested)
    fights = min(MOST_FIGHTS, int(_EFFORT / effort))
    bouts = [probes[place] for place in contested]
    if fights > bouts[0].fights:
        bouts = []
        for result in runner.each(_meet, [(design, place, fights) for place in contested], at_once):
            bouts.append(result)
            yield None
    has_won = any(each.wins for each in (*bouts, *probes.values()))
    return _on_the_scale(design.rules, contested[0], bouts) if has_won else 0.0


def rate(design: Design, runner: OddsRunner) -> float:
    return finished(measure(design, runner))


def finished(steps: Generator[None, None, float]) -> float:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return float(end.value)


def _one_craft_fewer(design: Design) -> Design:
    """The fullest hangar allowed leaves no room in a fight for an opponent."""
    *wings, last = design.hangar.craft
    if last.count > 1:
        wings.append(last.model_copy(update={"count": last.count - 1}))
    if last.ship.hangar.craft:
        wings.append(last.model_copy(update={"count": 1, "ship": _one_craft_fewer(last.ship)}))
    return design.model_copy(update={"hangar": design.hangar.model_copy(update={"craft": tuple(wings)})})


def _meet(design: Design, place: int, fights: int) -> Bout:
    return duel(design, references(design.rules)[place].design, fight_seed(place, 0), fights)


def _survey(design: Design) -> dict[int, Bout]:
    """A few fights against each reference, outwards from where it stops winning until all are walkovers."""
    probes: dict[int, Bout] = {}
    craft = 1 + design.hangar.total + sum(each.count for each in design.weapon_systems) // _GUNS_TO_A_CRAFT
    fights = max(1, min(PROBE_FIGHTS, _CRAFT_TO_A_PROBE // craft))

    def score(place: int) -> float:
        if place not in probes:
            probes[place] = _meet(design, place, fights)
        return probes[place].score

    rungs = len(references(design.rules))
    low, high = 0, rungs - 1
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if score(middle) > 0.5 else (low, middle)
    walked = {}
    for places, walkover in ((range(low - 1, -1, -1), 1), (range(low, rungs), 0)):
        in_a_row = 0
        for place in places:
            in_a_row = in_a_row + 1 if score(place) == walkover else 0
            walked[place] = probes[place]
            if in_a_row == WALKOVERS:
                break
    return walked


def _contested(probes: dict[int, Bout]) -> range:
    """From just below the first reference that it did not always beat, to just above the last that it ever did."""
    lowest, highest = min(probes), max(probes)
    first = min((place for place, each in probes.items() if each.score < 1), default=highest)
    last = max((place for place, each in probes.items() if each.score > 0), default=lowest)
    return range(max(lowest, first - 2), min(highest, last + 2) + 1)


def _on_the_scale(rules: str, first: int, bouts: list[Bout]) -> float:
    """The references below `first` count as beaten. To three figures, which is all that the fights can tell."""
    logs = [math.log(each.rating) for each in references(rules)]
    edges = [logs[0], *((below + above) / 2 for below, above in pairwise(logs)), logs[-1]]
    won = sum(each.score * (edges[place + 1] - edges[place]) for place, each in enumerate(bouts, first))
    return float(f"{math.exp(edges[first] + won):.3g}")
