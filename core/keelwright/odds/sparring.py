"""A quick test of one design against another."""

from typing import NamedTuple

from keelwright import limits
from keelwright.engine.fight.tally import tally
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import DRAW, UNDECIDED, Encounter
from keelwright.fields import validate
from keelwright.rules import rule_set


class Bout(NamedTuple):
    """How a design did in some fights. `effort` stands for the time that they took, and is the same on any machine."""

    fights: int
    wins: int
    losses: int
    effort: int

    @property
    def score(self) -> float:
        """From 0 to 1. A fight that neither side won counts half."""
        return 0.5 + (self.wins - self.losses) / self.fights / 2


def sparring_match(design: Design, partner: Design, partners: int) -> Encounter:
    """The design is the first side. Both have the usual tactics and the usual starting range."""
    ours = "This ship" if design.name.casefold() in (DRAW, UNDECIDED) else design.name
    theirs = partner.name if partners == 1 else f"{partners} × {partner.name}"[: limits.NAME_LENGTH]
    if theirs.casefold() in (ours.casefold(), DRAW, UNDECIDED):
        theirs = "Its twin" if ours.casefold() != "its twin" else "Partner"
    sides = [
        {"name": ours, "ships": [{"ship": design}]},
        {"name": theirs, "ships": [{"ship": partner, "count": partners}]},
    ]
    encounter: Encounter = validate(rule_set(design.rules).encounter, {"rules": design.rules, "sides": sides})
    return encounter


def bout(encounter: Encounter, first_seed: int, fights: int) -> Bout:
    """For the first of two sides."""
    stage = rule_set(encounter.rules).stage(encounter)
    volleys, _, _, outcomes, lengths, _ = tally(stage, first_seed, fights)
    rounds = sum(length * count for length, count in enumerate(lengths))
    return Bout(fights, outcomes[0], outcomes[1], volleys + rounds * len(stage.scenario.missions))


def duel(design: Design, partner: Design, first_seed: int, fights: int) -> Bout:
    return bout(sparring_match(design, partner, 1), first_seed, fights)


def as_built(design: Design) -> Design:
    """Undamaged, with full stores, and with its officers' skills as the crew's own. So are its craft."""
    craft = tuple(each.model_copy(update={"ship": as_built(each.ship)}) for each in design.hangar.craft)
    hangar = design.hangar.model_copy(update={"craft": craft})
    fresh = {key: type(getattr(design, key))() for key in ("condition", "officers")}
    return design.crewed().model_copy(update={**fresh, "hangar": hangar, "base": None})
