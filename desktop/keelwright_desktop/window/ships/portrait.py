"""Choosing the GM's own picture of a ship."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFileDialog, QWidget

from keelwright.display.portrait import ENDINGS, Portrait
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import button, column, label, row, tip

_NONE = "Choose a picture of this ship to print at the head of its record sheet."
_KEPT = "A small copy is kept with the ship, and is exported with it."


class PortraitEditor(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.ships
        self.lane = desk.lane()
        self.view = label()
        self.view.setAccessibleName("Portrait")
        self.hint = label(style="caption", wrap=True)
        self.choose = button("Choose picture…", self._ask)
        self.choose.setToolTip(tip("A PNG, JPEG, WebP, GIF or BMP file."))
        self.remove = button("Remove picture", lambda: self.editing.edit("Remove picture", ("portrait",), None))
        whole = row(self.view, column(self.hint, row(self.choose, self.remove, None), None), gap=0.7)
        whole.setStretch(1, 1)
        self.setLayout(whole)

    def refresh(self, change: Change) -> None:
        portrait = self.editing.document.portrait
        self.hint.setText(_KEPT if portrait else _NONE)
        self.remove.setEnabled(bool(portrait))
        self.view.setVisible(bool(portrait))
        if portrait:
            picture, ratio = QPixmap(), self.devicePixelRatioF()
            picture.loadFromData(portrait.jpeg)
            room = (round(em(8) * ratio), round(em(5) * ratio))
            picture = picture.scaled(
                *room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            picture.setDevicePixelRatio(ratio)
            self.view.setPixmap(picture)

    def _ask(self) -> None:
        folder, kinds = (
            self.desk.recall("pictures", str(Path.home())),
            f"Pictures (*{' *'.join(ENDINGS)});;All files (*)",
        )
        dialog = QFileDialog(self, "Choose a picture", folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._take(Path(name)))
        dialog.open()

    def _take(self, path: Path) -> None:
        ship = self.editing.id
        self.desk.remember(pictures=str(path.parent))

        def keep(portrait: Portrait) -> None:
            if self.editing.id == ship:
                self.editing.edit("Choose picture", ("portrait",), portrait)
            else:
                self.desk.tell("Another ship was opened before the picture was read, so it was not kept.")

        self.lane.start(once(lambda: Portrait.of_file(path)), keep, self.desk.complain)
