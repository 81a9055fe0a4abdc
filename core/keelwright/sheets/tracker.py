"""An encounter's round tracker: the order of play, a grid to write in, and what is due when."""

from collections.abc import Iterator
from itertools import groupby

from keelwright.display.blocks import Grid, Table
from keelwright.engine.display.pack import Flight
from keelwright.rules import rule_set
from keelwright.sheets.cast import Cast, Vessel, stems_of, tags_of
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import Sheet
from keelwright.sheets.ship_sheets import flights
from keelwright.words import figure

_ROUNDS_TRACKED = 16


def tracker(cast: Cast) -> Sheet:
    rules = rule_set(cast.setting.rules)
    pack, known = rules.pack(), [(vessel, vessel.design) for vessel in cast.vessels if vessel.design]
    groups = [([vessel for vessel, _ in each], each[0][1]) for each in flights(known, only_small_craft=False)]
    rounds = range(1, min(_ROUNDS_TRACKED, cast.setting.max_rounds) + 1)
    once = tuple(filter(None, [pack.tracking.once]))

    def row(vessel: Vessel) -> tuple[str, tuple[str, ...]]:
        bonus = pack.initiative(vessel.design) if vessel.design else "?"
        return vessel.title, (bonus, *[""] * len(once), *("–" * (round < vessel.arrives) for round in rounds))

    parts = [
        *pack.order_of_play(
            [Flight(f"{tags_of(each)} · {stems_of(each)}", ship) for each, ship in groups], cast.setting
        ),
        Grid(
            pack.tracking.title,
            ("Init.", *once, *map(str, rounds)),
            tuple(map(row, cast.vessels)),
            pack.tracking.legend,
        ),
        Table("When things happen", (rules.round_name.title(), "What"), tuple(_timeline(cast))),
    ]
    return Sheet(
        Masthead(cast.name, "Round tracker", f"{rules.title} round tracker", "Round tracker"), parts, spare="Log"
    )


def _timeline(cast: Cast) -> Iterator[tuple[str, str]]:
    events = []
    for party in cast.parties:
        late = sorted(
            (each for each in party.vessels if each.arrives > 1 and each.place), key=lambda each: each.arrives
        )
        for round, run in groupby(late, lambda each: each.arrives):
            vessels = list(run)
            events.append((round, f"Arriving as it starts: {tags_of(vessels)} · {stems_of(vessels)}"))
        if party.goal and party.goal.kind == "hold-out":
            events.append((party.goal.rounds, f"{party.name} wins at its end, if it has held out"))
    if events:
        events.append((cast.setting.max_rounds, "The fight is undecided at its end"))
    return ((figure(round), text) for round, text in sorted(events, key=lambda event: event[0]))
