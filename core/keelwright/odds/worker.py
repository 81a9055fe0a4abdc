"""What runs in a worker process."""

import json
import multiprocessing
import os
import signal
import threading
import time
from functools import lru_cache

from keelwright.engine.fight import Stage
from keelwright.engine.tally import Counts, tally
from keelwright.exchange.documents import read_encounter
from keelwright.rules import RULE_SETS, rule_set


def start_up() -> None:
    # Ctrl+C is for the program, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_program, daemon=True).start()


def warm_up() -> None:
    for rules in RULE_SETS:
        rules.encounter.model_rebuild()
        rules.design.model_rebuild()


def play(encounter_json: str, first_seed: int, fights: int) -> tuple[Counts, float]:
    """A batch of fights, and the seconds that each took."""
    stage = _stage(encounter_json)
    started = time.perf_counter()
    return tally(stage, first_seed, fights), (time.perf_counter() - started) / fights


@lru_cache(maxsize=2)
def _stage(encounter_json: str) -> Stage:
    encounter = read_encounter(json.loads(encounter_json))
    return rule_set(encounter.rules).stage(encounter)


def _end_with_the_program() -> None:
    """A program that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
