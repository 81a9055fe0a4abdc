"""How fast sheets are drawn, how soon the preview follows an edit, and how long the window stalls meanwhile.

python tests/benchmarks/printing.py
It needs no display.
"""

import os
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from window import Bench


def ordinary_ships(count):
    """The starters of every game, each under a name of its own and with a different hull."""
    from keelwright.exchange.starters import starter_ships
    from keelwright.rules import rule_sets

    starters = cycle([ship for rules in rule_sets() for ship in starter_ships(rules)])
    return [
        ship.refitted(0, 80 + number % 47).model_copy(update={"name": f"{ship.name} {number}"})
        for number, ship in enumerate(islice(starters, count))
    ]


def drawing():
    from keelwright.sheets.choices import Choices, Style
    from keelwright.sheets.paper import Paper
    from keelwright.sheets.record import print_sheets

    for count, paper, style in (
        (100, Paper.A4, Style.SHEETS),
        (100, Paper.LETTER, Style.SHEETS),
        (100, Paper.A4, Style.CARDS),
        (1_000, Paper.A4, Style.SHEETS),
    ):
        ships = ordinary_ships(count)
        wall, used = time.perf_counter(), time.process_time()
        printout = print_sheets(ships, paper, Choices(style))
        wall, used = time.perf_counter() - wall, time.process_time() - used
        print(
            f"{count:,} {style} on {paper}: {wall:.2f} s, {used:.2f} s of processor, {len(printout.pdf) / 1e6:.1f} MB"
        )


def in_the_window(folder):
    from PySide6.QtCore import QEventLoop
    from PySide6.QtPrintSupport import QPrinter

    from keelwright.sheets.paper import Paper
    from keelwright.sheets.record import print_sheets
    from keelwright_desktop.window.printing_dialog import PrintDialog

    bench = Bench(folder)
    window, transfer = bench.window, bench.window.transfer
    results = window.workspace.results
    results.tabs.setCurrentIndex(results.tabs.count() - 1)
    bench.until(lambda: results.sheet.printout)
    editing = window.workspace.editing
    for name, weapons in (("its sheet", 3), ("the sheet of 60 weapon systems", 60)):
        editing.edit("Weapons", ("weapons",), (editing.document.weapons * 20)[:weapons])
        bench.measure(
            f"From an edit to {name}",
            lambda number: editing.edit("Hull", ("hull",), 5_100 + 100 * number),
            lambda: not results.sheet.lane.is_busy,
        )
    results.odds.lane.cancel()
    ships, few = ordinary_ships(1_000), print_sheets(ordinary_ships(5), Paper.A4).pdf

    def dialog():
        return next(each for each in window.findChildren(PrintDialog) if each.isVisible())

    def is_shown():
        return dialog().printout

    bench.measure("The Print dialog, for one ship", lambda _: transfer.ask_to_print(ships[:1]), is_shown, 1)
    dialog().reject()
    # Looking for stalls slows the drawing thread, so the time is also taken with the window left to itself.
    for count in (100, 1_000):
        started, loop = time.perf_counter(), QEventLoop()
        transfer.ask_to_print(ships[:count])
        transfer.previews.busy_changed.connect(loop.quit)
        loop.exec()
        print(f"The Print dialog, unwatched, for {count:,}: {time.perf_counter() - started:.1f} s")
        dialog().reject()
    bench.measure("The Print dialog, for 1,000", lambda _: transfer.ask_to_print(ships), is_shown, 1)
    bench.measure("Turning to another page", lambda number: dialog().view.turn_to(100 * number + 50))
    dialog().panel.damage.click()
    bench.pause(1)
    bench.measure(
        "Cancel, and the dialog again for one ship",
        lambda _: (dialog().reject(), transfer.ask_to_print(ships[:1])),
        is_shown,
        1,
    )
    dialog().reject()
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(Path(folder, "spool.pdf")))
    bench.measure(
        "Five pages to a printer", lambda _: transfer.print_on(printer, few), lambda: not transfer.lane.is_busy, 1
    )
    window.close()
    bench.library.close()


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    drawing()
    with tempfile.TemporaryDirectory() as scratch:
        in_the_window(scratch)
