"""A ship's actions, and all that is running out for it."""

from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import BREAKING_OFF, Countdown, Topic, Urgency
from keelwright.rules.mdc.fight.battle import TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import title_of
from keelwright.rules.mdc.table.question import miles, seconds_in
from keelwright.rules.mdc.table.seconds import is_in_a_second
from keelwright.words import counted, figure

_ACTS = Topic(
    "Acts",
    "The seconds of this melee on which it still has a combat action; ×4 is four to a melee. "
    "A dodge spends the next, and with none left it borrows the first of the next melee.",
    Urgency.ROUTINE,
    key="on these seconds",
)
_EVADES = Topic(
    "Evades",
    "Evasive maneuvers end at this melee (m) and second (s), unless an action resets them.",
    key="until melee (m), second (s)",
)
_FUEL = Topic(
    "Fuel",
    "The miles that each volley of its missiles can still fly. A volley that runs out is lost.",
    key="miles its missiles can fly",
)
_READY = Topic("Ready", "The melee (m) in which its slow guns can fire again.", key="slow guns, in melee (m)")
_INBOUND = Topic(
    "Inbound", "The missiles that are after it. They can be shot down.", Urgency.NOTE, key="missiles after it"
)
_MOST_SECONDS_LISTED = 4


def countdowns(battle: Battle, ship: Ship) -> Iterator[Countdown]:
    if ship.fate == PRESENT:
        yield from _actions(battle, ship)
        yield from _aboard(battle, ship)
    salvos = (salvo for salvo in battle.salvos if salvo.owner is ship and salvo.fate == PRESENT)
    yield from map(_flight, sorted(salvos, key=_fuel))


def _actions(battle: Battle, ship: Ship) -> Iterator[Countdown]:
    if not is_in_a_second(battle):
        actions = int(ship.blueprint.actions)
        yield Countdown(_ACTS, f"×{actions}", f"{counted(actions, 'action')} a melee")
    elif seconds := [str(second) for second in seconds_in(ship.actions)]:
        listed = seconds if len(seconds) <= _MOST_SECONDS_LISTED else seconds[: _MOST_SECONDS_LISTED - 1]
        brief = "·".join(listed) + f" +{len(seconds) - len(listed)}" * (listed != seconds)
        yield Countdown(_ACTS, brief, f"acts on second{'s' * (len(seconds) > 1)} {', '.join(seconds)}")
    elif not ship.has_borrowed:
        yield Countdown(_ACTS, "none", "no action left")
    if ship.has_borrowed:
        yield Countdown(_ACTS, "owes 1", "next melee’s first action borrowed")


def _aboard(battle: Battle, ship: Ship) -> Iterator[Countdown]:
    if battle.is_evading(ship):
        melee, second = divmod(ship.evades_until, TICKS_PER_MELEE)
        until = f"melee {melee}, second {second}" if second else f"melee {melee} opens"
        yield Countdown(_EVADES, f"m{melee} s{second}", f"evading until {until}")
    for bank, guns, ready in sorted(ship.recharging, key=lambda each: each[2]):
        for system in ship.systems:
            if bank.guns and bank in system.banks:
                text = f"{figure(int(min(guns, bank.guns)))} × {system.name} ready in melee {ready}"
                yield Countdown(_READY, f"m{ready}", text)
    if ship.inbound:
        missiles, nearest = sum(int(each.missiles) for each in ship.inbound), min(map(ship.distance_to, ship.inbound))
        yield Countdown(_INBOUND, figure(missiles), f"{counted(missiles, 'missile')} inbound, {miles(nearest)}")
    if ship.withdrawing:
        yield BREAKING_OFF


def _fuel(salvo: Salvo) -> float:
    return salvo.armament.range - salvo.flown


def _flight(salvo: Salvo) -> Countdown:
    gap, fuel = miles(salvo.distance_squared_to(salvo.target) ** 0.5), _fuel(salvo)
    text = f"{counted(int(salvo.missiles), 'missile')} at {title_of(salvo.target)}: {gap} to go, fuel for {miles(fuel)}"
    return Countdown(_FUEL, figure(round(fuel)), text)
