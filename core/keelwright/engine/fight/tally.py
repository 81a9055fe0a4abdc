"""Playing many fights and counting how they end. This module is compiled."""

import gc
from typing import Final

from keelwright.engine.fight.base import FATE_NAMES, Stage
from keelwright.engine.fight.ledger import Ledger
from keelwright.engine.fight.roller import SEEDS, SeededRoller

FATES: Final = len(FATE_NAMES)
# More than a great fleet holds. With the usual 700, the collector searches every ship many times in each fight.
OBJECTS_BETWEEN_COLLECTIONS: Final = 20_000

# Volleys, hits, fights with no volley, and fights by outcome, by length, and by ship and fate.
# Plain data, to cross between processes.
Counts = tuple[int, int, int, list[int], list[int], list[int]]


def tally(stage: Stage, first_seed: int, fights: int, ledger: Ledger | None = None) -> Counts:
    """Play the fights whose seeds run on from `first_seed`."""
    usual = gc.get_threshold()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return _tally(stage, first_seed, fights, ledger)
    finally:
        gc.set_threshold(*usual)


def _tally(stage: Stage, first_seed: int, fights: int, ledger: Ledger | None) -> Counts:
    roller = SeededRoller(first_seed)
    volleys = hits = quiet = 0
    outcomes = [0] * (stage.scenario.sides + 2)
    lengths = [0] * (stage.scenario.max_rounds + 1)
    fates = [0] * (len(stage.scenario.missions) * FATES)
    for number in range(fights):
        roller.seed = (first_seed + number) % SEEDS
        roller.begin_round(0)
        fight = stage.fight(roller, None)
        fight.witness = ledger
        outcome = fight.play()
        outcomes[outcome] += 1
        lengths[fight.round] += 1
        volleys += fight.volleys
        hits += fight.hits
        if fight.volleys == 0:
            quiet += 1
        for index, ship in enumerate(fight.roster):
            fates[index * FATES + fight.fate_of(ship)] += 1
        if ledger is not None:
            ledger.fight_over(fight, roller.seed, outcome)
        fight.dismiss()
    return volleys, hits, quiet, outcomes, lengths, fates
