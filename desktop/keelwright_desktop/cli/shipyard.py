"""`new`, `rate` and `advise`."""

from collections.abc import Iterator
from pathlib import Path

from keelwright.display.plain import as_tables
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.exchange.documents import to_table
from keelwright.fields import revise
from keelwright.files import names_a_file
from keelwright.library.library import Library
from keelwright.library.records import rating_text
from keelwright.odds import advice_report
from keelwright.odds.advice import advise
from keelwright.odds.advice_trials import Trial, among_peers
from keelwright.odds.rating import METHOD, finished, rate
from keelwright.odds.runner import OddsRunner
from keelwright.odds.sparring import sparring_match
from keelwright.rules import DEFAULT, rule_set
from keelwright.shipyard import register
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Flag, Idea, Role, Size
from keelwright.shipyard.matching import find_match
from keelwright.words import quoted
from keelwright_desktop.cli.output import console, print_json, print_table
from keelwright_desktop.cli.runs import chosen_seed, last_of, workers
from keelwright_desktop.cli.sources import Sources

# Workers take longer to start than so many ships take to rate.
_FEW = 4


def new_ship(
    library: Path,
    size: Size,
    role: Role,
    flag: Flag,
    rules: str | None,
    match: str | None,
    seed: int | None,
    save: bool,
    as_json: bool,
) -> None:
    sources = Sources(library)
    rival = None if match is None else sources.ship(match)
    game = rule_set(rules or (rival.rules if rival else DEFAULT))
    idea = Idea(game.key, size, role, flag, chosen_seed(seed))
    remarks = [f"Seed {idea.seed}."]
    if rival:
        _check_same_game(game.key, rival)
        *_, found = find_match(idea, rival, OddsRunner(0))
        design = found.design
        remarks.append(found.verdict(rival))
    else:
        design = generate(idea)
    if save:
        arrivals = sources.library.take_in([design])
        design = sources.ship(arrivals[-1].document.name)
        remarks += [f"{each}." for each in arrivals]
    if as_json:
        print_json(to_table(design))
    else:
        console().print(f"{design.name} · {design.ship_class} · {game.title}", style="bold")
        for table in as_tables(game.sheet(design)):
            print_table(table.title, table.columns, table.rows)
        print()
    console(stderr=as_json).print(" ".join(remarks))


def rate_ships(library: Path, names: list[str], as_json: bool) -> None:
    sources = Sources(library)
    ships = [(name, design) for name in names for design in _ships(sources, name)]
    rated: list[tuple[Design, float]] = []

    def rating_each(runner: OddsRunner) -> Iterator[float]:
        for name, design in ships:
            rated.append((design, _rating(sources, name, design, runner)))
            yield len(rated) / len(ships)

    with workers(None if len(ships) > _FEW else 1) as runner:
        last_of(rating_each(runner), "Rating", float)
    if as_json:
        print_json([{"name": design.name, "rules": design.rules, "rating": rating} for design, rating in rated])
    else:
        rows = [(design.name, rule_set(design.rules).title, rating_text(rating)) for design, rating in rated]
        print_table("", ("Ship", "Game", "Rating"), rows, numeric_from=2)


def rate_the_library(library: Library) -> None:
    if due := len(library.ratings.due(METHOD, _FEW + 1)):
        with workers(None if due > _FEW else 1) as runner:
            last_of(filter(None, register.rate_the_rest(library, runner)), "Rating", float)


def give_advice(library: Path, name: str, against: str | None, jobs: int | None, as_json: bool) -> None:
    sources = Sources(library)
    design = sources.ship(name)
    trials = [] if against is None else [_trial(sources, design, against)]
    with workers(jobs) as runner:
        trials = trials or among_peers(design, _rating(sources, name, design, runner))
        steps = len(design.weapon_systems) + len(rule_set(design.rules).shipyard().upgrades(design))
        so_far = filter(None, advise(trials, runner))
        advice = last_of(so_far, "Fighting", lambda each: (len(each.upgrades) + len(each.weapon_worths)) / steps)
    if as_json:
        print_json(advice_report.to_json(advice))
        return
    print(f"{design.name}, against {against or 'ships of its own strength'}. {advice_report.headline(advice)}")
    for table in as_tables(advice_report.report(advice)):
        print_table(table.title, table.columns, table.rows, numeric_from=1)
    console().print(f"\n{advice_report.KEY}")


def _ships(sources: Sources, name: str) -> list[Design]:
    """A file may hold a list of them."""
    documents = sources.documents(name)
    if not (ships := [each for each in documents if isinstance(each, Design)]) or len(ships) < len(documents):
        raise BadInput.at((), "must be a ship or a list of ships, not an encounter.").within(name)
    return ships


def _rating(sources: Sources, name: str, design: Design, runner: OddsRunner) -> float:
    try:
        if names_a_file(name) or not (stored := sources.library.ships.named(name)):
            return rate(design, runner)
        rating = finished(register.look_up(design, sources.library, runner))
    except BadInput as error:
        raise error.within(name) from None
    register.keep(stored, rating, sources.library)
    return rating


def _trial(sources: Sources, design: Design, against: str) -> Trial:
    match sources.documents(against):
        case [Design() as rival]:
            _check_same_game(design.rules, rival)
            return Trial.of(sparring_match(design, rival, 1))
        case [Encounter() as encounter]:
            for number, side in enumerate(encounter.sides):
                for place, placement in enumerate(side.ships):
                    if placement.ship.name == design.name and encounter.rules == design.rules:
                        return Trial.of(
                            revise(encounter, ("sides", number, "ships", place, "ship"), design), number, place
                        )
    raise BadInput.at((), f"must be one ship, or an encounter that {quoted(design.name)} is in.").within(against)


def _check_same_game(rules: str, rival: Design) -> None:
    if rival.rules != rules:
        games = rule_set(rival.rules).title, rule_set(rules).title
        raise BadInput.at((), "is built for {}, so it cannot fight a ship built for {}.".format(*games)).within(
            rival.name
        )
