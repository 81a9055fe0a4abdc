"""What is always in view at the table, as plain data that outlasts the next answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from keelwright.engine.fight.base import AWAITED, FATE_NAMES, PRESENT, STOWED, Combatant
from keelwright.engine.fight.flight_deck import craft_aboard
from keelwright.engine.table.readouts import Countdown, Due, Fact, Topic, Urgency
from keelwright.play.frames import Frame, frame_of
from keelwright.play.session import Session
from keelwright.play.stops import Asking, BetweenRounds, Rolling
from keelwright.play.table import Table
from keelwright.words import counted

_JUMP = Topic(
    "Jump", "How long until its jump is plotted. It then rolls astrogation to get away.", key="until it is plotted"
)
_ARRIVES = Topic("Arrives", "It comes on to the map as this round opens.")
_CRAFT = Topic("Craft", "The craft in its hangar, which it can launch as a round opens.", Urgency.NOTE)


class ShipCard(NamedTuple):
    place: int
    name: str
    side: int
    is_present: bool
    is_by_hand: bool
    hull: float
    shields: float
    gauges: list[Fact]
    countdowns: list[Countdown]
    # Of a ship that has left the fight, such as `destroyed`.
    fate: str


@dataclass(frozen=True)
class Outlook:
    when: str
    # The place in the roster of the ship whose turn it is, to give an order or to roll. None if a side rolls.
    acting: int | None
    # Whose dice are wanted and what for, if any are.
    roll: str
    upcoming: list[Due]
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
    acting, roll = stop.place if isinstance(stop, Asking) else None, ""
    if isinstance(stop, Rolling):
        assert fight.log is not None
        name = fight.log.rolling["ship"]
        acting = next((place for place, ship in enumerate(fight.roster) if ship.name == name), None)
        roll = f"{name}: {umpire.what_for(fight, stop.purpose, fight.log.rolling)}"
    pause = Due("Now", "the fight is over") if session.is_over else Due("Next", f"{when.lower()} begins")
    return Outlook(
        when,
        acting,
        roll,
        [pause] if is_between else list(umpire.upcoming(fight)),
        [_card(table, place, place in session.controls.by_hand) for place in (*playing, *others)],
        frame_of(fight, 0, session.tracers),
    )


def _card(table: Table, place: int, is_by_hand: bool) -> ShipCard:
    ship = table.fight.roster[place]
    return ShipCard(
        place,
        ship.name,
        ship.side,
        ship.fate == PRESENT,
        is_by_hand,
        ship.hull_share(),
        ship.shield_share(),
        list(table.umpire.gauges(table.fight, ship)),
        list(_countdowns(table, ship)),
        "" if ship.fate in (PRESENT, AWAITED) else FATE_NAMES[ship.fate],
    )


def _countdowns(table: Table, ship: Combatant) -> Iterator[Countdown]:
    fight, round_name = table.fight, table.rules.round_name
    if ship.fate == AWAITED:
        arrives = f"{round_name} {ship.mission.arrives}"
        yield Countdown(_ARRIVES, arrives, f"arrives in {arrives}")
        return
    # The missiles of a lost ship fly on.
    yield from table.umpire.countdowns(fight, ship)
    if ship.fate != PRESENT:
        return
    if ship.rounds_plotted >= 0:
        if (left := int(ship.rounds_to_plot() - ship.rounds_plotted)) > 0:
            yield Countdown(_JUMP, f"in {left}", f"jump plotted in {counted(left, round_name)}")
        else:
            yield Countdown(_JUMP, "ready", "jump plotted")
    if aboard := len(craft_aboard(fight, ship)):
        yield Countdown(_CRAFT, str(aboard), f"{aboard} craft aboard")
