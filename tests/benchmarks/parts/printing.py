"""Record sheets and packs: the Print dialog, a PDF and a printer."""

from PySide6.QtPrintSupport import QPrinter
from timing.figures import Target
from timing.program import command
from timing.window import idle, opened

from keelwright.exchange.formats import write_file
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from keelwright_desktop.window.printing.dialog import PrintDialog

SHEETS = Target(2)


def preview(gm, feature, target=None):
    previews = gm.window.transfer.press.previews
    gm.measure(feature, gm.command("Print…"), lambda: not previews.is_busy and gm.shown(PrintDialog), target=target)
    dialog = gm.shown(PrintDialog)
    assert dialog.printout, dialog.warning.text()
    return dialog


def measure(bench):
    inputs, scale, pdf = bench.inputs, bench.scale, bench.folder / "sheets.pdf"
    encounter, ships = inputs.encounter(inputs.game, 6 * scale), inputs.ships(100 * scale)
    with opened(bench) as gm:
        transfer = gm.window.transfer
        gm.show(inputs.armed(inputs.game, 5 * scale))
        preview(gm, "Preview a ship of 5 weapon systems").reject()
        gm.select("fleet")
        dialog = preview(gm, "Preview 100 sheets", SHEETS)
        gm.measure("Turn to another page", lambda number: dialog.view.turn_to(17 * scale * (number + 1)), times=5)
        dialog.save.click()
        gm.measure("Save them as a PDF", gm.save_as(pdf), idle(transfer.lane))
        gm.show(encounter)
        preview(gm, "Preview the pack for 6 ships, with its odds").reject()
        printer, pages = QPrinter(QPrinter.PrinterMode.HighResolution), print_sheets(ships[:scale], Paper.A4).pdf
        printer.setOutputFileName(str(bench.folder / "spool.pdf"))
        gm.measure("Send a sheet to a printer", lambda _: transfer.press.print_on(printer, pages), idle(transfer.lane))

    write_file(file := bench.folder / "ships.json", ships)
    command(bench, "100 sheets", "sheet", file, "-o", pdf, target=SHEETS)
    command(bench, "The pack for 6 ships, with its odds", "sheet", bench.file(encounter), "-o", pdf)
