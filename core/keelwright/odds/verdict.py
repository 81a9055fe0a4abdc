"""What the odds mean for the players, in a few plain words."""

from dataclasses import dataclass

from keelwright.engine.model.encounter import Encounter, Side
from keelwright.fields import Kind, specs
from keelwright.geometry import SLACK
from keelwright.odds.artefacts import artefact_in
from keelwright.odds.result import Odds
from keelwright.rules import rule_set
from keelwright.words import counted, listed, percent

# The least chance of winning that earns each word.
GRADES = ((0.97, "trivial"), (0.85, "easy"), (0.65, "fair"), (0.4, "hard"), (0.15, "brutal"), (0.0, "deadly"))
# A fight that is all but won is still not trivial if it costs this share of the players' ships.
TRIVIAL_LOSSES = 0.1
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
    if not odds.is_under_way and (cause := artefact_in(odds)):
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
