"""Has an installed or bundled Keelwright do its main job, in an empty home and with nothing on its PATH.

For Linux, with Xvfb, openbox, xdotool and pdftotext: python3 packaging/check.py PROGRAM compiled|interpreted
"""

import argparse
import json
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from virtual_desktop import PATIENCE, Desktop, Failed, running

ROOT = Path(__file__).resolve().parent.parent
# One of each game.
ENCOUNTERS = ("Wolves at the convoy", "Blockade run", "Heave to")
WORKSPACES = {"encounters": "ctrl+2", "table": "ctrl+3", "voyages": "ctrl+4", "ships": "ctrl+1"}


def expect(is_so: object, otherwise: str) -> None:
    if not is_so:
        raise Failed(otherwise)


class Trial:
    def __init__(self, program: Path, engine: str, home: Path) -> None:
        self.program, self.engine, self.home = program, engine, home
        self.environment = {"HOME": str(home), "PATH": str(home / "nothing"), "LANG": "C.UTF-8"}
        self.library = home / ".local/share/Keelwright/library.sqlite"
        self.began = time.time()

    def command(self, *arguments: str) -> str:
        ended = subprocess.run(
            [self.program, *arguments],
            cwd=self.home,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        expect(not ended.returncode and "Traceback" not in ended.stderr, f"{arguments} failed:\n{ended.stderr}")
        return ended.stdout

    def names_its_engine(self) -> None:
        line = self.command("--version")
        expect(f"({self.engine} engine" in line, f"The engine is not {self.engine}: {line}")
        expect(("slower" in line) == (self.engine == "interpreted"), f"Only a slow engine is called slower: {line}")

    def began_with_the_ready_made_library(self) -> None:
        """Without it the program reads the starters in, and only its first start is slower."""
        made = float(_stored(self.library, "SELECT min(edited_at) FROM ship"))
        expect(made < self.began, "The starters were read in at the first start.")

    def gives_the_same_odds_from_any_number_of_workers(self) -> None:
        for name in ENCOUNTERS:
            asked = ("odds", name, "--fights", "60", "--seed", "1", "--json", "--jobs")
            one, two = (json.loads(self.command(*asked, jobs)) for jobs in "12")
            expect((two["engine"], two["fights"]) == (self.engine, 60) and two["hits"], f"Wrong odds for {name}: {two}")
            expect((one["hits"], one["outcomes"]) == (two["hits"], two["outcomes"]), f"The workers changed {name}.")

    def upgrades_the_oldest_library(self) -> None:
        oldest, *_, newest = sorted((ROOT / "tests/libraries").glob("r*.sqlite"))
        old = Path(shutil.copy(oldest, self.home))
        ships = json.loads(self.command("ships", "--json", "--library", old.name))
        expect("Resolute" in {ship["name"] for ship in ships}, "The old library's own ship is gone.")
        revision = _stored(old, "SELECT version_num FROM alembic_version")
        expect(f"r{revision}" == newest.stem, f"The old library is at {revision}.")

    def writes_a_pdf(self) -> None:
        shutil.copy(ROOT / "packaging/portrait.toml", self.home)
        self.command("sheet", "portrait.toml", ENCOUNTERS[0], "-o", "pack.pdf")
        _expect_in(self.home / "pack.pdf", "Señora 宇宙", ENCOUNTERS[0])
        expect(b"/DCTDecode" in (self.home / "pack.pdf").read_bytes(), "The portrait is not in the PDF.")

    def works_in_its_window(self) -> None:
        with ExitStack() as held:
            desktop, printed = Desktop(held), self.home / "printed.txt"
            output = held.enter_context(printed.open("w"))
            environment = self.environment | {"DISPLAY": desktop.display}
            process = held.enter_context(
                running([str(self.program)], cwd=self.home, env=environment, stdout=output, stderr=output)
            )

            def watch() -> None:
                log = self.library.with_name("keelwright.log")
                errors = log.read_text() if log.exists() else ""
                expect(not errors, f"The error log has:\n{errors}")
                expect("Traceback" not in printed.read_text(), f"It printed:\n{printed.read_text()}")
                expect(not process.poll(), f"It ended with {process.returncode}:\n{printed.read_text()}")

            desktop.watch = watch
            self._tour(desktop, process.pid)

            def has_quit() -> bool:
                # Again and again, since a progress box may have the keyboard for a moment.
                desktop.press("ctrl+q")
                return process.poll() is not None

            desktop.wait_for("the end of the program", has_quit)
            watch()

    def _tour(self, desktop: Desktop, process: int) -> None:
        main = desktop.wait_for_window("Keelwright")
        desktop.wait_for("a worker", lambda: any(_workers(process)))
        if self.engine == "compiled":
            desktop.wait_for("its engine", lambda: any("native__mypyc" in _loaded(each) for each in _workers(process)))
            desktop.wait_for("a rating from its duels", lambda: _stored(self.library, "SELECT 1 FROM rating"))
        for name, keys in WORKSPACES.items():
            desktop.press(keys)
            desktop.wait_for(f"the {name} workspace", partial(self._is_in, name))

        # The manual's title gets its dash once a page has been read.
        for keys, title in (("ctrl+p", "Print Halberd"), ("F1", "– Keelwright manual")):
            desktop.press(keys)
            desktop.wait_for_window(title)
            desktop.press("Escape")
            desktop.wait_to_return(main)

        desktop.press("ctrl+shift+p")
        desktop.wait_for_window("Save record sheets")
        desktop.press("Return")
        desktop.wait_for("the saved sheet", (self.home / "Halberd.pdf").exists)
        _expect_in(self.home / "Halberd.pdf", "Halberd")

        # Last, since a worker that has only just started has loaded nothing.
        desktop.wait_for("a worker's imports", lambda: any("pydantic" in _loaded(each) for each in _workers(process)))
        expect(all("libQt6" not in _loaded(each) for each in _workers(process)), "A worker has loaded Qt.")
        loaded = _loaded(process)
        expect("libqsvg" in loaded, "Qt's SVG plugins are not loaded, so there are no icons.")
        expect(str(ROOT) not in loaded, "The program uses files in the checkout.")

    def _is_in(self, workspace: str) -> bool:
        """The window notes where it is, to open there next time."""
        query = "SELECT json_extract(value, '$.workspace') FROM setting WHERE key = 'window'"
        return _stored(self.library, query) == workspace


def _stored(library: Path, query: str) -> str:
    with closing(sqlite3.connect(library, timeout=PATIENCE)) as file:
        return "".join(str(value) for (value,) in file.execute(query))


def _expect_in(pdf: Path, *phrases: str) -> None:
    text = subprocess.run(["pdftotext", pdf, "-"], capture_output=True, encoding="utf-8", check=True).stdout
    for phrase in phrases:
        expect(phrase.lower() in text.lower(), f"{pdf.name} lacks “{phrase}”.")


def _workers(parent: int) -> Iterator[int]:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_a_child = f"\nPPid:\t{parent}\n" in (process / "status").read_text(errors="replace")
            if is_a_child and b"--multiprocessing-fork" in (process / "cmdline").read_bytes():
                yield int(process.name)


def _loaded(process: int) -> str:
    """The paths of its libraries."""
    with suppress(OSError):
        return Path(f"/proc/{process}/maps").read_text()
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a `keelwright` outside the checkout")
    parser.add_argument("engine", choices=["compiled", "interpreted"])
    arguments = parser.parse_args()
    with TemporaryDirectory() as home:
        trial = Trial(arguments.program.absolute(), arguments.engine, Path(home))
        for step in (
            trial.names_its_engine,
            # First, so that the window is what makes the library.
            trial.works_in_its_window,
            trial.began_with_the_ready_made_library,
            trial.gives_the_same_odds_from_any_number_of_workers,
            trial.upgrades_the_oldest_library,
            trial.writes_a_pdf,
        ):
            print(f"It {step.__name__.replace('_', ' ')}", flush=True)
            try:
                step()
            except Failed as failure:
                sys.exit(f"FAILED: {failure}")


if __name__ == "__main__":
    main()
