"""A quick test of one design against another."""

from keelwright import limits
from keelwright.engine.design import Design
from keelwright.engine.encounter import DRAW, UNDECIDED, Encounter
from keelwright.fields import validate
from keelwright.rules import rule_set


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
