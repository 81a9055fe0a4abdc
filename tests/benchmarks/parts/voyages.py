"""A voyage: its plan, its dice and its race."""

from itertools import cycle, islice

from timing.program import command
from timing.window import idle, opened

from keelwright.fields import validate
from keelwright.trips.voyage import Voyage


def made_up(bench):
    """Three legs and two rivals, or ten times as many, which are the most that a voyage may have."""
    dice, inputs = bench.inputs.dice("voyage"), bench.inputs
    kinds = (
        lambda: {"kind": "sublight", "to": "jump-point"},
        lambda: {"kind": "jump", "duration": f"{dice.randint(4, 40)} h", "hours_saved": dice.randint(-3, 1)},
        lambda: {"kind": "coast", "distance": f"{dice.randint(50, 900)},000 km", "burn_points": dice.randint(20, 40)},
    )
    ship, *rivals = (inputs.ship(inputs.game, number) for number in range(1 + 2 * bench.scale))
    legs = [leg() for leg in islice(cycle(kinds), 3 * bench.scale)]
    return validate(
        Voyage,
        {"name": "The long haul", "deadline": f"{4 * bench.scale} d", "legs": legs, "ship": ship, "rivals": rivals},
    )


def measure(bench):
    voyage = made_up(bench)
    with opened(bench) as gm:
        gm.window.go_to("voyages")
        gm.click_on("Open a voyage of 3 legs and 2 rivals", voyage)
        results = gm.space.results
        gm.measure("From an edit of it to the plan", gm.typist("reserve"), times=5)
        gm.measure("Turn to Roll it", lambda _: gm.turn_to("Roll it"))
        assert results.rolling.roll.isEnabled(), results.rolling.note.text()
        gm.measure("Roll it", lambda _: results.rolling.roll.click(), times=5)
        gm.measure("Race it", lambda _: gm.turn_to("Race"), lambda: not results.racing.lane.is_busy)
        gm.measure(
            "Turn to its flight plan", lambda _: gm.turn_to("Flight plan"), lambda: not results.sheet.lane.is_busy
        )
        gm.measure("From an edit to the flight plan", gm.typist("reserve"), idle(results.sheet.lane), 3)

    file = bench.file(voyage)
    command(bench, "Plan a voyage of 3 legs and 2 rivals", "voyage", "plan", file)
    command(bench, "Roll it", "voyage", "roll", file, "--seed", bench.inputs.seed)
    command(bench, "Race it", "voyage", "race", file)
    if not bench.is_large:
        command(bench, "List the voyages", "voyage", "list")
        command(bench, "One jump", "voyage", "jump", "--hours", 14, "--class", 2)
        command(bench, "One coast", "voyage", "coast", "--km", 384_400, "--burn-points", 50)
        command(bench, "One gravity whip", "voyage", "whip", "--speed", 20, "--body", "jupiter", "--angle", 30)
