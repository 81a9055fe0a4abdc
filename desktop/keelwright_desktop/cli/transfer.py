"""`import`, `export` and `sheet`."""

import sys
from pathlib import Path
from typing import Any

from keelwright.engine.design import Design
from keelwright.errors import BadInput, KeelwrightError
from keelwright.exchange.documents import to_table
from keelwright.exchange.formats import write_file
from keelwright.files import write_whole
from keelwright.library.records import Clash
from keelwright.sheets.paper import Paper
from keelwright.words import counted
from keelwright_desktop.cli.output import print_json
from keelwright_desktop.cli.sources import Sources


def import_files(library: Path, files: list[Path], clash: Clash, dry_run: bool, as_json: bool) -> bool:
    """One bad file does not stop the others. Says whether all came in."""
    sources = Sources(library)
    reports: list[dict[str, Any]] = []
    for file in files:
        report: dict[str, Any] = {"file": str(file), "ships": [], "encounters": [], "unread": [], "error": None}
        reports.append(report)
        try:
            imported = sources.library.take_in(sources.read(file), clash, dry_run)
        except KeelwrightError as error:
            report["error"] = str(error)
            print(error, file=sys.stderr)
            continue
        for each in imported:
            if isinstance(each.document, Design):
                report["ships"].append(to_table(each.document, derived=True))
            else:
                report["encounters"].append(each.document.name)
            if not as_json:
                print(f"{each}.")
    if as_json:
        print_json(reports)
    elif dry_run:
        print("This was a dry run: nothing was stored.")
    return not any(report["error"] for report in reports)


def export(library: Path, names: list[str], output: Path) -> None:
    sources = Sources(library)
    write_file(output, [document for name in names for document in sources.documents(name)])
    print(f"Wrote {output}.")


def sheet(library: Path, names: list[str], output: Path, paper: Paper) -> None:
    from keelwright.sheets.record import print_sheets

    if output.suffix.casefold() != ".pdf":
        raise BadInput.at((), "must end in .pdf.").within(output)
    sources = Sources(library)
    printout = print_sheets([document for name in names for document in sources.documents(name)], paper)
    write_whole(output, printout.pdf)
    if printout.warning:
        print(printout.warning, file=sys.stderr)
    print(f"Wrote {output}: {counted(printout.pages, 'page')}.")
