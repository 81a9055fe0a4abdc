"""`balance`."""

import math
from pathlib import Path
from typing import Any

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.exchange.documents import to_table
from keelwright.odds.balance import Suggestion, suggestions
from keelwright.words import figure, folded, listed, nearest, one_line, quoted
from keelwright_desktop.cli.odds_report import with_margin
from keelwright_desktop.cli.output import print_json, print_table
from keelwright_desktop.cli.runs import chosen_seed, last_of, ready_encounter, workers
from keelwright_desktop.cli.sources import Sources

_MOST_SIDES_LISTED = 8


def balance(
    library: Path, name: str, side_name: str | None, wanted: str, seed: int | None, jobs: int | None, as_json: bool
) -> None:
    target, seed = _share(wanted), chosen_seed(seed)
    encounter = ready_encounter(Sources(library), name)
    try:
        side = encounter.players if side_name is None else _side(encounter, side_name)
    except BadInput as error:
        raise error.within(name) from None
    with workers(jobs) as runner:
        result = last_of(suggestions(encounter, side, target, runner, seed), "Balancing", lambda so_far: so_far.done)
    assert result.current is not None
    if as_json:
        asked = {"side": encounter.sides[side].name, "target": target, "seed": seed}
        found = [_as_json(each) for each in result.suggestions]
        print_json(asked | {"current": result.current.to_json(), "note": result.note, "suggestions": found})
        return
    print(f"{encounter.name}, seed {seed}")
    print(f"Wins for {result.current.name}: {with_margin(result.current)} now, {figure(target * 100)}% wanted")
    if result.note:
        print(result.note)
    rows = [(each.change, with_margin(each.outcome), figure(each.fights)) for each in result.suggestions]
    print_table(
        "Nearest first" if result.note else "Smallest first", ("Change", "Wins", "Fights"), rows, numeric_from=1
    )


def _share(text: str) -> float:
    """A bare number over 1 is a percentage."""
    try:
        number = float(text.strip().removesuffix("%"))
    except ValueError:
        number = math.nan
    share = round(number / 100, 10) if "%" in text or number > 1 else number
    if not 0 <= share <= 1:
        raise BadInput.at(("target",), f"must be from 0% to 100%, written as 0.7, 70% or 70, not {quoted(text)}.")
    return share


def _side(encounter: Encounter, name: str) -> int:
    names = [side.name for side in encounter.sides]
    for spelling in (str.casefold, folded):
        if (wanted := spelling(one_line(name))) in (known := [spelling(each) for each in names]):
            return known.index(wanted)
    others = f" The sides are {listed(map(quoted, names))}." if len(names) <= _MOST_SIDES_LISTED else ""
    guess = quoted(nearest(name, names, cutoff=0))
    raise BadInput.at(("side",), f"no side is called {quoted(name)}. The nearest is {guess}.{others}")


def _as_json(suggestion: Suggestion) -> dict[str, Any]:
    return {
        "change": suggestion.change,
        "share": suggestion.outcome.share,
        "low": suggestion.outcome.low,
        "high": suggestion.outcome.high,
        "fights": suggestion.fights,
        "on_target": suggestion.is_on_target,
        "encounter": to_table(suggestion.encounter),
    }
