"""`import`, `export` and `sheet`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from keelwright.engine.model.design import Design
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import to_table
from keelwright.exchange.formats import ending_of, left_out, write_file
from keelwright.library.records import Clash
from keelwright.trips.voyage import Voyage
from keelwright_desktop.cli.output import print_json
from keelwright_desktop.cli.sources import Sources, remarks


def import_files(library: Path, files: list[Path], clash: Clash, dry_run: bool, as_json: bool) -> bool:
    """One bad file does not stop the others. Says whether all came in."""
    sources = Sources(library)
    # One rehearsal for all the files, since each can depend on those before it.
    with sources.library.rehearsal() if dry_run else nullcontext():
        reports = [_import_file(sources, file, clash, as_json) for file in files]
    if as_json:
        print_json(reports)
    elif dry_run:
        print("This was a dry run: nothing was stored.")
    return not any(report["error"] for report in reports)


def _import_file(sources: Sources, file: Path, clash: Clash, quietly: bool) -> dict[str, Any]:
    report: dict[str, Any] = {"file": str(file), "ships": [], "encounters": [], "unread": [], "error": None}
    try:
        intake = sources.intake(file)
        imported = sources.library.take_in(intake.documents, clash)
    except KeelwrightError as error:
        print(error, file=sys.stderr)
        return report | {"error": str(error)}
    for each in imported:
        if not quietly:
            print(f"{each}.")
        elif isinstance(each.document, Design):
            report["ships"].append(to_table(each.document, derived=True))
        else:
            report.setdefault("voyages" if isinstance(each.document, Voyage) else "encounters", []).append(
                each.document.name
            )
    for reading in intake.readings:
        report["unread"] += reading.unread
        if reading.design:
            report.setdefault("assumed", []).extend(f"{reading.design.name}: {each}" for each in reading.assumed)
    if not quietly:
        for line in remarks(intake):
            print(line)
    if intake.error:
        print(intake.error, file=sys.stderr)
        report["error"] = str(intake.error)
    return report


def export(library: Path, names: list[str], output: Path) -> None:
    sources = Sources(library)
    documents = [document for name in names for document in sources.documents(name)]
    write_file(output, documents)
    print(f"Wrote {output}. {left_out(documents, ending_of(output))}".strip())
