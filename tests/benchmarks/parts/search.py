"""Finding things in the library, and looking after them."""

from timing.figures import Target
from timing.inputs import FIRST_NAMES
from timing.program import command
from timing.window import opened

from keelwright.words import folded


def measure(bench):
    names = bench.inputs.dice("search").sample(FIRST_NAMES, 3)
    searches = ["e", names[0].upper(), folded(names[1]), f"{names[2]} 7", "zzz", ""]
    with opened(bench, 1_000 * bench.scale) as gm:
        shelf = gm.space.shelf
        target = Target(0.05, at_any_size=True)
        for words in searches:
            gm.measure("Search 1,000 ships", lambda _, words=words: shelf.search.setText(words), target=target)

        def sort(number):
            shelf.order.setCurrentIndex((number + 1) % shelf.order.count())
            shelf.order.activated.emit(0)

        bar = shelf.list.verticalScrollBar()
        gm.measure("Sort them", sort, times=shelf.order.count())
        gm.measure("Scroll them", lambda number: bar.setValue(bar.maximum() * (number + 1) // 5), times=5)
        gm.measure("Open another ship", lambda number: shelf.list.pick(7 * number + 1), times=9)
        gm.measure("Duplicate a ship", lambda _: gm.space.duplicate.trigger(), times=3)
        gm.select("wing17")
        gm.measure("Move 20 ships to the bin", lambda _: gm.space.discard.trigger())
        gm.measure("Undo that", lambda _: gm.window.menus.undo.trigger())
        for name in ("Encounters", "Table", "Voyages", "Ships"):
            gm.measure("Turn to another workspace", gm.command(name))

    command(bench, "List 100 ships", "ships")
    command(bench, "Search 100 ships", "ships", "--search", names[0])
    command(bench, "List the encounters", "encounters")
    command(bench, "List the saved fights", "fights")
