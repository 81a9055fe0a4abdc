"""The search for the smallest changes that give the odds that are wanted."""

from timing.figures import Target
from timing.program import command
from timing.window import idle, opened

FEATURE, TARGET = "Balance an encounter of 3 ships", Target(5)


def measure(bench):
    encounter = bench.inputs.encounter(bench.inputs.game, 3 * bench.scale)
    with opened(bench) as gm:
        gm.show(encounter)
        gm.turn_to("Balance")
        page = gm.space.results.balancing
        gm.measure(FEATURE, lambda _: page.search.click(), idle(page.lane), target=TARGET)
    command(bench, FEATURE, "balance", bench.file(encounter), "--seed", bench.inputs.seed, target=TARGET)
