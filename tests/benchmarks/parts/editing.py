"""Changing a ship, and all that follows the change."""

from timing.figures import Target
from timing.program import KEELWRIGHT, command, run
from timing.window import idle, opened

from keelwright.engine.model.refits import refit_of
from keelwright.rules import rule_sets
from keelwright_desktop.window.libraries.versions import VersionsDialog

AT_ONCE = Target(0.1)
GUNS = ("weapons", 0, "count")


def edit(gm, ship):
    results = gm.space.results
    gm.turn_to("Odds and charts")
    gm.click_on("Open a ship of 5 weapon systems", ship)
    for page in range(gm.editor.tabs.count()):
        gm.measure("Turn to another page of its editor", lambda _, page=page: gm.editor.tabs.setCurrentIndex(page))
    gm.measure("From an edit to the first odds", gm.typist(*GUNS), gm.has_new_odds, 7, AT_ONCE)
    gm.measure(
        "From an undo to the first odds",
        lambda n: (gm.space.redo if n % 2 else gm.space.undo).trigger(),
        gm.has_new_odds,
        4,
        AT_ONCE,
    )
    gm.measure("Turn to its record sheet", lambda _: gm.turn_to("Record sheet"), lambda: not results.sheet.lane.is_busy)
    gm.measure("From an edit to the sheet", gm.typist(*GUNS), idle(results.sheet.lane), 7, AT_ONCE)
    gm.measure(
        "Read its sparring fight",
        lambda _: gm.turn_to("Read a fight"),
        lambda: idle(results.reader.lane, results.reader.log.lane)(),
    )


def measure(bench):
    ships = [bench.inputs.armed(rules, 5 * bench.scale) for rules in rule_sets()]
    with opened(bench) as gm:
        for ship in ships:
            edit(gm, ship)
        gm.turn_to("Odds and charts")
        gm.measure(
            "Its earlier versions",
            gm.command("Earlier versions of the ship…"),
            lambda: not gm.shown(VersionsDialog).lane.is_busy,
        )
        gm.shown(VersionsDialog).reject()
        with gm.library.all_or_nothing():
            for number in range(5 * bench.scale):
                gm.library.ships.add(refit_of(gm.document, f"Refit {number}"))
        gm.measure("Edit a class that 5 ships follow", gm.typist(*GUNS), gm.has_new_odds, 5)
        gm.measure("Make a refit", lambda _: gm.press("Refit"))

    ship = ships[0]
    run(KEELWRIGHT, "import", bench.file(ship), "--library", bench.commands_library)
    command(bench, "Show a ship of 5 weapon systems", "show", ship.name)
    command(bench, "Edit it", "edit", ship.name, "weapons.1.count=17")
    command(bench, "Its earlier versions", "versions", ship.name)
