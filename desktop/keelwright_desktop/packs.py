"""Making a printout for the window or the command: first the odds for its briefings, then its pages."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput, reason
from keelwright.exchange.documents import Document
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner
from keelwright.odds.verdict import verdict
from keelwright.sheets.choices import Choices, Forecast
from keelwright.sheets.paper import Paper
from keelwright.words import counted

if TYPE_CHECKING:
    from keelwright.library.library import Library
    from keelwright.sheets.binding import Printout

# A fleet action gets fewer fights, so that no briefing keeps the GM waiting.
_MOST_FIGHTS = 1_000
_FEWEST_FIGHTS = 20
_SHIPS_IN_ALL = 10_000
# As in the planner, whose first fights these are.
_SEED = 1


class Step(NamedTuple):
    doing: str
    done: int
    total: int
    # Only the last step has it.
    printout: "Printout | None" = None


def known_rating(library: "Library", design: Design) -> str:
    """Nothing is measured just to be printed."""
    from keelwright.library.records import rating_text
    from keelwright.odds.rating import rating_key

    rating = library.ratings.known(rating_key(design))
    return "" if rating is None else rating_text(rating)


def making(
    documents: Sequence[Document], paper: Paper, choices: Choices, runner: OddsRunner, odds: dict[int, Forecast]
) -> Generator[Step, None, None]:
    """`odds` keeps what has been worked out, for another printout of the same documents."""
    from keelwright.sheets.binding import Printout, drawing

    for place, document in enumerate(documents):
        if choices.wants_odds and isinstance(document, Encounter) and place not in odds:
            odds[place] = yield from _forecasting(document, runner)
    for news in drawing(documents, paper, choices, odds if choices.wants_odds else {}):
        yield Step("Drawn", 1, 1, news) if isinstance(news, Printout) else Step("Drawing the pages", *news)


def _forecasting(encounter: Encounter, runner: OddsRunner) -> Generator[Step, None, Forecast]:
    try:
        odds = Odds.before_any_fight(encounter, _SEED)
    except BadInput as error:
        return Forecast(f"It cannot be fought yet. {reason(error)}")
    fights = max(_FEWEST_FIGHTS, min(_MOST_FIGHTS, _SHIPS_IN_ALL // len(odds.roster) // 100 * 100))
    with closing(runner.stream(encounter, fights, _SEED)) as stream:
        for odds in stream:
            yield Step("Working out the odds", odds.fights, fights)
    judged = verdict(odds)
    outcomes = [each for number, each in enumerate(odds.outcomes) if each.share or number < len(encounter.alliances)]
    margin = max(each.margin for each in outcomes)
    return Forecast(
        f"{judged.grade.capitalize()}. {judged.text}" if judged.grade else judged.text,
        tuple((each.name, each.share, each.shown) for each in outcomes),
        f"From {counted(fights, 'fight')} by the captains, {odds.usual_length} on average; ±{margin:.0%} at most.",
    )
