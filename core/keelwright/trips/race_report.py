"""Who gets there first, in words and blocks."""

from collections.abc import Sequence

from keelwright.display.bars import Bar, Bars, Span
from keelwright.display.blocks import Block, Table
from keelwright.trips.plan import Plan
from keelwright.trips.report import lateness
from keelwright.voyage.measures import spoken
from keelwright.words import listed, percent


def race_headline(plans: Sequence[Plan]) -> str:
    able = [plan for plan in plans if not plan.problem]
    if not able:
        return "None of these ships can fly the route."
    leaders = [plan for plan in able if round(plan.end.seconds) == round(able[0].end.seconds)]
    names = listed(plan.ship.design.name for plan in leaders)
    if len(leaders) > 1:
        return f"{names} get there together."
    if len(able) == 1:
        return f"Only {names} can fly the route." if len(plans) > 1 else f"{names} has no rival yet."
    return f"{names} gets there first, by {spoken(able[1].end.seconds - able[0].end.seconds)}."


def race_blocks(plans: Sequence[Plan]) -> list[Block]:
    able = [(plan.ship.design.name, plan) for plan in plans if not plan.problem]
    slowest = max((plan.end.seconds for _, plan in able), default=0) or 1
    times = (Bar(name, (Span(0, plan.end.seconds / slowest),), _arrival(plan)) for name, plan in able)
    rows = (
        (name, percent(plan.prospects.unharmed), f"{plan.end.burn_points:,}", f"{plan.ship.reserve:,}")
        for name, plan in able
    )
    return [
        Bars("Who gets there first?", tuple(times), "Times are as planned, with every roll made."),
        Table("Risk and fuel", ("Ship", "Arrives unharmed", "Burn Points left", "Reserve"), tuple(rows)),
        Table("Cannot fly it", ("Ship", "Why"), tuple((p.ship.design.name, p.problem) for p in plans if p.problem)),
    ]


def _arrival(plan: Plan) -> str:
    return ", ".join(filter(None, (spoken(plan.end.seconds), lateness(plan.voyage, plan.end.seconds))))
