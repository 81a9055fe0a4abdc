"""Playing many fights and counting how they end. This module is compiled."""

from typing import Final

from keelwright.engine.fight import FATE_NAMES, Stage
from keelwright.engine.roller import SEEDS, SeededRoller

FATES: Final = len(FATE_NAMES)

# Rounds, volleys, hits, fights by outcome, and fights by ship and fate. Plain data, to cross between processes.
Counts = tuple[int, int, int, list[int], list[int]]


def tally(stage: Stage, first_seed: int, fights: int) -> Counts:
    """Play the fights whose seeds run on from `first_seed`."""
    roller = SeededRoller(first_seed)
    rounds = volleys = hits = 0
    outcomes: list[int] = []
    fates: list[int] = []
    for number in range(fights):
        roller.seed = (first_seed + number) % SEEDS
        roller.begin_round(0)
        fight = stage.fight(roller, None)
        if number == 0:
            outcomes = [0] * (len(fight.ships_left) + 2)
            fates = [0] * (len(fight.roster) * FATES)
        outcomes[fight.play()] += 1
        rounds += fight.round
        volleys += fight.volleys
        hits += fight.hits
        for index, ship in enumerate(fight.roster):
            fates[index * FATES + ship.fate] += 1
        fight.dismiss()
    return rounds, volleys, hits, outcomes, fates
