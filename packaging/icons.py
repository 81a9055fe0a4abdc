"""The program's icon, drawn from its SVG in the form that each system wants."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from keelwright_resources import FOLDER

_LARGEST = 1024
_IN_A_MENU = 256


def draw(path: Path) -> Path:
    """The ending picks the form: .png for Linux, .ico for Windows or .icns for macOS."""
    canvas = QImage(_LARGEST, _LARGEST, QImage.Format.Format_RGBA8888)
    canvas.fill(Qt.GlobalColor.transparent)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(FOLDER / "icons" / "keelwright.svg")).render(painter)
    image = Image.frombytes("RGBA", (_LARGEST, _LARGEST), bytes(canvas.constBits()))
    # The other two hold every size.
    (image.resize((_IN_A_MENU, _IN_A_MENU)) if path.suffix == ".png" else image).save(path)
    return path
