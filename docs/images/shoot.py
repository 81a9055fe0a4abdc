"""Takes the manual's screenshots, from a fresh library."""

import tempfile
import time
from pathlib import Path

FOLDER = Path(__file__).parent


def main():
    from PySide6.QtWidgets import QApplication

    from keelwright.engine.table.questions import Weight
    from keelwright.library.library import Library
    from keelwright_desktop.window.application import prepare
    from keelwright_desktop.window.main import MainWindow
    from keelwright_desktop.window.theme import Look

    application = QApplication([])
    prepare(application)

    def settle(*lanes):
        end = time.monotonic() + 0.5
        while time.monotonic() < end or any(lane.is_busy for lane in lanes):
            application.processEvents()
            time.sleep(0.01)

    with tempfile.TemporaryDirectory() as folder, Library(Path(folder, "library.sqlite")) as library:
        window = MainWindow(library)
        window.wear(Look.LIGHT)
        window.showNormal()
        window.resize(1366, 748)
        ships = window.workspace
        ships.editors["mdc"].tabs.setCurrentIndex(1)
        settle(ships.results.odds.lane)
        ships.editing.edit("Rate of fire", ("weapons", 0, "rate"), 3)
        settle(ships.results.odds.lane)
        window.grab().save(str(FOLDER / "ships.png"))

        window.wear(Look.DARK)
        settle(window.go_to("encounters").results.odds.lane)
        window.grab().save(str(FOLDER / "planner.png"))

        table = window.go_to("table")
        table.begin(library.encounters.named("Wolves at the convoy"), seed=1)
        settle(table.playing.lane)
        table.view.question.go(Weight.ROUND)
        while not (table.view.board.preview.aims and table.view.board.frames[-1].tracers):
            table.view.question.go()
        settle(table.view.odds.lane)
        window.grab().save(str(FOLDER / "table.png"))
        window.close()


if __name__ == "__main__":
    main()
