"""Playing one fight with a log."""

import math
import secrets

from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.fight.witness import Witness
from keelwright.engine.log import Log
from keelwright.engine.model.encounter import Encounter
from keelwright.play.story import Story, fates
from keelwright.rules import rule_set


def any_seed() -> int:
    """Short enough to note down."""
    return secrets.randbelow(1_000_000)


def tell(encounter: Encounter, seed: int, witness: Witness | None = None, most_events: float = math.inf) -> Story:
    """The log ends with the round that takes it past `most_events`. The fight is played out all the same."""
    rules = rule_set(encounter.rules)
    log = Log()
    fight = rules.stage(encounter).fight(SeededRoller(seed), log)
    fight.witness = witness
    if witness:
        witness.round_over(fight)
    while fight.goes_on():
        if len(log.events) > most_events:
            fight.log = fight.witness = None
        fight.next_round()
    ends = fates(encounter, rules.roster(encounter), fight)
    return Story(rules, seed, encounter.outcomes[fight.outcome()], fight.round, log.events, ends, fight.log is None)
