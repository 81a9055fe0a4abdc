"""Who gets there first, in words and blocks."""

from collections.abc import Sequence

from keelwright.display.bars import Bar, Bars, Span
from keelwright.display.blocks import Block, Table
from keelwright.trips.plan import Plan
from keelwright.trips.report import deadline_legend, lateness, time_scale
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
    able = [plan for plan in plans if not plan.problem]
    voyage = plans[0].voyage
    whole, mark = time_scale(voyage, (plan.end.seconds for plan in able))
    times = (
        Bar(plan.ship.design.name, (Span(0, plan.end.seconds / whole),), spoken(plan.end.seconds), mark)
        for plan in able
    )
    legend = f"Times are as planned, with every roll made. {deadline_legend(voyage)}".strip()
    columns = ("Ship", "Arrives unharmed", "Burn Points left", "Reserve", *["Deadline"] * bool(voyage.deadline))
    return [
        Bars("Who gets there first?", tuple(times), legend),
        Table("Risk and fuel", columns, tuple(map(_standing, able))),
        Table("Cannot fly it", ("Ship", "Why"), tuple((p.ship.design.name, p.problem) for p in plans if p.problem)),
    ]


def _standing(plan: Plan) -> tuple[str, ...]:
    fuel = (f"{plan.end.burn_points:,}", f"{plan.ship.reserve:,}")
    timing = lateness(plan.voyage, plan.end.seconds)
    return (plan.ship.design.name, percent(plan.prospects.unharmed), *fuel, *[timing] * bool(timing))
