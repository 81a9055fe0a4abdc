"""What runs in a worker process."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import time
from functools import lru_cache

from keelwright.engine.fight.base import Stage
from keelwright.engine.fight.ledger import Ledger
from keelwright.engine.fight.tally import Counts, tally
from keelwright.engine.staging.roster import groups
from keelwright.exchange.documents import read_encounter
from keelwright.odds.study import Study
from keelwright.play.standing import FromHere, Standing
from keelwright.rules import rule_set, rule_sets


def start_up(gives_way: bool) -> None:
    if gives_way and sys.platform != "win32":
        os.nice(10)
    # Ctrl+C is for the program, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_program, daemon=True).start()


def warm_up() -> None:
    for rules in rule_sets():
        rules.encounter.model_rebuild()
        rules.design.model_rebuild()


def play(written: str, first_seed: int, fights: int, is_studied: bool) -> tuple[Counts, Study, float]:
    """A batch of fights, and the seconds that each took. `written` is an encounter or a standing, as JSON."""
    stage, weapons = _stage(written)
    ledger = Ledger(weapons) if is_studied else None
    started = time.perf_counter()
    counts = tally(stage, first_seed, fights, ledger)
    return counts, Study.of(ledger) if ledger else Study(), (time.perf_counter() - started) / fights


@lru_cache(maxsize=4)
def _stage(written: str) -> tuple[Stage, int]:
    data = json.loads(written)
    if isinstance(data, list):
        return FromHere(Standing.read(data)), 0
    encounter = read_encounter(data)
    rules = rule_set(encounter.rules)
    roster = rules.roster(encounter)
    return rules.set_stage(encounter, roster), sum(len(each.placement.ship.weapon_systems) for each in groups(roster))


def _end_with_the_program() -> None:
    """A program that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
