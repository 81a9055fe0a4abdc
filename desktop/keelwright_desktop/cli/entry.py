"""Running a command, and turning its errors into a message and an exit status."""

import io
import os
import sys
from pathlib import Path

from keelwright.errors import KeelwrightError
from keelwright.library.location import path_to_use
from keelwright_desktop.launch import launch

PIPE_CLOSED = 1
BAD_INPUT = 2


def run() -> None:
    # Redirected on Windows, output would be in a code page that lacks our minus sign and many a ship's name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            _dispatch()
        finally:
            print(end="", flush=True)
    except KeelwrightError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT)
    except OSError as error:
        # Python would try again as it exits to write what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(PIPE_CLOSED)
        print(f"Keelwright could not finish: {error}.", file=sys.stderr)
        sys.exit(BAD_INPUT)


def _dispatch() -> None:
    """The usual ways to open the window have nothing to parse, and it opens a tenth sooner without the parser."""
    match sys.argv[1:]:
        case [] | ["open"]:
            sys.exit(launch(path_to_use(), []))
        case ["--library", path]:
            sys.exit(launch(path_to_use(Path(path)), []))
    from keelwright_desktop.cli.commands import app

    app(prog_name="keelwright")
