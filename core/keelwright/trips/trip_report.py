"""A rolled trip, in words and blocks."""

from keelwright.display.blocks import Block, Prose
from keelwright.trips.report import against_deadline, fuel_gauge, timeline
from keelwright.trips.rolling import Trip
from keelwright.voyage.measures import spoken
from keelwright.words import counted, listed


def trip_headline(trip: Trip) -> str:
    if trip.stopped:
        return f"Leg {len(trip.legs)}, after {spoken(trip.state.seconds)}: {trip.stopped}"
    harm = "unharmed" if trip.is_unharmed else f"with {listed(_harms(trip))}"
    timing = against_deadline(trip.voyage, trip.state.seconds)
    return f"It arrives after {spoken(trip.state.seconds)}, {harm}.{f' That is {timing}.' * bool(timing)}"


def trip_costs(trip: Trip) -> list[str]:
    """What keeping the trip does to the ship."""
    wear = trip.ship.wear(trip.state)
    return [f"{counted(wear.burn_points, 'Burn Point')} spent"] * bool(wear.burn_points) + _harms(trip)


def trip_pictures(trip: Trip) -> list[Block]:
    return [] if trip.wanted else [timeline(trip.legs, trip.voyage), fuel_gauge(trip.ship, trip.state)]


def trip_log(trip: Trip, most_rolls: int | None = None) -> list[Block]:
    """Past `most_rolls`, each leg shows only its last few."""
    told: list[Block] = []
    is_long = most_rolls and sum(len(each.lines) for each in trip.legs) > most_rolls
    most = most_rolls // len(trip.legs) if most_rolls and is_long else None
    for number, each in enumerate(trip.legs, 1):
        lines = each.lines
        if most and len(lines) > most + 1:
            lines = [f"After {len(lines) - most:,} rolls:", *lines[-most:]]
        if each is not trip.legs[-1] or trip.has_arrived:
            fuel = f", with {counted(each.after.burn_points, 'Burn Point')} left" * bool(each.burn_points)
            lines = [*lines, f"Done at {spoken(each.after.seconds)}{fuel}."]
        told.append(Prose(f"{number}. {each.leg.title}", tuple(("", line) for line in lines)))
    return told


def _harms(trip: Trip) -> list[str]:
    if trip.ship.is_wreck(trip.state):
        return ["the ship wrecked"]
    wear = trip.ship.wear(trip.state)
    harms = {
        f"{wear.damage}% of its hull lost": wear.damage,
        f"{wear.overthrust:,} MP of overthrust lost": wear.overthrust,
        "its hyperdrive damaged": wear.hyperdrive_out,
        "its backup hyperdrive damaged": wear.backup_out,
    }
    return [words for words, is_so in harms.items() if is_so]
