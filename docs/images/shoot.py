"""Remakes every picture in the manual, from a fresh library and fixed seeds. It needs no display."""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageOps
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QDialog

from keelwright.display.hulls import HULLS
from keelwright.engine.table.questions import Weight
from keelwright.sheets.paper import Paper
from keelwright_desktop.window import theme
from keelwright_desktop.window.application import prepare
from keelwright_desktop.window.jobs import Lane
from keelwright_desktop.window.libraries.session import Session
from keelwright_desktop.window.printing.pages import Pages
from keelwright_desktop.window.widgets.gallery import hull_icon

HERE = Path(__file__).parent
ENCOUNTER = "Wolves at the convoy"
# Longer than any pause that the window makes before it starts on something.
QUIET_SECONDS = 2.5


def settle(window):
    """Until nothing more is being worked out, so that every run shows the same figures."""
    busy_at = time.monotonic()
    while time.monotonic() - busy_at < QUIET_SECONDS:
        QApplication.processEvents()
        time.sleep(0.01)
        if any(lane.is_busy for lane in window.findChildren(Lane)):
            busy_at = time.monotonic()


def grab(window, part=None):
    settle(window)
    # A text cursor blinks.
    if focused := QApplication.focusWidget():
        focused.clearFocus()
    return (part or window).grab().toImage()


def dialog_over(window):
    settle(window)
    return next(each for each in window.findChildren(QDialog) if each.isVisible())


def ships(window):
    space = window.go_to("ships")
    space.open_editor().tabs.setCurrentIndex(1)
    settle(window)
    space.editing.edit("Rate of fire", ("weapons", 0, "rate"), 3)
    picture = grab(window)
    space.undo.trigger()
    return picture


def paste(window):
    block = re.search("```text\n(.*?)```", (HERE.parent / "guide.md").read_text("utf-8"), re.S)[1]
    QApplication.clipboard().setText(block + "Source: The harbourmaster's files\n")
    window.transfer.importer.paste()
    dialog = dialog_over(window)
    dialog.resize(1040, 600)
    picture = grab(window, dialog)
    dialog.reject()
    return picture


def voyages(window):
    window.go_to("voyages").shelf.reveal(window.desk.library.voyages.named("The long way home").id)
    return grab(window)


def pack(window):
    window.desk.choose_paper(Paper.A4)
    window.transfer.press.ask_to_print([window.desk.library.encounters.named(ENCOUNTER).document])
    dialog = dialog_over(window)
    pages, starts = Pages(dialog.printout.pdf), dict(dialog.printout.contents)
    papers = [pages.picture(starts[title], 0.74) for title in ("Briefing", "Halberd", "4 × Cutpurse")]
    dialog.reject()
    gap, size = 16, papers[0].size()
    picture = blank(gap + len(papers) * (size.width() + gap), size.height() + 2 * gap, theme.LIGHT.edge)
    with QPainter(picture) as painter:
        for index, paper in enumerate(papers):
            place = paper.rect().translated(gap + index * (size.width() + gap), gap)
            painter.fillRect(place, Qt.GlobalColor.white)
            painter.drawImage(place, paper)
    return picture


def hulls(window):
    across, width, height = 6, 136, 154
    picture = blank(across * width, -(-len(HULLS) // across) * height, theme.LIGHT.panel)
    with QPainter(picture) as painter:
        for index, shape in enumerate(HULLS):
            cell = QRect(index % across * width, index // across * height, width, height - 4)
            hull_icon(shape, theme.LIGHT).paint(painter, cell.adjusted(4, 4, -4, -18))
            painter.drawText(cell, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, shape)
    return picture


def encounters(window):
    window.wear(theme.Look.DARK)
    window.go_to("encounters")
    return grab(window)


def table(window):
    space = window.go_to("table")
    space.begin(window.desk.library.encounters.named(ENCOUNTER), seed=1)
    settle(window)
    # Its own name would have today's date in it.
    space.playing.rename("Friday night")
    space.view.question.go(Weight.ROUND)
    while not (space.view.board.preview.aims and space.view.board.frames[-1].tracers):
        space.view.question.go()
    return grab(window)


def blank(width, height, colour):
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(QColor(colour))
    return picture


def save(picture, path):
    """A rim parts it from a white page, and a palette makes the file a third of the size."""
    picture = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = Image.frombytes("RGBX", picture.size().toTuple(), bytes(picture.constBits())).convert("RGB")
    pixels = ImageOps.expand(pixels, 1, theme.LIGHT.plate)
    pixels.quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE).save(path, optimize=True)


def main(folder):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as scratch:
        session = Session()
        session.start(Path(scratch, "library.sqlite"), [])
        window = session.window
        window.wear(theme.Look.LIGHT)
        window.showNormal()
        window.resize(1366, 748)
        try:
            for take in (ships, paste, voyages, pack, hulls, encounters, table):
                save(take(window), folder / f"{take.__name__}.png")
        finally:
            session.end(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else HERE)
