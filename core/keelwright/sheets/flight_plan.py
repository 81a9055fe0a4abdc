"""What a flight plan holds. It is always one page, so a long voyage goes without some of its pictures."""

from keelwright.display.blocks import Block, Prose
from keelwright.trips import report
from keelwright.trips.plan import Plan, race
from keelwright.trips.race_report import race_blocks
from keelwright.trips.voyage import Voyage
from keelwright.voyage.measures import pace

_MOST_LEGS_PICTURED = 10
_MOST_NOTES = 900


def flight_plan(voyage: Voyage) -> tuple[str, list[Block]]:
    """The line under its name, and its blocks."""
    is_short = len(voyage.legs) + len(voyage.rivals) // 2 <= _MOST_LEGS_PICTURED
    rivals = race_blocks(race(voyage)) if voyage.rivals else []
    text = voyage.notes.strip()
    notes = Prose("Notes", (("", text[:_MOST_NOTES] + "…" * (len(text) > _MOST_NOTES)),) * bool(text))
    house_rules = report.house_rules(voyage)
    if voyage.ship is None:
        about = f"A route for any ship, from {pace(voyage.speed)} and with {voyage.reserve}% of its fuel in reserve"
        about += f", to arrive within {voyage.deadline}" * bool(voyage.deadline)
        return about, [report.route_table(voyage), *rivals, house_rules, notes]
    plan = Plan(voyage, voyage.ship)
    blocks: list[Block] = [report.ship_figures(plan.ship), *report.overview(plan, with_timeline=is_short)]
    blocks += [report.legs_table(plan, with_chances=not is_short), *[report.all_chances(plan)] * is_short]
    blocks += [report.all_working(plan, small_print=not is_short), *rivals[:: 1 if is_short else 2], house_rules, notes]
    return f"{voyage.ship.name} · {report.summary(plan)}", blocks
