"""A ship's actions, and all that is running out for it."""

from collections import Counter
from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import Countdown, Topic, Urgency
from keelwright.rules.d20.display.narrator import HELD
from keelwright.rules.d20.fight.pieces import HOLD_NAMES, Ship
from keelwright.rules.d20.fight.tables import repair_dc
from keelwright.rules.d20.fight.turns import TURNS_TO_ESCAPE, D20Fight
from keelwright.rules.d20.table import marks
from keelwright.rules.d20.table.turns import acting
from keelwright.words import counted, signed

_ACTIONS = Topic("Actions", "The actions left in its turn, of two. None can be kept or borrowed.", Urgency.ROUTINE)
_FUEL = Topic("Fuel", "The rounds that each of its missiles can still fly.", key="rounds its missiles can fly")
_IONIZED = Topic(
    "Ionized", "It cannot move until a full round’s repair check meets this DC.", key="the check to repair it"
)
_LEAVING = Topic(
    "Leaving",
    f"It gets away after {TURNS_TO_ESCAPE} turns in a row without attacking or taking damage.",
    key="quiet turns so far",
)
_RUN = Topic("Attack run", "It is on an attack run until its next turn.")
_WITH = Topic("With", "The ship or obstacle that it is strafing, has landed on or is docked with.", Urgency.NOTE)
_INBOUND = Topic(
    "Inbound",
    "The missiles that are after it. They can be shot down or led astray.",
    Urgency.NOTE,
    key="missiles after it",
)
_GM = Topic("GM", "Your modifiers, which last until you clear them under Overrule.", Urgency.NOTE)


def countdowns(fight: D20Fight, ship: Ship) -> Iterator[Countdown]:
    if ship.fate == PRESENT:
        yield from _aboard(fight, ship)
    flights = Counter((int(each.fuel), each.target.name) for each in marks.in_flight(ship))
    for (fuel, target), number in sorted(flights.items()):
        yield Countdown(
            _FUEL, str(fuel), f"{counted(number, 'missile')} at {target}, fuel for {counted(fuel, 'round')}"
        )


def _aboard(fight: D20Fight, ship: Ship) -> Iterator[Countdown]:
    if ship is acting(fight) and ship.actions > 0:
        yield Countdown(_ACTIONS, f"{ship.actions} left", f"{counted(int(ship.actions), 'action')} left")
    if ship.is_ionized:
        yield Countdown(_IONIZED, f"DC {repair_dc(ship.ion)}", f"ionized, repair DC {repair_dc(ship.ion)}")
    if ship.host is not None:
        yield Countdown(_WITH, ship.host.name, f"{HELD[HOLD_NAMES[ship.hold]]} {ship.host.name}")
    if ship.run_at is not None:
        yield Countdown(_RUN, "", "on an attack run until its next turn")
    if ship.is_withdrawing:
        turns = f"{min(ship.flight, TURNS_TO_ESCAPE)} of {TURNS_TO_ESCAPE}"
        yield Countdown(_LEAVING, turns, f"withdrawing, {turns} quiet turns")
    if missiles := len(ship.inbound):
        nearest = counted(int(min(map(ship.distance_to, ship.inbound))), "square")
        yield Countdown(_INBOUND, str(missiles), f"{counted(missiles, 'missile')} after it, {nearest} off")
    for value, what in ((ship.to_attacks, "attacks"), (ship.to_defense, "Defense"), (ship.to_checks, "checks")):
        if value:
            yield Countdown(_GM, f"{signed(value)} {what}", f"GM {signed(value)} to {what}")
