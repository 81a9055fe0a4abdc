"""Fights and odds at the command line."""

import json

from timing.clock import WALL
from timing.figures import Target
from timing.program import command, most_memory

from keelwright.rules import rule_sets


def measure(bench):
    inputs, scale, seed = bench.inputs, bench.scale, ("--seed", bench.inputs.seed)
    for rules in rule_sets():
        duel = bench.file(inputs.encounter(rules, 2))
        odds = json.loads(command(bench, "10,000 duels", "odds", duel, "--fights", 10_000 * scale, *seed, "--json"))
        if bench.clock is WALL:
            bench.note("10,000 duels, the fights alone", "`odds`", odds["seconds"], target=Target(1))
    megabytes = most_memory("odds", duel, "--fights", 10_000 * scale, "--library", bench.commands_library)
    bench.note("10,000 duels, the largest process", "`odds`", megabytes, "MB")

    command(
        bench,
        "100 fights of 50 ships",
        "odds",
        bench.file(inputs.encounter(inputs.game, 50 * scale)),
        "--fights",
        100,
        *seed,
    )
    first, second = (bench.file(inputs.encounter(inputs.game, 4 * scale, number)) for number in (0, 1))
    command(
        bench,
        "Compare two encounters of 4 ships, in 1,000 fights",
        "compare",
        first,
        second,
        "--fights",
        "1,000",
        *seed,
    )
    command(bench, "The log of a fight of 4 ships", "fight", first, *seed)
    command(bench, "Save it after two rounds", "fight", first, *seed, "--rounds", 2, "--save", "Halfway")
    command(bench, "1,000 fights from there", "odds", "Halfway", "--fights", "1,000", *seed)
    command(bench, "Play it out", "fight", "Halfway")
    if not bench.is_large:
        command(bench, "A D6 move", "helm", "--speed", "high", "--maneuver", "sharp-turn")
