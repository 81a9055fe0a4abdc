"""What a flight plan holds. It is one page, so a long voyage goes without some pictures, and long notes follow it."""

from keelwright.display.blocks import Block, Prose
from keelwright.engine.display.common_blocks import notes_of
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import ONE_PAGE, Sheet
from keelwright.trips import report
from keelwright.trips.plan import Plan, race
from keelwright.trips.race_report import race_blocks
from keelwright.trips.voyage import Voyage
from keelwright.voyage.measures import pace

_MOST_LEGS_PICTURED = 10
_MOST_NOTES = 900
_MOST_LINES = 10


def has_long_notes(voyage: Voyage) -> bool:
    return len(text := voyage.notes.strip()) > _MOST_NOTES or text.count("\n") >= _MOST_LINES


def flight_plan(voyage: Voyage) -> Sheet:
    about, blocks = _plan(voyage)
    notes = Prose("Notes", (("", "On the next page."),)) if has_long_notes(voyage) else notes_of(voyage.notes)
    return Sheet(Masthead(voyage.name, about, "flight plan", voyage.name), [*blocks, notes], ONE_PAGE)


def long_notes(voyage: Voyage) -> Sheet:
    return Sheet(Masthead(voyage.name, "", "flight plan", f"{voyage.name}: notes"), [notes_of(voyage.notes)])


def _plan(voyage: Voyage) -> tuple[str, list[Block]]:
    """The line under its name, and its blocks."""
    is_short = len(voyage.legs) + len(voyage.rivals) // 2 <= _MOST_LEGS_PICTURED
    rivals = race_blocks(race(voyage)) if voyage.rivals else []
    house_rules = report.house_rules(voyage)
    if voyage.ship is None:
        about = f"A route for any ship, from {pace(voyage.speed)} and with {voyage.reserve}% of its fuel in reserve"
        about += f", to arrive within {voyage.deadline}" * bool(voyage.deadline)
        return about, [report.route_table(voyage), *rivals, house_rules]
    plan = Plan(voyage, voyage.ship)
    blocks: list[Block] = [report.ship_figures(plan.ship), *report.overview(plan, with_timeline=is_short)]
    blocks += [report.legs_table(plan, with_chances=not is_short), *[report.all_chances(plan)] * is_short]
    # A long plan goes without the middle one of the race's three blocks, its table of risk and fuel.
    blocks += [report.all_working(plan, small_print=not is_short), *(rivals if is_short else rivals[::2]), house_rules]
    return f"{voyage.ship.name} · {report.summary(plan)}", blocks
