"""`sheet`."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.sheets.choices import Choices, Part, Style
from keelwright.sheets.paper import Paper
from keelwright_desktop.cli.options import LibraryPath, library_path

_STYLE = "How ships print. Left out, an encounter's identical small craft share squadron sheets."
_PART = "Print only this part; may be repeated. Left out, an encounter prints all five and a ship its sheet."


def sheet(
    context: typer.Context,
    names: Annotated[list[str], typer.Argument(metavar="SHIP_OR_ENCOUNTER...", help="Files, or names in the library.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    paper: Annotated[Paper, typer.Option(case_sensitive=False)] = Paper.A4,
    style: Annotated[Style | None, typer.Option(case_sensitive=False, help=_STYLE)] = None,
    part: Annotated[list[Part] | None, typer.Option(case_sensitive=False, help=_PART)] = None,
    count: Annotated[int, typer.Option(min=1, max=limits.SHIPS, help="How many of each ship, numbered.")] = 1,
    blank: Annotated[bool, typer.Option("--blank", help="Mark no damage.")] = False,
    players: Annotated[bool, typer.Option("--players", help="Leave out notes, odds and the enemy's figures.")] = False,
    side: Annotated[str, typer.Option(metavar="NAME", help="Make a players' copy for this side.")] = "",
    pictures: Annotated[bool, typer.Option(help="Print the ships' portraits.")] = True,
    odds: Annotated[bool, typer.Option(help="Play up to 1,000 fights for the briefing's odds.")] = True,
    library: LibraryPath = None,
) -> None:
    """Write record sheets or cards to a PDF. An encounter prints as its whole pack."""
    from keelwright.engine.model.encounter import Encounter
    from keelwright.files import names_a_file, write_whole
    from keelwright.words import counted
    from keelwright_desktop.cli.runs import last_of, workers
    from keelwright_desktop.cli.sources import Sources
    from keelwright_desktop.packs import known_rating, making

    if output.suffix.casefold() != ".pdf":
        raise BadInput.at((), "must end in .pdf.").within(output)
    choices = Choices(
        style, frozenset(part) if part else None, blank, pictures, players or bool(side), side, count, odds
    )
    sources = Sources(library_path(context, library))
    documents = [document for name in names for document in sources.documents(name)]
    if not all(map(names_a_file, names)):
        choices = replace(choices, rating_of=partial(known_rating, sources.library))
    has_fights = choices.wants_odds and any(isinstance(each, Encounter) for each in documents)
    with workers(None if has_fights else 1) as runner:
        steps = making(documents, paper, choices, runner, {})
        printout = last_of(steps, "Printing", lambda step: step.done / (step.total or 1)).printout
    assert printout
    write_whole(output, printout.pdf)
    if printout.warning:
        print(printout.warning, file=sys.stderr)
    print(f"Wrote {output}: {counted(printout.pages, 'page')}.")
