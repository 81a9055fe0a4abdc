"""Printing for people and for programs. Users' text is never read as markup."""

import json
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

_COLUMN_GAP = 2


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]], numeric_from: int = 99) -> None:
    rows = list(rows)
    if not rows:
        return
    out = console()
    if title:
        out.print(f"\n{title}", style="bold")
    if columns and _narrowest([columns, *rows]) > out.width:
        _print_row_by_row(columns, rows, out.width)
        return
    table = Table(box=None, show_header=bool(columns), header_style="dim", pad_edge=False)
    for index, column in enumerate(columns or [""] * len(rows[0])):
        table.add_column(Text(column), overflow="fold", justify="right" if index >= numeric_from else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    out.print(table)


def _narrowest(rows: list[Sequence[str]]) -> int:
    """Rich squeezes the widest columns alike, so words stay whole while those can hold the longest word."""
    longest_word = max((cell_len(word) for row in rows for cell in row for word in cell.split()), default=0)
    return sum(min(longest_word, max(map(cell_len, column))) + _COLUMN_GAP for column in zip(*rows, strict=True))


def _print_row_by_row(columns: Sequence[str], rows: Iterable[Sequence[str]], width: int) -> None:
    """For a table with more columns than the terminal has room for."""
    for first, *cells in rows:
        print(first)
        facts = (f"{column}: {cell}" for column, cell in zip(columns[1:], cells, strict=True) if cell)
        for line in textwrap.wrap(" · ".join(facts), max(width - 4, 20), break_on_hyphens=False):
            print(f"    {line}")
