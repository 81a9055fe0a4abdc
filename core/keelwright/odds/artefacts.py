"""Odds that say more about the set-up than about the ships, and why."""

import math
from itertools import product

from keelwright.engine.fight import ledger
from keelwright.odds.result import Odds
from keelwright.rules import rule_set
from keelwright.words import counted, percent

# With this share of fights undecided or without a shot, the odds are an artefact.
ARTEFACT = 0.25


def artefact_in(odds: Odds) -> str:
    """What caused it and what to change, or nothing if the odds are a real result."""
    encounter = odds.encounter
    undecided, quiet = odds.outcomes[-1].share, odds.quiet / odds.fights
    # To slip away unseen is a real result when that is the goal.
    is_a_getaway = any(side.goal.is_a_getaway for side in encounter.sides)
    if is_a_getaway and (cause := _head_start(odds)):
        return cause
    if quiet >= ARTEFACT and not (is_a_getaway and undecided < ARTEFACT):
        never = "No shot is ever fired" if quiet == 1 else f"In {percent(quiet)} of fights no shot is fired"
        return f"{never}: {_why_quiet(odds)}"
    return _why_undecided(odds) if undecided >= ARTEFACT else ""


def _head_start(odds: Odds) -> str:
    """A getaway that is made before it begins."""
    encounter = odds.encounter
    if not _often_ends_before(odds, 2):
        return ""
    berths = [berth for berth in rule_set(encounter.rules).berths(encounter) if berth.placement.arrives == 1]
    for number, side in enumerate(encounter.sides):
        goal, own = side.goal, [berth for berth in berths if berth.party == number]
        runners = [(each.x, each.y) for each in [berth for berth in own if berth.placement.key_ship] or own]
        enemies = [(berth.x, berth.y) for berth in berths if berth.side != encounter.alliance_of(number)]
        gaps = (math.dist(*pair) for pair in product(runners, enemies))
        to_go = (math.dist(runner, (goal.at.x, goal.at.y)) for runner in runners)
        if goal.kind == "reach" and max(to_go, default=math.inf) <= goal.within:
            return f"{side.name} starts at the place that it is to reach. Move the place, or the ships."
        if goal.kind == "escape" and min(gaps, default=0) >= goal.distance:
            return f"{side.name} starts as far away as it is to get. Raise the distance, or start them closer."
    return ""


def _why_quiet(odds: Odds) -> str:
    encounter = odds.encounter
    tactics = {each.tactics or side.tactics for side in encounter.sides for each in side.ships}
    if not any(each.placement.ship.weapon_systems for each in rule_set(encounter.rules).roster(encounter)):
        return "no ship is armed."
    if tactics == {"passive"}:
        return "every ship is passive."
    arrivals = sorted(
        (min(each.arrives for side in members for each in encounter.sides[side].ships), name)
        for members, name in zip(encounter.alliances, encounter.outcomes, strict=False)
    )
    # It takes two to fight.
    due, latecomer = arrivals[1]
    if _often_ends_before(odds, due):
        return f"it is over before {rule_set(encounter.rules).round_name} {due}, when the ships of {latecomer} arrive."
    if tactics <= {"hold", "passive"}:
        return "every ship holds still, out of range or out of arc. Move them, or change their tactics."
    leaver = max(odds.ships, key=lambda ship: ship.escaped)
    if leaver.escaped >= ARTEFACT > odds.outcomes[-1].share:
        return f"{leaver.name} breaks off and gets away first. Change its break-off point, or give a side a goal."
    return "the sides do not come into range. Start them closer together."


def _why_undecided(odds: Odds) -> str:
    encounter, study = odds.encounter, odds.study
    limit = counted(encounter.max_rounds, rule_set(encounter.rules).round_name)
    stalled = f"{percent(odds.outcomes[-1].share)} of fights are still undecided after {limit}"
    if any(each.arrives > encounter.max_rounds for each in encounter.placements):
        return f"{stalled}, before the reinforcements arrive. Raise the round limit."
    if any(side.goal.is_a_getaway for side in encounter.sides):
        return f"{stalled}: the getaway is neither made nor stopped. Raise the round limit, or make the goal easier."
    if study.samples and not any(study.weapons[ledger.DAMAGE :: ledger.FIGURES]):
        return f"{stalled}: the ships cannot hurt each other."
    return f"{stalled}. Raise the round limit, or give a side a goal or bolder tactics."


def _often_ends_before(odds: Odds, round: int) -> bool:
    return sum(odds.by_length[:round]) >= ARTEFACT * odds.fights
