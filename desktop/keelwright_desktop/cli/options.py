"""Options that many commands share."""

from pathlib import Path
from typing import Annotated

import typer

from keelwright.library.location import ENVIRONMENT_VARIABLE, path_to_use

LIBRARY_HELP = f"The library file, in place of ${ENVIRONMENT_VARIABLE} or the usual one."
LibraryPath = Annotated[Path | None, typer.Option("--library", metavar="PATH", help=LIBRARY_HELP)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same dice. Left out, one is picked.")]


def library_path(context: typer.Context, library: Path | None) -> Path:
    """--library may stand before the command or after it."""
    return path_to_use(library or context.obj)
