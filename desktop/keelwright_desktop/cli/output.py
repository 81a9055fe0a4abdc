"""Printing for people and for programs. Users' text is never read as markup."""

import json
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text


def console(stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]], numeric_from: int = 99) -> None:
    rows = list(rows)
    if not rows:
        return
    table = Table(box=None, show_header=bool(columns), header_style="dim", pad_edge=False)
    for index, column in enumerate(columns or [""] * len(rows[0])):
        table.add_column(Text(column), overflow="fold", justify="right" if index >= numeric_from else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    out = console()
    if title:
        out.print(f"\n{title}", style="bold")
    out.print(table)
