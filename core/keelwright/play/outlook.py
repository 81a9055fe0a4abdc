"""What is always in view at the table, as plain data that outlasts the next answer."""

from dataclasses import dataclass
from typing import NamedTuple

from keelwright.engine.fight.base import AWAITED, FATE_NAMES, PRESENT, STOWED, Combatant
from keelwright.engine.fight.flight_deck import craft_aboard
from keelwright.engine.table.umpire import Fact
from keelwright.play.frames import Frame, frame_of
from keelwright.play.session import Session
from keelwright.play.stops import Asking, BetweenRounds
from keelwright.play.table import Table
from keelwright.words import counted


class ShipCard(NamedTuple):
    place: int
    name: str
    side: int
    is_present: bool
    is_by_hand: bool
    hull: float
    shields: float
    gauges: list[Fact]
    # Of a ship that is not in the fight: why not.
    countdowns: list[str]


@dataclass(frozen=True)
class Outlook:
    when: str
    # The place in the roster of the ship whose turn it is.
    acting: int | None
    upcoming: list[Fact]
    # In the order of play, and then those that are not on the map.
    ships: list[ShipCard]
    frame: Frame


def outlook(session: Session) -> Outlook:
    table, stop = session.table, session.stop
    fight, umpire = table.fight, table.umpire
    is_between = isinstance(stop, BetweenRounds)
    when = session.where if is_between else ", ".join(filter(None, (session.where, umpire.clock(fight))))
    playing = dict.fromkeys(table.place_of(ship) for ship in umpire.turn_order(fight) if ship.fate == PRESENT)
    others = [place for place, ship in enumerate(fight.roster) if place not in playing and ship.fate != STOWED]
    others.sort(key=lambda place: fight.roster[place].fate != PRESENT)
    return Outlook(
        when,
        stop.place if isinstance(stop, Asking) else None,
        [] if is_between else umpire.upcoming(fight),
        [_card(table, place, place in session.controls.by_hand) for place in (*playing, *others)],
        frame_of(fight, 0, session.tracers),
    )


def _card(table: Table, place: int, is_by_hand: bool) -> ShipCard:
    ship = table.fight.roster[place]
    gauges = table.umpire.gauges(table.fight, ship)
    hull, shields, countdowns = ship.hull_share(), ship.shield_share(), _countdowns(table, ship)
    return ShipCard(place, ship.name, ship.side, ship.fate == PRESENT, is_by_hand, hull, shields, gauges, countdowns)


def _countdowns(table: Table, ship: Combatant) -> list[str]:
    fight, round_name = table.fight, table.rules.round_name
    if ship.fate == AWAITED:
        return [f"arrives in {round_name} {ship.mission.arrives}"]
    # The missiles of a lost ship fly on.
    countdowns = table.umpire.countdowns(fight, ship)
    if ship.fate != PRESENT:
        return [FATE_NAMES[ship.fate], *countdowns]
    if ship.rounds_plotted >= 0:
        left = int(ship.rounds_to_plot() - ship.rounds_plotted)
        countdowns.append(f"jump plotted in {counted(left, round_name)}" if left > 0 else "jump plotted")
    if aboard := craft_aboard(fight, ship):
        countdowns.append(f"{len(aboard)} craft aboard")
    return countdowns
