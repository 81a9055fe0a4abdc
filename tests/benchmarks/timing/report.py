"""The figures as one Markdown table, and the gaps with the worst first."""

import platform
from itertools import groupby
from operator import itemgetter

from parts import PARTS

from keelwright.engine.fight.base import build
from keelwright.odds.runner import cores
from timing.figures import LONGEST_STALL

# Ten times the input may take ten times as long. This allows for noise.
MOST_GROWTH = 15


def amount(value, unit="s"):
    if unit != "s":
        return f"{value:.{2 if value < 10 else 0}f} {unit}"
    return f"{value * 1_000:.0f} ms" if value < 0.9995 else f"{value:.1f} s"


def markdown(figures, failures, seed, processor_time, seconds):
    rows = {}
    for figure in figures:
        row = rows.setdefault((figure.part, figure.feature, figure.way_in), [None, None])
        row[figure.is_large] = figure.worse(row[figure.is_large] or figure)
    gaps = sorted((gap for row in rows.values() for gap in _gaps(*row)), reverse=True)
    return "\n".join(
        [
            f"Seed {seed}, {'processor time' if processor_time else 'time on the clock'}, {build()} engine, "
            f"{cores()} cores, Python {platform.python_version()}. The run took {seconds:.0f} s.",
            "",
            "| Feature | Way in | Usual | Ten times larger | Growth | Longest stall | Target |",
            "|---|---|--:|--:|--:|--:|--:|",
            *_lines(rows),
            "",
            "Gaps, the worst first:\n" if gaps or failures else "There are no gaps.",
            *(f"- {text}" for text in (*failures, *(text for _, text in gaps))),
        ]
    )


def _lines(rows):
    for part, names in groupby(sorted(rows, key=lambda name: PARTS.index(name[0])), key=itemgetter(0)):
        yield f"| **{part}** | | | | | | |"
        yield from (f"| {' | '.join((*name[1:], *_cells(*rows[name])))} |" for name in names)


def _growth(usual, large):
    return large.value / usual.value if usual and large and usual.unit != "×" else None


def _cells(usual, large):
    taken = [each for each in (usual, large) if each]
    yield from (amount(each.value, each.unit) if each else "" for each in (usual, large))
    yield f"{growth:.1f} ×" if (growth := _growth(usual, large)) else ""
    yield " / ".join(amount(each.stall) for each in taken if each.stall is not None)
    target = taken[0].target
    yield _promise(taken[0]) + ", both" * (target.at_any_size and len(taken) == 2) if target else ""


def _promise(figure):
    limit = amount(figure.target.limit) if figure.unit == "s" else f"{figure.target.limit:g} {figure.unit}"
    return f"{'≥' if figure.target.at_least else '≤'} {limit}"


def _gaps(usual, large):
    """Each is how many times too much it is, and its words."""
    for each in filter(None, (usual, large)):
        name = f"{each.part}: {each.feature} ({each.way_in}{', larger' if each.is_large else ''})"
        is_promised = each.target and (each.target.at_any_size or not each.is_large)
        if is_promised and (shortfall := each.target.shortfall(each.value)) > 1:
            yield shortfall, f"{name}: {amount(each.value, each.unit)}, for a target of {_promise(each)}."
        if each.stall and each.stall > LONGEST_STALL:
            yield each.stall / LONGEST_STALL, f"{name}: the window stalled for {amount(each.stall)}."
    if (growth := _growth(usual, large) or 0) > MOST_GROWTH:
        yield (
            growth / 10,
            f"{usual.part}: {usual.feature} ({usual.way_in}): the larger took {growth:.0f} times as long.",
        )
