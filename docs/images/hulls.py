"""Draws the manual's picture of the hull outlines."""

from pathlib import Path

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from keelwright.display.hulls import HULLS
from keelwright_desktop.window import theme
from keelwright_desktop.window.widgets.gallery import hull_icon

ACROSS, WIDTH, HEIGHT = 6, 150, 168

if __name__ == "__main__":
    application = QApplication([])
    theme.install()
    image = QImage(ACROSS * WIDTH, -(-len(HULLS) // ACROSS) * HEIGHT, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for index, shape in enumerate(HULLS):
            cell = QRect(index % ACROSS * WIDTH, index // ACROSS * HEIGHT, WIDTH, HEIGHT - 4)
            hull_icon(shape, theme.LIGHT).paint(painter, cell.adjusted(4, 4, -4, -18))
            painter.drawText(cell, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, shape)
    image.save(str(Path(__file__).with_suffix(".png")))
