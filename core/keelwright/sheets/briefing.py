"""What the GM reads before a fight: an encounter's briefing, and the rules reference."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from keelwright.display.bars import Bar, Bars, Span
from keelwright.display.blocks import Block, Prose, Table
from keelwright.engine.display.common_blocks import notes_of
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.ruleset import RuleSet
from keelwright.rules import rule_set
from keelwright.sheets.cast import Cast, Party, stems_of, tags_of
from keelwright.sheets.choices import Forecast
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import ONE_FULL_PAGE, Drawing, Sheet
from keelwright.sheets.set_up import set_up_map
from keelwright.words import counted, figure, listed


def briefing(cast: Cast, forecast: Forecast | None) -> Sheet:
    rules = rule_set(cast.setting.rules)
    sizes = f"{counted(len(cast.vessels), 'ship')} on {counted(len(cast.parties), 'side')}"
    about = " · ".join((sizes, *(f"{label}: {value}" for label, value in cast.scene.items)))
    landmarks = tuple(
        (str(number + 1), each.name, _position(each.x, each.y), rules.pack().landmark_note(cast.setting, number))
        for number, each in enumerate(cast.landmarks)
    )
    parts: list[Block | Drawing] = [
        partial(set_up_map, cast, rules.distance_unit),
        Prose("Goals", tuple(_goal(party, rules) for party in cast.parties if party.goal)),
        *(_roster(party, rules) for party in cast.parties),
        Table("On the map", ("Number", "Name", "At", "Remarks"), landmarks),
        *(_odds(forecast) if forecast else ()),
        _house_rules(cast.setting),
        notes_of(cast.notes),
    ]
    return Sheet(Masthead(cast.name, about, f"{rules.title} briefing", "Briefing"), parts, spare="Log")


def reference(rules: RuleSet, setting: Encounter | None) -> Sheet:
    about = "With this encounter’s house rules." if setting and setting.options.changes() else "Standard rules."
    head = Masthead(f"{rules.title} at the table", about, f"{rules.title} rules reference", "Rules reference")
    return Sheet(head, rules.pack().reference(setting), ONE_FULL_PAGE)


def _position(x: float, y: float) -> str:
    return ", ".join(figure(round(each, 1) + 0).replace(",", "") for each in (x, y))


def _goal(party: Party, rules: RuleSet) -> tuple[str, str]:
    goal = party.goal
    assert goal
    detail = {
        "reach": f", to within {figure(goal.within)} {rules.distance_unit}",
        "jump": f", at difficulty {goal.difficulty}",
    }.get(goal.kind, "")
    allies = f" It is allied with {listed(party.allies)}." if party.allies else ""
    return (
        f"{party.letter} · {party.name}",
        f"must {goal.in_words(rules.round_name, rules.distance_unit)}{detail}.{allies}",
    )


def _roster(party: Party, rules: RuleSet) -> Table:
    """A row for each ship, but one for all the like craft in a hangar."""
    pack, rows = rules.pack(), []
    labels: list[str] = []
    for _, run in groupby(party.vessels, lambda each: (each.aboard, id(each.design)) if each.aboard else each.tag):
        vessels = list(run)
        ship = vessels[0]
        start = (
            (_position(*ship.place[:2]), f"{round(ship.place[2]) % 360}°")
            if ship.place
            else (f"aboard {ship.aboard}" if ship.aboard else "brought in", "")
        )
        figures = dict(pack.vitals(ship.design)) if ship.design else {}
        labels = ["Speed", *figures] if figures else []
        remarks = ["key ship"] * ship.is_key + [f"arrives in {rules.round_name} {ship.arrives}"] * (ship.arrives > 1)
        remarks += ["damaged"] * bool(ship.design and not ship.design.condition.is_sound)
        told = ", ".join((*remarks, *ship.remarks))
        known = (ship.speed if ship.place else "", *figures.values()) if figures else ()
        rows.append((tags_of(vessels), stems_of(vessels), *start, *known, told))
    return Table(
        f"Side {party.letter} · {party.name}", ("Tag", "Ship", "At", "Facing", *labels, "Remarks"), tuple(rows)
    )


def _odds(forecast: Forecast) -> Sequence[Block]:
    if not forecast.outcomes:
        return [Prose("Odds", (("", forecast.text),))]
    bars = tuple(Bar(name, (Span(0, share),), shown) for name, share, shown in forecast.outcomes)
    return [Bars("Odds", bars, f"{forecast.text} {forecast.basis}")]


def _house_rules(setting: Encounter) -> Prose:
    return Prose(
        "House rules", tuple(("", each) for each in setting.options.changes() or ["None: the standard rules."])
    )
