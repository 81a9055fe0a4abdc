"""Ships, encounters and voyages out, to a file or the clipboard."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from keelwright.exchange.documents import Document
from keelwright.exchange.formats import (
    FOUNDRY,
    ending_of,
    endings_for,
    file_content,
    left_out,
    written,
)
from keelwright.files import write_whole
from keelwright.words import quoted
from keelwright_desktop.window.jobs import Work

if TYPE_CHECKING:
    from keelwright_desktop.window.transfer import Transfer


class Exporter:
    def __init__(self, transfer: "Transfer") -> None:
        self.transfer, self.desk = transfer, transfer.desk

    def ask_to_export(self, documents: Sequence[Document]) -> None:
        def write(path: Path) -> None:
            # On a change of format, the dialog keeps only the last part of the ending .foundry.json.
            is_an_actor = FOUNDRY in dialog.selectedNameFilter() and path.suffix == ".json"
            self.export(documents, path, FOUNDRY if is_an_actor else ending_of(path))

        dialog = self.transfer.ask_where("Export", name_of(documents), endings_for(documents), write)

    def copy(self, documents: Sequence[Document], ending: str = ".txt") -> None:
        texts: list[str] = []

        def work() -> Work[tuple[int, int]]:
            texts.append(written(documents, ending))
            yield 0, 0

        def hand_over() -> None:
            QApplication.clipboard().setText(texts[0])
            what = quoted(documents[0].name) if len(documents) == 1 else f"all {len(documents):,}"
            self.desk.tell(f"Copied {what} to the clipboard. {left_out(documents, ending)}".strip())

        self.transfer.run("Copying…", work(), hand_over)

    def export(self, documents: Sequence[Document], path: Path, ending: str) -> None:
        def work() -> Work[tuple[int, int]]:
            content = file_content(documents, ending)
            # The last chance to cancel, with the old file still whole.
            yield 0, 0
            write_whole(path, content)

        self.transfer.run(
            "Exporting…",
            work(),
            lambda: self.desk.tell(f"Wrote {path}. {left_out(documents, ending)}".strip()),
        )


def name_of(documents: Sequence[Document]) -> str:
    name = documents[0].name[:60]
    return name if len(documents) == 1 else f"{name} and {len(documents) - 1} more"
