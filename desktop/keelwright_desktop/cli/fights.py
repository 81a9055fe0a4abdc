"""`fight` and `odds`."""

import secrets
import signal
import sys
from multiprocessing import resource_tracker
from pathlib import Path

from rich.progress import Progress

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.fields import Model, field, validate
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner, cores
from keelwright.odds.story import tell
from keelwright.rules import rule_set
from keelwright.words import counted, figure, percent
from keelwright_desktop.cli.output import console, print_json, print_table
from keelwright_desktop.cli.sources import Sources


class _Run(Model):
    fights: int = field("Fights", "How many fights to play.", low=1, high=limits.FIGHTS)


def _seed(given: int | None) -> int:
    return secrets.randbelow(1_000_000) if given is None else given


def fight(library: Path, name: str, seed: int | None, detail: bool, as_json: bool) -> None:
    encounter = Sources(library).encounter(name)
    try:
        story = tell(encounter, _seed(seed))
    except BadInput as error:
        raise error.within(name) from None
    if as_json:
        print_json(story.to_json())
        return
    print(f"{encounter.name}, seed {story.seed}")
    for change in encounter.options.changes():
        print(f"House rule: {change}")
    print(f"\n{story.as_text(detail)}")


def odds(library: Path, name: str, count: str, seed: int | None, jobs: int | None, as_json: bool) -> None:
    fights = validate(_Run, {"fights": count}).fights
    encounter = Sources(library).encounter(name)
    workers = min(jobs or cores(), cores(), fights)
    progress = Progress(console=console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    task = progress.add_task("Fighting", total=fights)
    with OddsRunner(workers if workers > 1 else 0) as runner:
        _start_workers(runner)
        try:
            with progress:
                for so_far in runner.stream(encounter, fights, _seed(seed)):
                    progress.update(task, completed=so_far.fights)
        except BadInput as error:
            raise error.within(name) from None
    if as_json:
        print_json(so_far.to_json())
    else:
        _print_odds(so_far)


def _start_workers(runner: OddsRunner) -> None:
    """Ctrl+C waits until they are up: it reaches them too, and one that is still importing prints a traceback."""
    if sys.platform == "win32" or not runner.jobs:
        return
    # It unblocks the signal as it starts.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        runner.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _print_odds(odds: Odds) -> None:
    encounter = odds.encounter
    length = counted(round(odds.mean_rounds, 1), rule_set(encounter.rules).round_name)
    print(f"{encounter.name}: {counted(odds.fights, 'fight')} of {length} on average")
    print(f"Seed {odds.seed}, {figure(odds.seconds)} s")
    for change in encounter.options.changes():
        print(f"House rule: {change}")
    outcomes = [
        (each.name, percent(each.share), f"{percent(each.low)} to {percent(each.high)}") for each in odds.outcomes
    ]
    print_table("Outcomes", ("", "Share", "95% interval"), outcomes, numeric_from=1)
    ships = [
        (each.name, each.side, *map(percent, (each.disabled, each.destroyed, each.escaped))) for each in odds.ships
    ]
    print_table("Ships", ("", "Side", "Disabled", "Destroyed", "Escaped"), ships, numeric_from=2)
