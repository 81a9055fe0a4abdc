"""In words, the events that are the same in every game."""

from collections.abc import Callable

from keelwright.engine.log import Event, Tone
from keelwright.voyage.hyperspace import mishap
from keelwright.words import counted, listed, signed

Told = tuple[str, Tone]
Teller = Callable[[Event], Told]

_GOAL_MET = {
    "destroy": "has put the key ships out of the fight",
    "protect": "has seen its key ships safely away",
    "hold-out": "has held out",
    "reach": "has got through",
    "escape": "has got away",
    "jump": "has got away",
}


def says(template: str, tone: Tone = Tone.PLAIN) -> Teller:
    return lambda event: (template.format_map(event.facts), tone)


def common_tellers(round_name: str) -> dict[str, Teller]:
    def plot_begun(event: Event) -> Told:
        return f"{event['ship']} starts to plot a jump, which takes {counted(event['rounds'], round_name)}.", Tone.PLAIN

    return {
        "tie": lambda event: (f"{listed(event['ships'])} tie, and roll off.", Tone.STATUS),
        "disabled": says("{ship} is disabled.", Tone.LOSS),
        "destroyed": says("{ship} is destroyed.", Tone.LOSS),
        "escaped": says("{ship} gets away.", Tone.LOSS),
        "arrives": says("{ship} arrives."),
        "launch-craft": lambda event: (f"{event['ship']} launches {listed(event['craft'])}.", Tone.PLAIN),
        "overrule": says("GM: {text}."),
        "plot-begun": plot_begun,
        "plot-rolled": _plot_rolled,
        "made-it": _made_it,
        "goal": _goal,
    }


def _plot_rolled(event: Event) -> Told:
    terms = [str(event["base"]), *(f"{signed(each.value)} {each.reason}" for each in event.modifiers)]
    working = " ".join(terms) + (", doubled for rushing" if event["rushed"] else "")
    needs = f"needs {event['needed']}" + (f" ({working})" if working != str(event["needed"]) else "")
    result = "It jumps." if event["jumps"] else "No course is found, and the plot starts again."
    if event["mishap"]:
        trouble = "it touches a mass shadow" if event["lost"] else mishap(event["mishap"])
        result = f"It jumps, but {trouble} (2D {event['mishap']})."
    text = f"{event['ship']} rolls astrogation: {event['code']} = {event['total']}, {needs}. {result}"
    return text, Tone.PLAIN if event["jumps"] else Tone.MISS


def _made_it(event: Event) -> Told:
    return f"{event['ship']} {'reaches the place' if event['reached'] else 'is far enough away'}.", Tone.PLAIN


def _goal(event: Event) -> Told:
    return f"{event['side']} {_GOAL_MET[event['goal']] if event['met'] else 'has failed in its goal'}.", Tone.LOSS
