"""Search and start-up with 10,000 ships, against a library that has only the starters.

Run it with: python tests/benchmarks/library.py
It needs no display. Each time is given on the clock and as the processor time of the window's thread, which other
programs disturb less.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, product
from pathlib import Path

SHIPS = 10_000
STARTS = 7
FIRST = ("Élan", "Señora", "Kirk's", "Øresund", "Black", "Zoë", "Iron", "Ångström", "Crimson", "Ψυχή")
SECOND = ("Star", "Fury", "Revenge", "Dawn", "Étoile", "Lance", "Wake", "Promise", "Herald", "Gambit")
SEARCHES = ("e", "elan", "ÉLAN ÉTOILE", "senora", "KIRK'S", "ψυχη", "angstrom 77", "zzz", "")


def fill(path):
    from keelwright.library.library import Library

    with Library(path) as library, library.all_or_nothing():
        starters = [library.ships.get(entry.id).document for entry in library.ships.entries()]
        for number, design, words in zip(range(SHIPS), cycle(starters), cycle(product(FIRST, SECOND))):
            own = {"name": f"{' '.join(words)} {number}", "tags": (*design.tags, f"fleet {number % 50}")}
            library.ratings.keep(library.ships.add(design.model_copy(update=own)), 1 + number % 997, "", "")


def opened(path):
    """The window as `keelwright` starts it, once it has been painted and has had the focus."""
    from PySide6.QtWidgets import QApplication

    application = QApplication([])
    from keelwright_desktop.window.application import prepare
    from keelwright_desktop.window.libraries.session import Session

    prepare(application)
    session = Session()
    session.start(path)
    session.window.activateWindow()
    for _ in range(3):
        application.processEvents()
    session.window.repaint()
    return application, session


def start(path):
    _, session = opened(path)
    print(time.thread_time(), flush=True)
    session.end()


def time_a_start(path):
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, __file__, path], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        used = float(child.stdout.readline())
        return time.perf_counter() - began, used


def timed(act):
    began = time.perf_counter(), time.thread_time()
    act()
    return 1000 * (time.perf_counter() - began[0]), 1000 * (time.thread_time() - began[1])


def search(path):
    application, session = opened(path)
    shelf = session.window.go_to("ships").shelf

    def look_for(words):
        shelf.search.setText(words)
        shelf.list.doItemsLayout()
        shelf.list.viewport().repaint()

    print(f"\n{'From the key to the repainted list':36} found    ms   processor ms")
    for words in SEARCHES:
        clock, used = timed(lambda words=words: look_for(words))
        print(f"{words or '(cleared)':34} {len(shelf.list.entries):7,} {clock:5.0f} {used:14.0f}")
        application.processEvents()
    for row in reversed(range(shelf.order.count())):
        shelf.order.setCurrentIndex(row)
        clock, used = timed(lambda: (shelf.refresh(), look_for("")))
        print(f"{shelf.order.currentText():34} {len(shelf.list.entries):7,} {clock:5.0f} {used:14.0f}")
    session.window.desk.ships.edit("", ("notes",), "Edited")
    clock, used = timed(shelf.refresh)
    print(f"{'The list following an edit':34} {len(shelf.list.entries):7,} {clock:5.0f} {used:14.0f}")
    session.end()


def main():
    from keelwright.library.library import Library

    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.sqlite"), Path(folder, "large.sqlite")
        Library(small).close()
        fill(large)
        print(f"{SHIPS:,} ships take {large.stat().st_size / 1e6:.0f} MB.")
        pairs = [(time_a_start(small), time_a_start(large)) for _ in range(STARTS)]
        for index, kind in enumerate(("on the clock", "processor")):
            few, many = (statistics.median(pair[size][index] for pair in pairs) for size in (0, 1))
            times = f"{few * 1000:.0f} ms with the starters, {many * 1000:.0f} ms with all"
            print(f"Start-up, {kind}: {times}: × {many / few:.2f}")
        search(large)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start(Path(sys.argv[1])) if sys.argv[1:] else main()
