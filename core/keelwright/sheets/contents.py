"""Which pages the chosen documents make, and in what order."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.exchange.documents import Document
from keelwright.rules import rule_set
from keelwright.sheets import briefing, ship_sheets
from keelwright.sheets.cast import Vessel, cast_of, loose
from keelwright.sheets.choices import Choices, Forecast, Part, Style
from keelwright.sheets.counters import counter_sheet
from keelwright.sheets.flight_plan import flight_plan, has_long_notes, long_notes
from keelwright.sheets.pages import Page, Room, Sheet, pages_of
from keelwright.sheets.tracker import tracker
from keelwright.trips.voyage import Voyage


class Section(NamedTuple):
    """Nothing is laid out until its pages are asked for."""

    pages: Callable[[Room], Iterator[Page]]
    # How many bookmarks it will have, to measure progress by.
    size: int = 1


class Chapter(NamedTuple):
    # The bookmark that its own are gathered under, if any.
    title: str
    sections: list[Section]


def chapters(documents: Sequence[Document], choices: Choices, odds: Mapping[int, Forecast]) -> Iterator[Chapter]:
    """`odds` go by the encounter's place among the documents."""
    for are_ships, run in groupby(enumerate(documents), lambda each: isinstance(each[1], Design)):
        if are_ships:
            yield _ships([each for _, each in run if isinstance(each, Design)], choices)
            continue
        for place, document in run:
            try:
                if isinstance(document, Voyage):
                    yield _voyage(document, choices)
                elif isinstance(document, Encounter):
                    yield _pack(document, choices, None if choices.players else odds.get(place))
            except BadInput as error:
                raise error.within(document.name) from None


def _sheet(make: Callable[..., Sheet], *arguments: object) -> Section:
    return Section(lambda room: pages_of(make(*arguments), room))


def _voyage(voyage: Voyage, choices: Choices) -> Chapter:
    shown = voyage.model_copy(update={"notes": "", "rivals": ()}) if choices.players else voyage
    return Chapter("", [_sheet(flight_plan, shown), *[_sheet(long_notes, shown)] * has_long_notes(shown)])


def _pack(encounter: Encounter, choices: Choices, forecast: Forecast | None) -> Chapter:
    cast, rules = cast_of(encounter, choices), rule_set(encounter.rules)
    sections = {
        Part.BRIEFING: [_sheet(briefing.briefing, cast, forecast)],
        Part.TRACKER: [_sheet(tracker, cast)],
        Part.REFERENCE: [_sheet(briefing.reference, rules, cast.setting)],
        Part.SHIPS: _ship_sections(cast.vessels, cast.setting, choices.style_for(is_encounter=True)),
        Part.COUNTERS: [_sheet(counter_sheet, cast.name, cast.vessels, cast.landmarks, rules.pack().markers)],
    }
    wanted = choices.parts_for(is_encounter=True)
    return Chapter(cast.name, [section for part in Part if part in wanted for section in sections[part]])


def _ships(designs: Sequence[Design], choices: Choices) -> Chapter:
    vessels, wanted = loose(designs, choices), choices.parts_for(is_encounter=False)
    games = [rule_set(key) for key in dict.fromkeys(design.rules for design in designs)]
    sections = {
        Part.REFERENCE: [_sheet(briefing.reference, rules, None) for rules in games],
        Part.SHIPS: _ship_sections(vessels, None, choices.style_for(is_encounter=False)),
        Part.COUNTERS: [_sheet(counter_sheet, "Counters", vessels, (), ())],
    }
    return Chapter("", [section for part in Part if part in wanted for section in sections[part]])


def _ship_sections(vessels: Sequence[Vessel], setting: Encounter | None, style: Style) -> list[Section]:
    ships = [(vessel, vessel.design) for vessel in vessels if vessel.design]
    if style is Style.CARDS:
        return [Section(partial(ship_sheets.card_pages, ships, setting), len(ships))] * bool(ships)
    flights = (
        ship_sheets.flights(ships, only_small_craft=True) if style is Style.SQUADRONS else [[each] for each in ships]
    )
    return [
        _sheet(ship_sheets.squadron_sheet, each, setting)
        if len(each) > 1
        else _sheet(ship_sheets.record_sheet, each[0], setting)
        for each in flights
    ]
