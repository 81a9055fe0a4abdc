"""The events of an M.D.C. fight, in words."""

from collections.abc import Callable

from keelwright.engine.display.common_lines import Told, common_tellers, says
from keelwright.engine.log import Event, Line, Tone
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.fight.attacks import CALLED_SHOT_ON
from keelwright.rules.mdc.fight.blueprint import BRIDGE, ENGINES
from keelwright.rules.mdc.fight.missiles import COUNTER_MISSILE_KILLS_ALL, FEW_MORE_UP_TO, HALF_UP_TO
from keelwright.rules.mdc.fight.schedule import BORROWED
from keelwright.words import counted, figure, listed

# By quarter turns to starboard.
ATTITUDES = ("upright", "its top to the right", "upside down", "its top to the left")


def narrate(event: Event) -> Line:
    second = event.facts.get("second")
    when = "" if second is None else "opening" if second == 0 else f"second {second}"
    return Line(when, *_TELLERS[event.kind](event))


def _status(event: Event) -> Told:
    parts = [f"main body {figure(event['hull'])} of {figure(event['full_hull'])}"]
    if shields := event["shields"]:
        spread = f" ({facings(shields)})" if len(set(shields)) > 1 else ""
        parts.append(f"shields {figure(sum(shields))}{spread}")
    parts.append(f"speed {figure(event['speed'])}")
    if event["target"]:
        parts.append(f"{counted(event['range'], 'mile')} from {event['target']}")
    if event["evading"]:
        parts.append("evading")
    return f"{event['ship']}: {', '.join(parts)}.", Tone.STATUS


def facings(shields: list[int]) -> str:
    return ", ".join(f"{figure(points)} {face}" for face, points in zip(FACE_NAMES, shields, strict=True) if points)


def _thrust(event: Event) -> Told:
    order = f"thrusts at {figure(event['thrust'])} toward {event['toward']}°" if event["thrust"] else "cuts thrust"
    return f"{event['ship']} {order}.", Tone.DETAIL


def _withdraw(event: Event) -> Told:
    if event["hull_share"] == 1 and not (event["disarmed"] or event["protected"]):
        return f"{event['ship']} breaks off.", Tone.PLAIN
    why = f"is down to {event['hull_share']:.0%} of its main body"
    if event["disarmed"] or event["protected"]:
        why = "has nothing to fire" if event["disarmed"] else "must not be lost"
    return f"{event['ship']} {why}, and breaks off.", Tone.PLAIN


def _evade(event: Event) -> Told:
    verb = "resets" if event["reset"] else "starts"
    return f"{event['ship']} {verb} evasive maneuvers, good for {counted(event['roll'], 'melee')} (1D6).", Tone.PLAIN


def _rotate(event: Event) -> Told:
    why = f", its {event['face']} toward {event['target']}" if event["target"] else ""
    return f"{event['ship']} rotates to face {event['facing']}°{why}.", Tone.PLAIN


def _roll(event: Event) -> Told:
    return f"{event['ship']} rolls {ATTITUDES[event['quarters']]}.", Tone.PLAIN


def _ecm(event: Event) -> Told:
    return f"{event['ship']} switches its ECM {event['rating']} {'on' if event['on'] else 'off'}.", Tone.PLAIN


def _shields(event: Event) -> Told:
    return f"{event['ship']} moves its shields: {facings(event['points']) or 'nothing is left'}.", Tone.PLAIN


def _missiles(event: Event) -> str:
    return counted(event["missiles"], "counter-missile" if event["at_missiles"] else "missile")


def _target(event: Event) -> str:
    return f"{event['target']}’s missiles" if event["at_missiles"] else str(event["target"])


def _verdict(event: Event) -> Told:
    """The roll with its modifiers, and what came of it."""
    if event["roll"] in (1, 20):
        result = "A natural 20 hits." if event["hit"] else "A natural 1 misses."
    elif not event["hit"]:
        result = "Miss."
    elif event.facts.get("called") and event["total"] < CALLED_SHOT_ON:
        result = f"Hit, but short of the {CALLED_SHOT_ON} for a called shot."
    else:
        result = "Hit."
    return f"{event.working()}, needs {event['needed']}. {result}", Tone.PLAIN if event["hit"] else Tone.MISS


def _strike(event: Event) -> Told:
    target = f"{event['target']}’s {event['called']}" if event["called"] else _target(event)
    verdict, tone = _verdict(event)
    shot = f"{figure(event['guns'])} × {event['weapon']} at {target}, {counted(event['range'], 'mile')}"
    return f"{event['ship']} fires {shot}: {verdict}", tone


def _launch(event: Event) -> Told:
    left = "" if event["ammo"] is None else f" ({figure(event['ammo'])} left)"
    at = f"{_target(event)}, {counted(event['range'], 'mile')}"
    return f"{event['ship']} launches {_missiles(event)} from {event['weapon']} at {at}{left}.", Tone.PLAIN


def _missile_strike(event: Event) -> Told:
    verdict, tone = _verdict(event)
    reach = "reaches" if event["missiles"] == 1 else "reach"
    return f"{_missiles(event)} from {event['ship']} {reach} {_target(event)}: {verdict}", tone


def _blast(percent: int, by_missile: bool) -> str:
    if by_missile:
        return "all" if percent <= COUNTER_MISSILE_KILLS_ALL else "only one"
    return (
        "one and 1D4 more" if percent <= FEW_MORE_UP_TO else "one and half the rest" if percent <= HALF_UP_TO else "all"
    )


def _shot_down(event: Event) -> Told:
    blast = f" (d100 {event['percent']}: {_blast(event['percent'], event['by_missile'])})" if event["percent"] else ""
    left = f"{figure(event['left'])} left" if event["left"] else "none left"
    return f"{counted(event['killed'], 'missile')} from {event['ship']} shot down{blast}, {left}.", Tone.HIT


def _missiles_lost(event: Event) -> Told:
    why = "out of range" if event["spent"] else "no target left"
    return f"{_missiles(event)} from {event['ship']} lost: {why}.", Tone.MISS


def dodge_cost(action: int) -> str:
    costs = {BORROWED: "its first action of the next melee", 0: "an action in the opening phase"}
    return costs.get(action, f"its action at second {action}")


def _dodge_declared(event: Event) -> Told:
    cost = dodge_cost(event["action"])
    return f"{event['ship']} declares an emergency dodge against {event['attacker']}, spending {cost}.", Tone.PLAIN


def _dodge(event: Event) -> Told:
    result, tone = ("Success.", Tone.PLAIN) if event["success"] else ("It fails.", Tone.MISS)
    needed = listed(["a natural 20" if total is None else str(total) for total in event["needed"]])
    return f"{event['ship']} tries to dodge: {event.working()}, against {needed}. {result}", tone


def _dodged(event: Event) -> Told:
    share = f" (d100 {event['percent']}%)" if event["percent"] else ""
    guns = f"{figure(event['dodged'])} of {figure(event['guns'])} × {event['weapon']}"
    return f"{event['ship']} avoids {guns}{share}.", Tone.PLAIN


def _damage(event: Event) -> Told:
    working = f"{event['dice']} rolls {figure(event['each'])}"
    if event["struck"] > 1:
        working += f" × {counted(event['struck'], 'missile' if event['missiles'] else 'gun')}"
    if event["doubled"]:
        working += " × 2 for the natural 20"
    effects = []
    if event["absorbed"]:
        shield = f"{event['face']} shield" if event["face"] else "shield"
        effects.append(f"{figure(event['absorbed'])} to the {shield} ({figure(event['shield_left'])} left)")
    elif event["all_shields_left"] and event["damage"]:
        effects.append(f"no {event['face']} shield")
    if through := event["damage"] - event["absorbed"]:
        left = (
            f"{figure(event['points_left'])} left"
            if event["points_left"] >= 0
            else f"now {figure(event['points_left'])}"
        )
        effects.append(f"{figure(through)} to the {event['section'] or 'main body'} ({left})")
    where = f": {', '.join(effects)}" if effects else ""
    return f"{event['target']} takes {figure(event['damage'])} M.D. ({working}){where}.", Tone.HIT


def _knocked_out(event: Event) -> Told:
    what = (
        f"one of its {event['section']} ({figure(event['working'])} left)"
        if event["working"]
        else f"its {event['section']}"
    )
    effects = {BRIDGE: " Its combat rolls are at −2.", ENGINES: " It can no longer thrust, evade, dodge or jump."}
    return f"{event['ship']} loses {what}.{effects.get(event['role'], '')}", Tone.LOSS


_TELLERS: dict[str, Callable[[Event], Told]] = {
    **common_tellers("melee"),
    "status": _status,
    "initiative": lambda event: (f"{event['ship']} rolls initiative: {event.working()}.", Tone.STATUS),
    "target": says("{ship} targets {target}.", Tone.DETAIL),
    "thrust": _thrust,
    "withdraw": _withdraw,
    "evade": _evade,
    "stop-evading": says("{ship} stops its evasive maneuvers."),
    "evasion-over": says("Targeting computers have caught up with {ship}’s evasive maneuvers."),
    "rotate": _rotate,
    "roll": _roll,
    "ecm": _ecm,
    "shields": _shields,
    "forfeit": says("{ship}’s combat action is forfeit: it went on a dodge.", Tone.DETAIL),
    "strike": _strike,
    "launch": _launch,
    "missile-strike": _missile_strike,
    "shot-down": _shot_down,
    "missiles-lost": _missiles_lost,
    "dodge-declared": _dodge_declared,
    "dodge": _dodge,
    "dodged": _dodged,
    "damage": _damage,
    "knocked-out": _knocked_out,
}
