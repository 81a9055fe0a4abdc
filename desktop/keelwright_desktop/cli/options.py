"""Options that many commands share."""

from pathlib import Path
from typing import Annotated

import typer

from keelwright.library.location import ENVIRONMENT_VARIABLE, default_path

LibraryPath = Annotated[
    Path | None,
    typer.Option(
        "--library", metavar="PATH", help=f"The library file, in place of ${ENVIRONMENT_VARIABLE} or the usual one."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def library_path(context: typer.Context, library: Path | None) -> Path:
    """--library may stand before the command or after it."""
    from keelwright.files import expanded

    return expanded(library or context.obj or default_path())
