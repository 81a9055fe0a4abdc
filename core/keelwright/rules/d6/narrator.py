"""The events of a D6 fight, in words. The modifiers of a roll are in pips."""

from collections.abc import Callable

from keelwright.dice import PIPS_PER_DIE
from keelwright.engine.log import Event, Line, Tone
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6 import bridge
from keelwright.rules.d6.codes import signed_code, written
from keelwright.rules.d6.damage_tables import EFFECTS, LOST_MOVES, RESULTS
from keelwright.rules.d6.design import ARCS
from keelwright.rules.d6.fight.mishaps import BAD_SLIP
from keelwright.rules.d6.fight.ship import FULL_DODGE
from keelwright.rules.d6.fight.tables import LIGHT, NO_EFFECT, STRAIGHT, WRECKED
from keelwright.rules.d6.terms import BANDS, BRIDGE_ORDERS, level_name
from keelwright.words import counted, figure, listed

Told = tuple[str, Tone]


def narrate(event: Event) -> Line:
    turn = event.facts.get("turn")
    when = "" if turn is None else f"action {turn}" if turn else "end"
    return Line(when, *_TELLERS[event.kind](event))


def _says(template: str, tone: Tone = Tone.PLAIN) -> Callable[[Event], Told]:
    return lambda event: (template.format_map(event.facts), tone)


def _working(event: Event) -> str:
    """`4D gunnery +2D+1 fire control = 6D+1, rolls 17 + wild 6+2 + 1 = 26`."""
    terms = [f"{signed_code(each.value)} {each.reason}" for each in event.modifiers]
    code = " ".join(terms).removeprefix("+") or written(0)
    if len(terms) > 1:
        code += f" = {written(event['code'])}"
    sixes, last = divmod(event["wild"], 6)
    parts = [str(event["roll"])] if event["roll"] else []
    if event["wild"]:
        parts.append(f"wild {'6+' * sixes}{last}")
    if event["code"] % PIPS_PER_DIE:
        parts.append(str(event["code"] % PIPS_PER_DIE))
    dice = " + ".join(parts)
    if event["dropped"]:
        dice += " − the 1" + (f" and a {event['dropped'] - 1}" if event["dropped"] > 1 else "")
    total = str(event["total"])
    return f"{code}, rolls {total if dice in ('', total) else f'{dice} = {total}'}"


def _check(event: Event, opening: str, success: str, failure: str) -> Told:
    """A roll against a level of difficulty."""
    missed_by = event["needed"] - event["total"]
    verdict = success if missed_by <= 0 else f"Missed by {missed_by}{failure}."
    against = f"{level_name(event['level'])} {event['needed']}"
    return f"{opening}: {_working(event)} against {against}. {verdict}", Tone.MISS if missed_by > 0 else Tone.PLAIN


def _setting(shields: list[int]) -> str:
    return ", ".join(f"{written(pips)} {face}" for face, pips in zip(FACE_NAMES, shields, strict=False) if pips)


def _status(event: Event) -> Told:
    x, y = (figure(round(each, 1) + 0.0) for each in event["at"])
    parts = [f"at {x}, {y}", f"heading {event['facing']}°", BRIDGE_ORDERS[event["speed"]]]
    if event["elevation"]:
        parts.append(f"{'above' if event['elevation'] > 0 else 'below'} the plane")
    if any(event["shields"]):
        parts.append(f"shields {_setting(event['shields'])}")
    if event["damage"] >= LIGHT:
        parts.append(RESULTS[event["damage"]])
    if event["ionized"]:
        parts.append(f"{event['ionized']} ionized")
    parts += [flag.replace("_", " ") for flag in ("controls_dead", "spinning", "powered_down") if event[flag]]
    return f"{event['ship']}: {'; '.join(parts)}.", Tone.STATUS


def _declare(event: Event) -> Told:
    actions = ["a move"] * event["helm"] + ["angling shields"] * event["shields"]
    if event["shots"]:
        actions.append(counted(event["shots"], "shot"))
    if event["dodge"]:
        actions.append("a full dodge" if event["dodge"] == FULL_DODGE else "a dodge")
    return f"{event['ship']} declares {listed(actions)}.", Tone.DETAIL


def _withdraw(event: Event) -> Told:
    return f"{event['ship']} {'has nothing to fire, and ' if event['disarmed'] else ''}breaks off.", Tone.PLAIN


def _helm(event: Event) -> Told:
    is_news = event["maneuver"] != STRAIGHT or event["speed"] != event["speed_before"]
    order = bridge.helm_order(event["speed"], event["maneuver"], event["degrees"], event["climb"])
    units = f", {counted(event['units'], 'unit')}" if event["units"] else ""
    return f"{event['ship']}: “{order}”{units}.", Tone.PLAIN if is_news else Tone.DETAIL


def _thrusters(event: Event) -> Told:
    deeds = [f"rotates {bridge.angle(event['degrees'])}"] if event["degrees"] else []
    if event["units"]:
        deeds.append(f"moves {counted(event['units'], 'unit')} {bridge.WAYS[event['arc']]}")
    return f"{event['ship']} {listed(deeds or ['holds its place'])} on thrusters.", Tone.PLAIN


def _hard_change(event: Event) -> Told:
    opening = f"{event['ship']} changes {event['level']} speeds at once, to {BRIDGE_ORDERS[event['speed']]}"
    return _check(event, opening, "Smoothly done.", ", which stresses the hull")


def _slip(event: Event) -> Told:
    cost = f"half its move, {signed_code(-BAD_SLIP)} this round and −1D next" if event["bad"] else "−1D this round"
    return f"{event['ship']} slips: {cost}.", Tone.MISS


def _collision(event: Event) -> Told:
    return f"{event['ship']} makes a quarter of its move, and collides with {event['other'] or 'debris'}.", Tone.HIT


def _shields(event: Event) -> Told:
    opening = f"{event['ship']} angles its shields {_setting(event['setting'])}"
    return _check(event, opening, "Done.", ", so they stay as they were")


def _dodge(event: Event) -> Told:
    return f"{event['ship']} {'makes a full dodge' if event['full'] else 'dodges'}: {_working(event)}.", Tone.PLAIN


def _attack(event: Event) -> Told:
    guns = event["weapon"] if event["guns"] == 1 else f"{figure(event['guns'])} × {event['weapon']} together"
    left = "" if event["ammo"] is None else f" ({figure(event['ammo'])} left)"
    labels = {
        "range": f"{BANDS[event['band']]} range",
        "dodge": "dodge",
        "scale": f"on {written(event['scale'])} of scale",
        "speed": "for its speed",
    }
    terms = [f"{points} {labels[part]}" for part, points in event["difficulty"].items() if points]
    needed = terms[0] if len(terms) == 1 else f"{event['needed']} ({' + '.join(terms) or 'dodge'})"
    where = f"{counted(event['range'], 'unit')} {bridge.bearing(event['bearing'])}"
    verdict = f"Hit on its {FACE_NAMES[event['arc']]}." if event["hit"] else "Miss."
    shot = f"{event['ship']} fires {guns}{left} at {event['target']}, {where}"
    return f"{shot}: {_working(event)} against {needed}. {verdict}", Tone.PLAIN if event["hit"] else Tone.MISS


def _damage(event: Event) -> Told:
    what = {"damage": "Damage to", "ion": "Ion damage to", "tractor": "Tractor beam on"}[event["effect"]]
    return f"{what} {event['target']}: {_working(event)}.", Tone.PLAIN


def _resist(event: Event) -> Told:
    opening = f"{event['ship']} resists: {_working(event)}."
    if event["result"] == NO_EFFECT:
        return f"{opening} No effect.", Tone.MISS
    result = f": {RESULTS[event['result']]}" if event["effect"] == "damage" else ""
    beaten = f"Beaten by {event['margin']}" if event["margin"] else "Equalled"
    return f"{opening} {beaten}{result}.", Tone.HIT


def _worsens(event: Event) -> Told:
    outcome = "that is the end of it" if event["result"] == WRECKED else f"that makes {RESULTS[event['result']]}"
    return f"{event['ship']} already has {RESULTS[event['result'] - 1]}, so {outcome}.", Tone.HIT


def _table(event: Event) -> Told:
    effect = EFFECTS[event["result"]][event["roll"] - 1]
    return f"{event['ship']} rolls {event['roll']} for {RESULTS[event['result']]}: {effect}.", Tone.HIT


def _left(system: str) -> Callable[[Event], Told]:
    return lambda event: (f"{event['ship']} is down to {written(event['left'])} {system}.", Tone.HIT)


def _moves_lost(event: Event) -> Told:
    state = LOST_MOVES[min(event["lost"], len(LOST_MOVES)) - 1]
    return f"{event['ship']} has lost {counted(event['lost'], 'move')}: {state}.", Tone.HIT


def _guns_lost(event: Event) -> Told:
    faces = [FACE_NAMES[arc] for arc in sorted(ARCS) if event["arcs"] >> arc & 1]
    where = "turret" if len(faces) == len(ARCS) else "/".join(faces)
    fate = "destroyed" if event["destroyed"] else "offline"
    guns = f"{figure(event['guns'])} × {event['weapon']} ({where})"
    return f"{event['ship']} has {guns} {fate}, with {figure(event['left'])} left there.", Tone.LOSS


def _ionized(event: Event) -> Told:
    penalty = f"−{event['in_all']}D to maneuver, shields, fire control and damage"
    return f"{event['ship']} has {counted(event['controls'], 'control')} ionized, and is at {penalty}.", Tone.HIT


def _held(event: Event) -> Told:
    pull = f"pulled {counted(event['units'], 'unit')}" if event["units"] else "not pulled"
    return f"{event['ship']} is held by {event['holder']} and {pull}, {counted(event['range'], 'unit')} off.", Tone.HIT


_TELLERS: dict[str, Callable[[Event], Told]] = {
    "status": _status,
    "initiative": lambda event: (f"Initiative for {event['side']}: {_working(event)}.", Tone.STATUS),
    "tie": lambda event: (f"{listed(event['ships'])} tie, and roll off.", Tone.STATUS),
    "declare": _declare,
    "withdraw": _withdraw,
    "helm": _helm,
    "helm-roll": lambda event: _check(event, f"Helm of {event['ship']}", "Made.", ""),
    "thrusters": _thrusters,
    "drift": lambda event: (f"{event['ship']} runs on for {counted(event['units'], 'unit')}.", Tone.PLAIN),
    "hard-change": _hard_change,
    "fluctuations": _says("{ship}’s power fluctuates: −1D to gunnery and shield rolls until its next move.", Tone.MISS),
    "strain": lambda event: _check(
        event, f"{event['ship']} checks for strain after {event['rounds']} fast rounds", "The engines hold.", ""
    ),
    "strained": _says("{ship}’s engines are strained: no more than ahead one-third for {rounds} rounds.", Tone.HIT),
    "powered-down": _says("{ship} powers down for {rounds} rounds, to recalibrate its drives.", Tone.HIT),
    "slip": _slip,
    "spin": _says("{ship} makes a quarter of its move, and spins: no control this round or next.", Tone.HIT),
    "collision": _collision,
    "shields": _shields,
    "dodge": _dodge,
    "attack": _attack,
    "damage": _damage,
    "resist": _resist,
    "worsens": _worsens,
    "table": _table,
    "maneuver-lost": _left("maneuverability"),
    "shields-lost": _left("shields"),
    "moves-lost": _moves_lost,
    "guns-lost": _guns_lost,
    "countdown": _says("{ship} rolls {roll}: it has until the end of round {ends_in}.", Tone.HIT),
    "ionized": _ionized,
    "controls-dead": _says("{ship}’s controls are dead until the end of round {until}.", Tone.LOSS),
    "held": _held,
    "freed": _says("{ship} is free of {holder}’s tractor beam."),
    "shut-down": _says("{ship} shuts its generator down."),
    "explodes": _says("{ship}’s generator explodes.", Tone.HIT),
    "breaks-up": _says("{ship} breaks up.", Tone.HIT),
    "taken": _says("{ship} has been helpless for too long, and surrenders."),
    "jumps": _says("{ship} jumps to hyperspace."),
    "disabled": _says("{ship} is disabled.", Tone.LOSS),
    "destroyed": _says("{ship} is destroyed.", Tone.LOSS),
    "escaped": _says("{ship} gets away.", Tone.LOSS),
}
