"""The events of a D6 fight, in words."""

from collections.abc import Callable

from keelwright.engine.display.common_lines import Told, common_tellers, says
from keelwright.engine.log import Event, Line, Tone
from keelwright.rules.d6.display import bridge
from keelwright.rules.d6.display.damage_tables import EFFECTS, LOST_MOVES
from keelwright.rules.d6.fight.mishaps import BAD_SLIP
from keelwright.rules.d6.model.codes import signed_code, written
from keelwright.rules.d6.model.terms import BRIDGE_ORDERS, spaced
from keelwright.words import counted, figure, listed


def narrate(event: Event) -> Line:
    turn = event.facts.get("turn")
    when = "" if turn is None else f"action {turn}" if turn else "end"
    return Line(when, *_TELLERS[event.kind](event))


def _working(event: Event) -> str:
    """`4D gunnery +2D+1 fire control = 6D+1, rolls 17 + wild 6+2 + 1 = 26`."""
    terms = [f"{part['code']} {part['reason']}" for part in event["code_parts"]]
    code = " ".join(terms).removeprefix("+") or event["code"]
    if len(terms) > 1:
        code += f" = {event['code']}"
    points = {each.reason: each.value for each in event.modifiers}
    wild, dropped = points.get("wild die", 0), -points.get("dropped", 0)
    sixes, last = divmod(wild, 6)
    parts = (event["roll"], f"wild {'6+' * sixes}{last}" if wild and not dropped else "", points.get("pips"))
    dice = " + ".join(str(part) for part in parts if part)
    if dropped:
        dice = f"{dice or 0} − {dropped - wild} for a wild 1"
    total = str(event["total"])
    return f"{code}, rolls {total if dice in ('', total) else f'{dice} = {total}'}"


def _check(event: Event, opening: str, success: str, failure: str) -> Told:
    """A roll against a level of difficulty."""
    missed_by = event["needed"] - event["total"]
    verdict = success if missed_by <= 0 else f"Missed by {missed_by}{failure}."
    against = f"{spaced(event['level']).title()} {event['needed']}"
    return f"{opening}: {_working(event)} against {against}. {verdict}", Tone.MISS if missed_by > 0 else Tone.PLAIN


def _setting(shields: dict[str, str]) -> str:
    return ", ".join(f"{code} {arc}" for arc, code in shields.items())


def _status(event: Event) -> Told:
    x, y = (figure(round(each, 1) + 0.0) for each in event["at"])
    parts = [f"at {x}, {y}", f"heading {event['facing']}°", BRIDGE_ORDERS[event["speed"]]]
    if event["elevation"]:
        parts.append(f"{'above' if event['elevation'] > 0 else 'below'} the plane")
    if event["shields"]:
        parts.append(f"shields {_setting(event['shields'])}")
    if event["damage"] != "none":
        parts.append(f"{event['damage']} damage")
    if event["lost_moves"]:
        parts.append(f"{counted(event['lost_moves'], 'move')} lost")
    if event["ionized"]:
        parts.append(f"{event['ionized']} ionized")
    flags = ("controls_dead", "spinning", "powered_down", "held", "breaking_off")
    parts += [flag.replace("_", " ") for flag in flags if event[flag]]
    return f"{event['ship']}: {'; '.join(parts)}.", Tone.STATUS


def _declare(event: Event) -> Told:
    def at(actions: list[str], penalty: str) -> str:
        return listed(actions) + ("" if penalty == written(0) else f" at −{penalty}")

    flying = ["a move"] * event["helm"] + [f"a {spaced(event['dodge'])}"] * (event["dodge"] != "none")
    shots = [counted(event["shots"], "shot")] if event["shots"] else []
    if event["lone_pilot"]:
        declared = at([*flying, *["angling shields"] * event["shields"], *shots], event["helm_penalty"])
    else:
        stations = [at(flying, event["helm_penalty"])] if flying else []
        stations += [at([f"{each} from each gunner"], event["gunnery_penalty"]) for each in shots]
        declared = "; ".join(stations + ["shields as needed"] * event["shields"])
    return f"{event['ship']} declares {declared}.", Tone.DETAIL


def _withdraw(event: Event) -> Told:
    return f"{event['ship']} {'has nothing to fire, and ' if event['disarmed'] else ''}breaks off.", Tone.PLAIN


def _helm(event: Event) -> Told:
    is_news = event["needs_roll"] or event["maneuver"] != "none" or event["speed"] != event["speed_before"]
    order = bridge.helm_order(event["speed"], event["maneuver"], event["degrees"], event["climb"])
    units = f", {counted(event['units'], 'unit')}" if event["units"] else ""
    return f"{event['ship']}: “{order}”{units}.", Tone.PLAIN if is_news else Tone.DETAIL


def _thrusters(event: Event) -> Told:
    deeds = [f"rotates {bridge.angle(event['degrees'])}"] if event["degrees"] else []
    if event["units"]:
        deeds.append(f"moves {counted(event['units'], 'unit')} {bridge.WAYS[event['arc']]}")
    return f"{event['ship']} {listed(deeds or ['holds its place'])} on thrusters.", Tone.PLAIN


def _hard_change(event: Event) -> Told:
    opening = f"{event['ship']} changes {event['change']} speeds at once, to {BRIDGE_ORDERS[event['speed']]}"
    return _check(event, opening, "Smoothly done.", ", which stresses the hull")


def _slip(event: Event) -> Told:
    cost = f"half its move, {signed_code(-BAD_SLIP)} this round and −1D next" if event["bad"] else "−1D this round"
    return f"{event['ship']} slips: {cost}.", Tone.MISS


def _collision(event: Event) -> Told:
    return f"{event['ship']} makes a quarter of its move, and collides with {event['other'] or 'debris'}.", Tone.HIT


def _shields(event: Event) -> Told:
    opening = f"{event['ship']} angles its shields {_setting(event['setting'])}"
    return _check(event, opening, "Done.", ", so they stay as they were")


def _reacts(event: Event) -> Told:
    cost = "" if event["penalty"] == written(0) else f", which leaves its pilot at −{event['penalty']}"
    return f"{event['ship']} adds a dodge to its actions{cost}.", Tone.PLAIN


def _dodge(event: Event) -> Told:
    return f"{event['ship']} {'makes a full dodge' if event['full'] else 'dodges'}: {_working(event)}.", Tone.PLAIN


def _attack(event: Event) -> Told:
    guns = event["weapon"] if event["guns"] == 1 else f"{figure(event['guns'])} × {event['weapon']} together"
    left = "" if event["ammo"] is None else f" ({figure(event['ammo'])} left)"
    labels = {
        "range": f"for {event['band']} range",
        "dodge": "for its dodge",
        "scale": f"on {event['scale_code']} of scale",
        "speed": "for its speed",
        "gm": "GM",
    }
    terms = [f"{points} {labels[part]}" for part, points in event["difficulty"].items() if points]
    needed = (
        f"{event['needed']} ({' + '.join(terms).replace('+ -', '− ')})"
        if len(terms) > 1
        else "".join(terms) or "0 for its dodge"
    )
    where = f"{counted(event['range'], 'unit')} {bridge.bearing(event['bearing'])}"
    verdict = f"Hit on its {event['arc']}." if event["hit"] else "Miss."
    shot = f"{event['ship']} fires {guns}{left} at {event['target']}, {where}"
    return f"{shot}: {_working(event)} against {needed}. {verdict}", Tone.PLAIN if event["hit"] else Tone.MISS


def _damage(event: Event) -> Told:
    what = {"damage": "Damage to", "ion": "Ion damage to", "tractor": "Tractor beam on"}[event["effect"]]
    return f"{what} {event['target']}: {_working(event)}.", Tone.PLAIN


def _resist(event: Event) -> Told:
    opening = f"{event['ship']} resists: {_working(event)}."
    if event["result"] == "none":
        return f"{opening} No effect.", Tone.MISS
    results = {
        "shields-blown": ": shields blown" if event["has_shields"] else ", with no shields to blow",
        "destroyed": ": destroyed",
    }
    result = results.get(event["result"], f": {event['result']} damage") if event["effect"] == "damage" else ""
    beaten = f"Beaten by {event['margin']}" if event["margin"] else "Beaten on a tie"
    return f"{opening} {beaten}{result}.", Tone.HIT


def _worsens(event: Event) -> Told:
    outcome = "that is the end of it" if event["result"] == "destroyed" else f"that makes it {event['result']}"
    return f"{event['ship']} already has {event['before']} damage, so {outcome}.", Tone.HIT


def _table(event: Event) -> Told:
    effect = EFFECTS[event["result"]][event["roll"] - 1]
    return f"{event['ship']} rolls {event['roll']} for {event['result']} damage: {effect}.", Tone.HIT


def _left(system: str) -> Callable[[Event], Told]:
    return lambda event: (f"{event['ship']} is down to {event['left']} {system}.", Tone.HIT)


def _moves_lost(event: Event) -> Told:
    state = LOST_MOVES[min(event["lost"], len(LOST_MOVES)) - 1]
    return f"{event['ship']} has lost {counted(event['lost'], 'move')}: {state}.", Tone.HIT


def _guns_lost(event: Event) -> Told:
    lost = f"{figure(event['guns'])} {'destroyed' if event['destroyed'] else 'offline'}"
    left = figure(event["left"]) if event["left"] else "none"
    return f"{event['ship']}’s {event['weapon']} ({event['arc']}): {lost}, {left} left.", Tone.LOSS


def _controls_dead(event: Event) -> Told:
    state = "stay dead" if event["already"] else "are dead: no helm, guns or shields"
    return f"{event['ship']}’s controls {state} until the end of round {event['until']}.", Tone.LOSS


def _ionized(event: Event) -> Told:
    penalty = f"−{event['in_all']}D to maneuver, shields, fire control and damage"
    return f"{event['ship']} has {counted(event['controls'], 'control')} ionized, and is at {penalty}.", Tone.HIT


def _held(event: Event) -> Told:
    pull = f"pulled {counted(event['units'], 'unit')}" if event["units"] else "not pulled"
    return f"{event['ship']} is held by {event['holder']} and {pull}, {counted(event['range'], 'unit')} off.", Tone.HIT


_TELLERS: dict[str, Callable[[Event], Told]] = {
    **common_tellers("round"),
    "status": _status,
    "initiative": lambda event: (f"Initiative for {event['side']}: {_working(event)}.", Tone.STATUS),
    "declare": _declare,
    "withdraw": _withdraw,
    "helm": _helm,
    "helm-roll": lambda event: _check(event, f"Helm roll for {event['ship']}", "Made.", ""),
    "thrusters": _thrusters,
    "drift": lambda event: (f"{event['ship']} runs on for {counted(event['units'], 'unit')}.", Tone.PLAIN),
    "hard-change": _hard_change,
    "fluctuations": says("{ship}’s power fluctuates: −1D to gunnery and shield rolls until its next move.", Tone.MISS),
    "strain": lambda event: _check(
        event, f"{event['ship']} checks for strain after {event['rounds']} fast rounds", "The engines hold.", ""
    ),
    "strained": says("{ship}’s engines are strained: no more than ahead one-third for {rounds} rounds.", Tone.HIT),
    "powered-down": says("{ship} powers down for {rounds} rounds, to recalibrate its drives.", Tone.HIT),
    "slip": _slip,
    "spin": says("{ship} makes a quarter of its move, and spins: no control this round or next.", Tone.HIT),
    "collision": _collision,
    "shields": _shields,
    "reacts": _reacts,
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
    "countdown": says("{ship} rolls {roll}: it has until the end of round {ends_in}.", Tone.HIT),
    "ionized": _ionized,
    "controls-dead": _controls_dead,
    "held": _held,
    "freed": says("{ship} is free of {holder}’s tractor beam."),
    "shut-down": says("{ship} shuts its generator down."),
    "explodes": says("{ship}’s generator explodes.", Tone.HIT),
    "breaks-up": says("{ship} breaks up.", Tone.HIT),
    "taken": says("{ship} has been helpless for too long, and surrenders."),
}
