"""An encounter: its odds, its map, a fight to watch, and a variant beside it."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from timing.figures import Target
from timing.window import opened

from keelwright.rules import rule_sets

FIRST_SHIP = ("sides", 0, "ships", 0)
# Thirty frames a second.
SMOOTH = Target(1 / 30, at_any_size=True)


def plan(gm, encounter):
    gm.click_on("Open an encounter of 10 ships", encounter)
    space, results = gm.space, gm.space.results
    space.forces.pick(FIRST_SHIP)
    hull = gm.typist(*FIRST_SHIP, "hull")
    gm.measure("From an edit of it to the first odds", hull, gm.has_new_odds, 5, Target(0.1))
    gm.measure("Zoom its map", lambda _: space.map.zoom(1.05), times=5, target=SMOOTH)
    gm.measure("Move a ship on the map", lambda _: QTest.keyClick(space.map, Qt.Key.Key_Up), times=3)
    ship = gm.library.ships.entries(rules=encounter.rules)[0]
    gm.measure("Add a ship to it", lambda _: space.tray.taken.emit(ship.id))
    space.undo.trigger()
    gm.measure("Turn to Why", lambda _: gm.turn_to("Why"), gm.has_new_odds)
    watching = results.watching
    gm.measure(
        "Open a fight to watch",
        lambda _: gm.turn_to("Watch a fight"),
        lambda: watching.replay and not watching.log.lane.is_busy,
    )
    frames = len(watching.replay.frames)
    gm.measure("Scrub to another moment", lambda n: watching.slider.setValue(frames * (n + 1) // 6), times=5)


def measure(bench):
    with opened(bench) as gm:
        gm.window.go_to("encounters")
        for rules in rule_sets():
            gm.turn_to("Map")
            plan(gm, bench.inputs.encounter(rules, 10 * bench.scale))
        gm.turn_to("Compare")
        comparing = gm.space.results.comparing
        gm.measure("Pin it, to the first odds of both", lambda _: comparing.pin.click(), lambda: comparing.pair)
        gm.turn_to("Map")
        if bench.is_large:
            gm.click_on("Open an encounter of 500 ships", bench.inputs.encounter(bench.inputs.game, 500))
            gm.measure("From an edit of that to the first odds", gm.typist("max_rounds"), gm.has_new_odds, 3)
        for look in ("Dark", "Light"):
            gm.measure("Change the theme, with all that open", gm.command(look))
