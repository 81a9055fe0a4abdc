"""How soon the window answers an edit, and the longest that it stalls, on usual inputs and on large ones.

Run it on an installed, compiled build: python tests/benchmarks/window.py [--table | --crowded]
It needs no display. Each time is also given against one repaint of the whole window, measured in the same run.
"""

import os
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

EXAMPLES = Path(__file__).parent.parent / "examples"
EDITS = 9


class Bench:
    def __init__(self, folder):
        from PySide6.QtWidgets import QApplication

        from keelwright.library.library import Library
        from keelwright_desktop.window import application
        from keelwright_desktop.window.main import MainWindow

        self.application = QApplication([])
        application.prepare(self.application)
        self.library = Library(Path(folder, "library.sqlite"))
        self.window = MainWindow(self.library)
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.application.processEvents()
        self.stall = 0.0
        self.until(lambda: self.window.workspace.results.odds.odds and self.window.readying.is_done)
        self.until(lambda: not self.window.workspace.results.odds.lane.is_busy)
        readying = self.stall
        self.repaint = statistics.median(self.timed(self.window.repaint) for _ in range(EDITS))
        print(f"{'':58}     ms   × a repaint   longest stall, ms")
        print(f"{'getting the other workspaces ready':79} {readying * 1000:19.0f}")

    def timed(self, act):
        started = time.perf_counter()
        act()
        seconds = time.perf_counter() - started
        self.stall = max(self.stall, seconds)
        return seconds

    def until(self, is_done):
        from PySide6.QtCore import QEvent

        while not is_done():
            self.timed(self.application.processEvents)
            self.timed(lambda: self.application.sendPostedEvents(None, QEvent.Type.DeferredDelete))
            time.sleep(0.001)
        self.timed(self.application.processEvents)

    def pause(self, seconds):
        end = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() > end)

    def measure(self, name, act, is_done=lambda: True, times=EDITS):
        """Each act comes while the work from the last is still running, as it does when a GM types."""
        self.stall, results = 0.0, []
        for number in range(times):
            started = time.perf_counter()
            self.timed(lambda number=number: act(number))
            self.until(is_done)
            results.append(time.perf_counter() - started)
            self.pause(0.15)
        seconds = statistics.median(results)
        print(f"{name:58} {seconds * 1000:6.0f} {seconds / self.repaint:13.1f} {self.stall * 1000:19.0f}", flush=True)

    def open(self, name, document):
        arrivals = self.library.take_in([document])
        self.measure(f"{name}: open it", lambda _: self.window.transfer.imported.emit(arrivals), times=1)
        self.pause(0.5)
        return self.window.workspace

    def crowd(self, design, ships):
        from keelwright.fields import revise

        with self.library.all_or_nothing():
            for number in range(ships):
                self.library.ships.add(revise(design, ("name",), f"Hulk {number}"))

    def edit_to_odds(self, name, space, path):
        odds = space.results.odds
        self.measure(
            f"{name}: edit to first odds",
            lambda number: space.editing.edit("", path, 50 + number),
            lambda: odds.odds and odds.odds.encounter is odds.encounter,
        )

    def ship(self, name, design):
        space = self.open(name, design)
        space.results.tabs.setCurrentIndex(0)
        self.edit_to_odds(name, space, ("weapons", 0, "count"))
        space.results.tabs.setCurrentIndex(3)
        sheet = space.results.sheet
        self.until(lambda: not sheet.lane.is_busy)
        self.measure(
            f"{name}: edit to sheet",
            lambda number: space.editing.edit("", ("weapons", 0, "count"), 1 + number),
            lambda: not sheet.lane.is_busy,
        )
        space.results.tabs.setCurrentIndex(0)

    def table(self, name, encounter, round):
        """With every ship by hand. Each time includes storing the answer and repainting."""
        from keelwright.engine.table.questions import Weight
        from keelwright.play.record import Controls

        stored = self.library.encounters.get(self.library.take_in([encounter])[-1].id)
        space = self.window.go_to("table")
        playing, is_idle = space.playing, lambda: not space.playing.lane.is_busy
        self.measure(f"{name}: start at the table", lambda _: space.begin(stored, 1), is_idle, times=1)
        playing.do(lambda fight: fight.switch(Controls(frozenset(range(len(fight.table.roster))))))
        self.until(is_idle)
        self.measure(f"{name}: next round", lambda _: space.view.question.go(Weight.ROUND), is_idle, times=round - 1)
        assert playing.session.rounds_over == round - 1
        for _ in range(15):
            space.view.question.go()
            self.until(is_idle)
        self.measure(f"{name}: an answer in round {round}", lambda _: space.view.question.go(), is_idle, times=25)
        self.measure(f"{name}: an undo in round {round}", lambda _: space.undo.trigger(), is_idle, times=45)
        odds = space.view.odds
        self.measure(
            f"{name}: an answer to first odds",
            lambda _: (setattr(odds, "odds", None), space.view.question.go()),
            lambda: odds.odds,
            times=3,
        )

    def encounter(self, name, encounter):
        space = self.open(name, encounter)
        results, watching = space.results, space.results.watching
        self.edit_to_odds(name, space, ("max_rounds",))
        self.measure(f"{name}: draw the map", lambda _: (space.map.zoom(1.01), space.map.repaint()))
        transfer, file = self.window.transfer, self.library.path.with_name("export.toml")
        self.measure(
            f"{name}: export",
            lambda _: transfer.export([encounter], file, ".toml"),
            lambda: not transfer.lane.is_busy,
            1,
        )
        self.measure(f"{name}: open Why", lambda _: results.tabs.setCurrentIndex(1), times=1)
        self.measure(
            f"{name}: open a fight",
            lambda _: results.tabs.setCurrentIndex(2),
            lambda: watching.replay and not watching.log.lane.is_busy,
            times=1,
        )
        frames = len(watching.replay.frames)
        self.measure(f"{name}: scrub the fight", lambda number: watching.go_to(frames * number // EDITS))
        results.tabs.setCurrentIndex(0)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from keelwright.engine.fight.base import build
    from keelwright.exchange.formats import read_file
    from keelwright.fields import revise
    from keelwright_desktop.window.theme import Look

    def example(name):
        return read_file(EXAMPLES / f"{name}.toml")[0]

    def fleets(encounter, lines, each):
        for side in (0, 1):
            first = encounter.sides[side].ships[0]
            ships = [revise(revise(first, ("count",), each), ("at",), [side * 25, 3 * n]) for n in range(lines)]
            encounter = revise(encounter, ("sides", side, "ships"), ships)
        return revise(encounter, ("name",), f"{encounter.name} {lines} {each}")

    def long_lasting(encounter):
        for side in (0, 1):
            encounter = revise(encounter, ("sides", side, "ships", 0, "hull"), 1_000)
            encounter = revise(encounter, ("sides", side, "ships", 0, "ship"), encounter.sides[0].ships[0].ship)
        return revise(encounter, ("max_rounds",), 200)

    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(folder)
        for name in ("encounters", "table", "voyages"):
            bench.pause(0.5)
            bench.measure(f"first visit to {name}", lambda _, name=name: bench.window.go_to(name), times=1)
        if "--table" in sys.argv:
            for name in ("ambush", "dogfight", "standoff"):
                bench.table(f"{name}, 20 ships", long_lasting(fleets(example(name), 1, 10)), 20)
            bench.table("ambush, 200 ships", long_lasting(fleets(example("ambush"), 1, 100)), 3)
            bench.window.close()
            return
        if "--crowded" in sys.argv:
            bench.crowd(example("resolute"), 3_000)
        for name in ("resolute", "kestrel", "vigil"):
            bench.ship(name, example(name))
        resolute = example("resolute")
        bench.ship("60 weapon systems", revise(resolute, ("weapons",), (resolute.weapons * 60)[:60]))
        for name in ("ambush", "dogfight", "standoff"):
            bench.encounter(name, example(name))
        bench.encounter("100 ships, each placed", fleets(example("ambush"), 50, 1))
        for name in ("ambush", "dogfight", "standoff"):
            bench.encounter(f"{name} with 500 ships", fleets(example(name), 1, 250))
        looks = (Look.DARK, Look.LIGHT)
        bench.measure("change the theme", lambda number: bench.window.wear(looks[number % 2]), times=4)
        bench.window.close()
    largest = (resource.getrusage(who).ru_maxrss / 1024 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print("Most memory: window {:.0f} MB, a worker {:.0f} MB.".format(*largest), f"Engine: {build()}")


if __name__ == "__main__":
    main()
