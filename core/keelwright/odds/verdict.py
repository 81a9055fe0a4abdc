"""What the odds mean for the players, in a few plain words."""

import math
from dataclasses import dataclass
from itertools import product

from keelwright.engine.fight import ledger
from keelwright.engine.model.encounter import Encounter, Side
from keelwright.fields import Kind, specs
from keelwright.geometry import SLACK
from keelwright.odds.result import Odds
from keelwright.rules import rule_set
from keelwright.words import counted, listed, percent

# The least chance of winning that earns each word.
GRADES = ((0.97, "trivial"), (0.85, "easy"), (0.65, "fair"), (0.4, "hard"), (0.15, "brutal"), (0.0, "deadly"))
# A fight that is all but won is still not trivial if it costs this share of the players' ships.
TRIVIAL_LOSSES = 0.1
# With this share of fights undecided or without a shot, the odds say more about the set-up than about the ships.
ARTEFACT = 0.25

_MOST_SIDES_DESCRIBED = 6


@dataclass(frozen=True)
class Verdict:
    """`grade` is empty when the result is an artefact, and `text` then says what caused it."""

    side: str
    grade: str
    text: str


def verdict(odds: Odds) -> Verdict:
    encounter = odds.encounter
    side = encounter.sides[encounter.players].name
    if not odds.is_under_way and (cause := _artefact(odds)):
        return Verdict(side, "", cause)
    ships = [ship for ship in odds.ships if ship.side == side]
    losses = sum(ship.disabled + ship.destroyed for ship in ships)
    wins = odds.players_outcome
    # Allies may win a fight that none of the players' ships comes out of.
    chance = min(wins.share, len(ships) - losses + SLACK)
    grade = next(word for least, word in GRADES if chance >= least)
    if grade == "trivial" and losses > TRIVIAL_LOSSES * len(ships):
        grade = "easy"
    cost = (
        f"the ship is put out of action in {percent(losses)}"
        if len(ships) == 1
        else f"on average {losses:.1f} of {len(ships)} ships lost"
    )
    return Verdict(side, grade, f"For {side}: {wins.shown} won, and {cost}.")


def assumptions(encounter: Encounter) -> list[str]:
    """The tactics, goals, scene and house rules behind the odds."""
    lines = [f"{side.name}: {_orders(encounter, side)}." for side in encounter.sides[:_MOST_SIDES_DESCRIBED]]
    if unnamed := len(encounter.sides) - len(lines):
        lines.append(f"And {counted(unnamed, 'more side')}.")
    for key, spec in specs(type(encounter)).items():
        # What the rule set adds to a scene, such as terrain or obstacles.
        if key not in Encounter.model_fields and (value := getattr(encounter, spec.name)) != spec.default:
            lines.append(f"{spec.label}: {len(value) if spec.kind is Kind.TABLES else spec.shown(value)}.")
    changes = encounter.options.changes()
    return [*lines, f"House rules: {'; '.join(changes)}." if changes else "Standard rules."]


def _orders(encounter: Encounter, side: Side) -> str:
    rules = rule_set(encounter.rules)
    tactics = dict.fromkeys([placement.tactics or side.tactics for placement in side.ships] or [side.tactics])
    parts = [f"{listed(tactics)} tactics"]
    if side.priority:
        parts.append(f"targeting {side.priority.replace('-', ' ')}")
    if side.break_off is not None:
        parts.append(f"fleeing at {side.break_off}% hull" if side.break_off else "never fleeing")
    if any(placement.priority or placement.break_off is not None for placement in side.ships):
        parts.append("some with orders of their own")
    if side.goal.kind != "defeat":
        parts.append(f"to {side.goal.in_words(rules.round_name, rules.distance_unit)}")
    return ", ".join(parts)


def _artefact(odds: Odds) -> str:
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
