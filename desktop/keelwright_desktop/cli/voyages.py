"""The `voyage` commands."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from keelwright.display.blocks import Block
from keelwright.display.plain import as_tables
from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.fields import revise
from keelwright.files import names_a_file
from keelwright.library.records import Stored
from keelwright.trips import report
from keelwright.trips.plan import Plan, PlannedLeg, race
from keelwright.trips.race_report import race_blocks, race_headline
from keelwright.trips.rolling import Trip, read_faces
from keelwright.trips.state import State
from keelwright.trips.trip_report import trip_costs, trip_headline, trip_log
from keelwright.trips.voyage import Voyage
from keelwright.words import listed
from keelwright_desktop.cli.output import console, print_json, print_table
from keelwright_desktop.cli.runs import chosen_seed
from keelwright_desktop.cli.sources import Sources, did_you_mean


def list_voyages(library: Path, as_json: bool) -> None:
    entries = Sources(library).library.voyages.entries()
    if as_json:
        print_json([{"name": each.name, "summary": each.summary} for each in entries])
    elif entries:
        print_table("", ("Name", "About"), [(each.name, each.summary) for each in entries])
    else:
        print("No voyages found.")


def plan(library: Path, name: str, ship: str | None, as_json: bool) -> None:
    sources = Sources(library)
    voyage = _voyage(sources, name)
    planned = Plan(voyage, _ship(sources, voyage, ship))
    if as_json:
        print_json({"name": voyage.name, **_plan_facts(planned), "legs": list(map(_leg_facts, planned.legs))})
        return
    blocks = [*report.overview(planned, with_timeline=False), report.legs_table(planned, with_chances=False)]
    blocks += [report.all_chances(planned), report.all_working(planned), report.house_rules(voyage)]
    _print(f"{voyage.name} · {planned.ship.design.name}", report.summary(planned), blocks)


def compare(library: Path, name: str, ships: list[str], as_json: bool) -> None:
    sources = Sources(library)
    voyage = _voyage(sources, name)
    if ships:
        voyage = revise(revise(voyage, ("ship",), None), ("rivals",), [sources.ship(each) for each in ships])
    if not voyage.ships:
        raise BadInput.at((), "is a route with no ships. Name those to compare after it.").within(name)
    plans = race(voyage)
    if as_json:
        print_json(list(map(_plan_facts, plans)))
    else:
        _print(voyage.name, race_headline(plans), race_blocks(plans))


def roll(library: Path, name: str, ship: str | None, seed: int | None, dice: str, keep: bool, as_json: bool) -> None:
    sources = Sources(library)
    voyage = _voyage(sources, name)
    design, seed = _ship(sources, voyage, ship), chosen_seed(seed)
    if problem := Plan(voyage, design).problem:
        raise BadInput.at((), problem).within(name)
    trip = Trip(voyage, design, read_faces(dice), seed)
    if keep:
        stored, ships = _in_the_library(sources, design), sources.library.ships
        ships.save(ships.revised(stored, revise(stored.document, ("condition",), trip.added_to(design.condition))))
    if as_json:
        legs = [{"name": each.leg.title, "rolls": each.lines, **_state_facts(each.after)} for each in trip.legs]
        ending = {"arrived": trip.has_arrived, "unharmed": trip.is_unharmed, "stopped": trip.stopped or None}
        print_json({"ship": design.name, "seed": seed, **ending, **_state_facts(trip.state), "legs": legs})
        return
    _print(f"{voyage.name} · {design.name} · seed {seed}", trip_headline(trip), trip_log(trip))
    if keep:
        print(f"\nKept on {design.name}: {listed(trip_costs(trip) or ['no change'])}.")


def _voyage(sources: Sources, name: str) -> Voyage:
    if names_a_file(name):
        match sources.read(Path(name)):
            case [Voyage() as voyage]:
                return voyage
        raise BadInput.at((), "must be a single voyage or route, with its [[legs]].").within(name)
    if stored := sources.library.voyages.named(name):
        return stored.document
    hint = did_you_mean(name, sources.library.voyages.entries())
    raise BadInput.at((), f"is neither a file nor a voyage in the library.{hint}").within(name or '""')


def _ship(sources: Sources, voyage: Voyage, name: str | None) -> Design:
    if design := voyage.ship if name is None else sources.ship(name):
        return design
    raise BadInput.at((), "is a route with no ship. Name one with --ship.").within(voyage.name)


def _in_the_library(sources: Sources, design: Design) -> Stored[Design]:
    stored = sources.library.ships.named(design.name)
    if stored is None or stored.document != design:
        raise BadInput.at((), "is not a ship in the library, so --keep has nowhere to write.").within(design.name)
    return stored


def _print(title: str, headline: str, blocks: Iterable[Block]) -> None:
    console().print(title, style="bold")
    console().print(headline)
    for table in as_tables(blocks):
        print_table(table.title, table.columns, table.rows)


def _state_facts(state: State) -> dict[str, Any]:
    return {
        "clock": state.seconds,
        "speed": state.speed,
        "burn_points_left": state.burn_points,
        "damage": state.damage,
    }


def _plan_facts(planned: Plan) -> dict[str, Any]:
    return {
        "ship": planned.ship.design.name,
        "problem": planned.problem or None,
        "seconds": None if planned.problem else planned.end.seconds,
        "deadline": planned.voyage.deadline.seconds if planned.voyage.deadline else None,
        "burn_points_left": planned.end.burn_points,
        "reserve": planned.ship.reserve,
        "unharmed": planned.prospects.unharmed,
        "chances": planned.prospects._asdict(),
    }


def _leg_facts(planned: PlannedLeg) -> dict[str, Any]:
    chances = planned.check.chances._asdict() if planned.check else {}
    return {
        "name": planned.leg.title,
        "kind": planned.leg.kind,
        "seconds": planned.seconds,
        "burn_points": planned.burn_points,
        "speed": planned.after.speed,
        "roll": report.roll_needed(planned) or None,
        **{outcome: float(chance) for outcome, chance in chances.items()},
        "working": planned.working,
        "problem": planned.problem or None,
        "warning": planned.warning or None,
    }
