"""Running a command, and turning its errors into a message and an exit status."""

import io
import os
import sys

from keelwright.errors import KeelwrightError
from keelwright.library.location import path_to_use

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
    # As a desktop menu starts it. With nothing to parse, the window opens a tenth sooner without the parser.
    if sys.argv[1:] in ([], ["open"]):
        from keelwright_desktop.launch import launch

        sys.exit(launch(path_to_use(), []))
    from keelwright_desktop.cli.commands import app

    app(prog_name="keelwright")
