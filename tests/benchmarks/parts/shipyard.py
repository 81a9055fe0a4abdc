"""Help with a design: a new ship, its rating, advice, and ships side by side."""

from timing.figures import Target
from timing.program import command
from timing.window import idle, opened

from keelwright.fields import revise
from keelwright.rules import rule_sets
from keelwright.shipyard.idea import Role, Size
from keelwright_desktop.window.ships.compare import Comparison

CARRIER = "Rate a carrier with 49 craft"


def carrier(bench, rules):
    ship = bench.inputs.ship(rules, 1, Size.CRUISER, Role.CARRIER)
    return revise(ship, ("hangar", "craft"), [revise(ship.hangar.craft[0], ("count",), 49 * bench.scale)])


def rate(gm, feature, ship):
    """This includes the pause in which the window waits for more typing."""
    line = gm.space.results.rating
    gm.click_on(feature, ship, lambda: line.rating is not None, Target(1))


def new_ship(gm):
    gm.measure("The New ship dialog", gm.command("New…"))
    dialog = gm.space.new_ship
    gm.measure("Another like it", lambda _: dialog.another.click(), times=5)
    gm.measure("A match for a ship of 5 weapon systems", lambda _: dialog.matches.click(), idle(dialog.lane))
    gm.measure("Add it to the library", lambda _: dialog.add.click())


def measure(bench):
    inputs, systems = bench.inputs, 5 * bench.scale
    ship = inputs.armed(inputs.game, systems, 2)
    with opened(bench) as gm:
        for rules in rule_sets():
            rate(gm, "Rate a ship of 5 weapon systems", inputs.armed(rules, systems, 1))
            rate(gm, CARRIER, carrier(bench, rules))
        gm.show(ship)
        results = gm.space.results
        gm.measure("The first advice on such a ship", lambda _: gm.turn_to("Advice"), lambda: results.advice.advice)
        # For the larger ship, the command times the same work.
        if not bench.is_large:
            gm.measure("The rest of the advice", lambda _: None, idle(results.advice.lane))
        gm.turn_to("Odds and charts")
        new_ship(gm)
        gm.library.take_in(
            [revise(inputs.armed(inputs.game, systems, 3 + n), ("tags",), ["shortlist"]) for n in range(4)]
        )
        gm.select("shortlist")
        gm.measure("Compare four such ships", lambda _: gm.press("Compare"), lambda: gm.shown(Comparison))

    file = bench.file(ship)
    command(bench, "Rate a ship of 5 weapon systems", "rate", file)
    command(bench, CARRIER, "rate", bench.file(carrier(bench, inputs.game)))
    command(bench, "All the advice on a ship of 5 weapon systems", "advise", file)
    command(bench, "A match for a ship of 5 weapon systems", "new", "--match", file, "--seed", inputs.seed)
    if not bench.is_large:
        command(bench, "A new ship", "new", "--seed", inputs.seed, "--save")
