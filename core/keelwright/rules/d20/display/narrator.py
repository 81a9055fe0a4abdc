"""The events of a d20 fight, in words."""

from collections.abc import Callable
from itertools import groupby

from keelwright.engine.display.common_lines import Told, common_tellers, says
from keelwright.engine.log import Event, Line, Tone
from keelwright.rules.d20.fight.grid import DEGREES
from keelwright.rules.d20.fight.missiles import MISSILE_SPEED, OBSTACLE_CHECK
from keelwright.rules.d20.fight.routes import FORWARD, MANEUVER_NAMES, TURN
from keelwright.rules.d20.model.totals import AS_PRINTED
from keelwright.words import counted, figure, signed

_TASKS = {
    "quick turn": "tries a quick turn",
    "approach": "dives in on a strafing run",
    "strafe": "tries to hug the hull",
    "docking": "tries to dock",
    "covert docking": "tries to dock unseen",
    "landing": "tries to land",
    "control": "fights for control",
    "shields": "works on its shields",
    "ion": "works on its ion damage",
}
_OPPOSED = {
    "distraction": "tries to shake off the missiles, which go for the lowest pilot check in the square",
    "bystander": "tries to keep clear of them",
}
_HOLDS = {
    "strafing": "{ship} is strafing {target}, too close for all but its point defense",
    "landed": "{ship} lands on {target}",
    "docked": "{ship} docks with {target}",
    "covertly docked": "{ship} clamps on to {target}, and disappears completely",
}
HELD = {"strafing": "strafing", "landed": "landed on", "docked": "docked with", "covertly docked": "hidden on"}
_STANCES = {"normal": "", "defensive": ", flying defensively", "full defense": ", on full defense"}


def narrate(event: Event) -> Line:
    return Line("", *_TELLERS[event.kind](event))


def _square(event: Event) -> str:
    return f"({', '.join(map(str, event['at']))})".replace("-", "−")


def _range(event: Event) -> str:
    return counted(event["range"], "square") if event["range"] else "same square"


def _missile(event: Event, owner: str = "ship") -> str:
    return f"{event[owner]}’s missile {event['missile']}"


def _status(event: Event) -> Told:
    parts = [f"hull {figure(event['hull'])} of {figure(event['full_hull'])}"]
    if event["shields"]:
        parts.append(f"shields {figure(event['shields'])}" + (f" angled {event['angled']}" if event["angled"] else ""))
    if event["ion"]:
        parts.append(f"ion total {figure(event['ion'])}")
    doing = [f"at {_square(event)} facing {event['facing']}°"]
    if event["host"]:
        doing.append(f"{HELD[event['hold']]} {event['host']}")
    elif event["ionized"]:
        doing.append("ionized")
    else:
        doing.append("stationary" if event["speed"] == "stationary" else f"{event['speed']} speed")
    chased = f"; {counted(event['inbound'], 'missile')} after it" if event["inbound"] else ""
    return f"{event['ship']}: {', '.join(parts)}; {', '.join(doing)}{_STANCES[event['stance']]}{chased}.", Tone.STATUS


def _declare(event: Event) -> Told:
    speed = "is stationary" if event["speed"] == "stationary" else f"is at {event['speed']} speed"
    return f"{event['ship']} {speed}{_STANCES[event['stance']]}.", Tone.PLAIN if event["changed"] else Tone.DETAIL


def _move(event: Event) -> Told:
    parts = []
    for maneuver, run in groupby(event["maneuvers"]):
        times, name = len(list(run)), MANEUVER_NAMES[abs(maneuver)]
        if maneuver == FORWARD:
            parts.append(f"{name} {times}")
        elif abs(maneuver) < TURN:
            parts += [name] * times
        else:
            hand = "right" if maneuver > 0 else "left"
            parts += [f"{hand} {DEGREES}°" if abs(maneuver) == TURN else f"{name} {hand}"] * times
    moves = "takes two moves" if event["double"] else "moves"
    return f"{event['ship']} {moves} to {_square(event)}, facing {event['facing']}°: {', '.join(parts)}.", Tone.PLAIN


def _coast(event: Event) -> Told:
    return f"{event['ship']} carries straight on to {_square(event)}.", Tone.PLAIN


def _quick_turn(event: Event) -> Told:
    turn = f"{abs(event['degrees'])}° {'right' if event['degrees'] > 0 else 'left'}"
    return f"{event['ship']} snaps {turn}, to face {event['facing']}°.", Tone.PLAIN


def _attack_run(event: Event) -> Told:
    run = f"{counted(event['squares'], 'square')} to {_square(event)}"
    return f"{event['ship']} makes an attack run on {event['target']}, {run}.", Tone.PLAIN


def _check(event: Event) -> Told:
    if event["task"] in _OPPOSED:
        return f"{event['ship']} {_OPPOSED[event['task']]}: {event.working()}.", Tone.PLAIN
    short = event["dc"] - event["total"]
    result, tone = (f"Fails by {short}.", Tone.MISS) if short > 0 else ("Success.", Tone.PLAIN)
    return f"{event['ship']} {_TASKS[event['task']]}: {event.working()} against DC {event['dc']}. {result}", tone


def _hold(event: Event) -> Told:
    unseen = ", and off its sensors" if event["off_sensors"] else ""
    return f"{_HOLDS[event['hold']].format_map(event.facts)}{unseen}.", Tone.PLAIN


def _defense(event: Event) -> Told:
    terms = [
        figure(each.value) if each.reason in ("base", AS_PRINTED) else f"{signed(each.value)} {each.reason}"
        for each in event.modifiers
    ]
    return f"{event['ship']}’s Defense: {' '.join(terms)} = {figure(event['total'])}.", Tone.DETAIL


def _verdict(event: Event) -> Told:
    """The roll with its modifiers, and what came of it."""
    result = {1: "A natural 1 misses.", 20: "A natural 20 hits."}.get(
        event["roll"], "Hit." if event["hit"] else "Miss."
    )
    cover = f" ({signed(event['cover'])} cover)" if event.facts.get("cover") else ""
    roll = f"{event.working()} against Defense {figure(event['defense'])}{cover}"
    return f"{roll}. {result}", Tone.PLAIN if event["hit"] else Tone.MISS


def _rolls(lead: Callable[[Event], str]) -> Callable[[Event], Told]:
    def tell(event: Event) -> Told:
        verdict, tone = _verdict(event)
        return f"{lead(event)}: {verdict}", tone

    return tell


def _shot(event: Event) -> str:
    target = _missile(event, "target") if event["missile"] else event["target"]
    return f"{event['ship']} fires {event['weapon']} at {target}, {_range(event)}"


def _confirm(event: Event) -> Told:
    result = "A critical hit." if event["hit"] else "An ordinary hit."
    return f"Second roll: {event.working()} against Defense {figure(event['defense'])}. {result}", Tone.PLAIN


def _damage(event: Event) -> Told:
    working = event["dice"]
    if event["damage"] != event["rolled"]:
        working += f" rolls {figure(event['rolled'])}, {'doubled' if event['damage'] > event['rolled'] else 'halved'}"
    effects = [f"DR stops {figure(event['reduced'])}"] if event["reduced"] else []
    if event["absorbed"]:
        effects.append(f"{figure(event['absorbed'])} to the shields ({figure(event['shields'])} left)")
    if event["through"]:
        past = " past the angled shields" if event["bypassed"] else ""
        where = "ion total (now {})" if event["ion"] else "hull ({} left)"
        left = figure(event["ion_total"] if event["ion"] else event["hull"])
        effects.append(f"{figure(event['through'])}{past} to the {where.format(left)}")
    taken = f"{figure(event['damage'])} {'ion damage' if event['ion'] else 'damage'} ({working})"
    return f"{event['target']} takes {taken}: {', '.join(effects) or 'no effect'}.", Tone.HIT


def _ionized(event: Event) -> Told:
    hope = ", which is beyond its crew" if event["past_repair"] else ""
    return f"{event['ship']} is ionized and dead in space. The repair is DC {event['dc']}{hope}.", Tone.LOSS


def _launch(event: Event) -> Told:
    left = "" if event["ammo"] is None else f" ({figure(event['ammo'])} left)"
    at = f"{event['target']}, {_range(event)}"
    return f"{event['ship']} launches missile {event['missile']} from {event['weapon']}{left} at {at}.", Tone.PLAIN


def _missile_closes(event: Event) -> Told:
    tone = Tone.DETAIL if event["range"] > MISSILE_SPEED else Tone.PLAIN
    return f"{_missile(event)} is now {_range(event)} from {event['target']}.", tone


def _missile_passes(event: Event) -> Told:
    fuel = counted(event["fuel"], "round")
    return f"{_missile(event)} flies past to {_square(event)}, with fuel for {fuel}.", Tone.DETAIL


def _missile_hit(event: Event) -> Told:
    result = f"has {figure(event['hull'])} hull left" if event["hull"] > 0 else "is shot down"
    return f"{_missile(event)} takes {figure(event['damage'])} damage, and {result}.", Tone.HIT


def _missile_lost(event: Event) -> Told:
    return f"{_missile(event)} {'runs out of fuel' if event['dry'] else 'has lost its target'}.", Tone.MISS


def _distracted(event: Event) -> Told:
    missiles = counted(event["missiles"], "missile")
    if event["kept"]:
        return f"{event['ship']} fails to shake off {missiles}.", Tone.MISS
    if event["detonates"]:
        return f"{event['ship']} leads {missiles} to blow up on {event['target']} (check {OBSTACLE_CHECK}).", Tone.PLAIN
    return f"{event['ship']} passes {missiles} on to {event['target']}.", Tone.PLAIN


def _angle(event: Event) -> Told:
    order = f"angles its shields to the {event['arc']}" if event["arc"] else "evens its shields out"
    return f"{event['ship']} {order}: {counted(event['shields'], 'point')}.", Tone.PLAIN


def _collision(event: Event) -> Told:
    approach = f" {event['approach']}" if event["approach"] else ""
    return f"{event['ship']} collides with {event['target']}{approach}, at {_square(event)}.", Tone.HIT


def _tumble(event: Event) -> Told:
    stop = f"{_square(event)}, facing {event['facing']}° (d8 {event['roll']})"
    return f"{event['ship']} loses control, and tumbles to a stop at {stop}.", Tone.LOSS


_TELLERS: dict[str, Callable[[Event], Told]] = {
    **common_tellers("round"),
    "status": _status,
    "initiative": lambda event: (f"{event['ship']} rolls initiative: {event.working()}.", Tone.STATUS),
    "declare": _declare,
    "withdraw": says("{ship} breaks off."),
    "cast-off": says("{ship} casts off from {target}."),
    "move": _move,
    "coast": _coast,
    "quick-turn": _quick_turn,
    "attack-run": _attack_run,
    "check": _check,
    "hold": _hold,
    "defense": _defense,
    "attack": _rolls(_shot),
    "missile-attack": _rolls(lambda event: f"{_missile(event)} reaches {event['target']}"),
    "ram": _rolls(lambda event: f"{event['ship']} rams {event['target']}"),
    "confirm": _confirm,
    "damage": _damage,
    "ionized": _ionized,
    "repaired": says("{ship} has power again."),
    "launch": _launch,
    "missile-closes": _missile_closes,
    "missile-passes": _missile_passes,
    "missile-hit": _missile_hit,
    "missile-lost": _missile_lost,
    "outrun": lambda event: (f"{event['ship']} outruns {counted(event['missiles'], 'missile')}.", Tone.PLAIN),
    "distracted": _distracted,
    "angle": _angle,
    "recovered": lambda event: (f"{event['ship']}’s shields are up to {figure(event['shields'])}.", Tone.PLAIN),
    "collision": _collision,
    "tumble": _tumble,
}
