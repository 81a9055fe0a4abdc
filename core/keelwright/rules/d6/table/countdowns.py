"""A ship's actions, and all that is running out for it."""

from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import BREAKING_OFF, Countdown, Topic, Urgency
from keelwright.rules.d6.fight.drives import strain_of
from keelwright.rules.d6.fight.endings import TAKEN_AFTER
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import DODGE, NEVER, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import DIE, HIGH, THRUSTER_ROUNDS
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.table.seat import Seat
from keelwright.rules.d6.table.turns import first_action_to_come, round_in_play
from keelwright.words import counted

_TO_COME = Topic(
    "To come",
    "The declared actions that it has left: a move (M), angling shields (S), and its shots.",
    Urgency.ROUTINE,
    key="move (M), shields (S), shots",
)
_DODGE = Topic(
    "Dodge",
    "Its roll replaces the difficulty for range this round. A full dodge adds to it.",
    Urgency.NOTE,
    key="its roll, once made",
)
_COST = Topic(
    "Cost",
    "Each action after a person’s first is −1D. With a crew: the helm, then the guns.",
    Urgency.NOTE,
    key="of extra actions, helm/guns",
)
_STRAIN = Topic(
    "Strain", "The rounds at this speed until the hull must roll against engine strain.", key="rounds to the check"
)
_THRUSTERS = Topic(
    "Thrust",
    f"The rounds left on thrusters, of {THRUSTER_ROUNDS}. A round’s rest restores them.",
    key="rounds left on thrusters",
)
_IONIZED = Topic(
    "Ion", "The dice off maneuver, shields, fire control and damage: this round / next round.", key="this round/next"
)
_SLIP = Topic("Slip", "The dice lost to a failed helm roll: this round / next round.", key="this round/next")
_EXPLODES = Topic("Explodes", "It explodes at the end of this round, unless it shuts its generator down.")
_BREAKS_UP = Topic("Breaks up", "It is destroyed at the end of this round.")
_DEAD = Topic("Controls dead", "The rounds for which it runs on without helm, guns or shields.")
_SPINNING = Topic("Spinning", "The rounds for which it runs straight on, and nobody aboard acts.")
_POWERED_DOWN = Topic("Powered down", "The rounds for which it has nothing but thrusters.")
_STRAINED = Topic("Strained", "The rounds for which its engines give no more than cautious speed.")
_FLUCTUATES = Topic("Power fluctuates", "−1D to gunnery and shield rolls until its next move.")
_HELD = Topic("Held", "In a tractor beam it cannot move or dodge, but can fire.")
_SURRENDERS = Topic("Surrenders", f"The rounds until it is taken, after {TAKEN_AFTER} in a row of being helpless.")


def countdowns(fight: D6Fight, ship: Ship) -> list[Countdown]:
    return [*_actions(fight, ship), *_engines(fight, ship), *_troubles(fight, ship)] if ship.fate == PRESENT else []


def _actions(fight: D6Fight, ship: Ship) -> Iterator[Countdown]:
    """Of those that it has declared for this round."""
    first = first_action_to_come(fight, ship)
    if first is None:
        return
    left = {}
    seat = fight.captains[ship.captain]
    if (isinstance(seat, Seat) and seat.steering is ship) or (ship.moves_on >= first and ship.moved_in < fight.round):
        left["M"] = "move"
    if ship.shields_on >= first:
        left["S"] = "shields"
    if (shots := int(ship.fires_until - max(first, ship.fires_from))) > 0:
        left[str(shots)] = counted(shots, "shot")
    yield Countdown(
        _TO_COME, " ".join(left) or "none", f"to come: {', '.join(left.values())}" if left else "no actions left"
    )
    if ship.dodge != NO_DODGE:
        is_full, roll = ship.dodge != DODGE, "" if ship.dodge_roll == NOT_ROLLED else str(ship.dodge_roll)
        brief = f"full {roll}".strip() if is_full else roll
        yield Countdown(_DODGE, brief, "full " * is_full + "dodge" + f" of {roll}" * bool(roll))
    costs = {"actions": ship.helm_penalty}
    if not ship.blueprint.lone_pilot:
        costs = {"helm": ship.helm_penalty, "guns": ship.gunnery_penalty}
    if any(costs.values()):
        text = ", ".join(f"{who} {_less(cost)}" for who, cost in costs.items() if cost)
        yield Countdown(_COST, "/".join(map(_less, costs.values())), text)


def _engines(fight: D6Fight, ship: Ship) -> Iterator[Countdown]:
    if ship.speed >= HIGH:
        rounds = int(-(-(fight.house.high_strain - ship.strain) // strain_of(fight, ship.speed)))
        yield Countdown(_STRAIN, f"in {rounds}", f"strain check in {counted(rounds, 'round')}")
    if ship.thruster_rounds:
        rounds = int(THRUSTER_ROUNDS - ship.thruster_rounds)
        yield Countdown(_THRUSTERS, f"for {rounds}", f"thrusters for {counted(rounds, 'more round')}")
    if ship.is_leaving():
        yield BREAKING_OFF


def _troubles(fight: D6Fight, ship: Ship) -> Iterator[Countdown]:
    now = round_in_play(fight)
    for topic, last in ((_EXPLODES, ship.explodes_in), (_BREAKS_UP, ship.breaks_up_in)):
        if last != NEVER:
            yield Countdown(topic, f"in round {last}", f"{topic.label.lower()} at the end of round {last}")
    for topic, what, last in (
        (_DEAD, "controls dead", ship.controls_dead_until),
        (_SPINNING, "spinning", ship.spins_until),
        (_POWERED_DOWN, "powered down", ship.powered_down_until),
        (_STRAINED, "engines strained", ship.strained_until),
    ):
        if (rounds := int(last - now + 1)) > 0:
            yield Countdown(topic, f"for {rounds}", f"{what} for {counted(rounds, 'round')}")
    is_in_round = now == fight.round
    yield from _passing(_IONIZED, "ionized", int(ship.ionized * DIE) * is_in_round, ship.ionized_next * DIE)
    yield from _passing(_SLIP, "failed helm roll", int(ship.slip) * is_in_round, ship.slip_next)
    if ship.power_fluctuates:
        yield Countdown(_FLUCTUATES, "", "power fluctuates until its next move")
    if ship.grip is not None:
        yield Countdown(_HELD, "", f"held by {ship.grip.holder.name}")
    if ship.helpless_rounds:
        rounds = int(TAKEN_AFTER - ship.helpless_rounds)
        yield Countdown(_SURRENDERS, f"in {rounds}", f"surrenders in {counted(rounds, 'round')}")


def _passing(topic: Topic, what: str, now: int, later: int) -> Iterator[Countdown]:
    if costs := [f"{_less(pips)} {when}" for pips, when in ((now, "this round"), (later, "next round")) if pips > 0]:
        yield Countdown(topic, f"{_less(now)}/{_less(later)}", f"{what}: {', '.join(costs)}")


def _less(pips: int) -> str:
    return f"−{written(pips)}" if pips else "0"
