"""`fight`, `odds` and `compare`."""

from pathlib import Path

from keelwright import limits
from keelwright.fields import Model, field, validate
from keelwright.odds import comparison
from keelwright.odds.runner import USUALLY_STUDIED
from keelwright.odds.story import tell
from keelwright.play.standing import Standing
from keelwright.words import quoted
from keelwright_desktop.cli.odds_report import odds_json, print_comparison, print_odds
from keelwright_desktop.cli.output import print_json
from keelwright_desktop.cli.runs import chosen_seed, last_of, ready_encounter, workers
from keelwright_desktop.cli.saved_fights import play_on, resumed, saved_fight
from keelwright_desktop.cli.sources import Sources


class _Run(Model):
    fights: int = field("Fights", "How many fights to play.", low=1, high=limits.FIGHTS)


def fight(
    library: Path, name: str, seed: int | None, rounds: int | None, save: str | None, detail: bool, as_json: bool
) -> None:
    sources = Sources(library)
    saved = saved_fight(sources, name)
    if rounds is None and save is None and not saved:
        encounter = ready_encounter(sources, name)
        story = tell(encounter, chosen_seed(seed))
    else:
        setup, story = play_on(sources, name, saved, seed, limits.ROUNDS if rounds is None else rounds, save)
        encounter = setup.encounter
    if as_json:
        print_json(story.to_json())
        return
    print(f"{encounter.name}, seed {story.seed}")
    for change in encounter.options.changes():
        print(f"House rule: {change}")
    print(f"\n{story.as_text(detail)}")
    if save is not None:
        print(f"\nSaved as {quoted(save)}.")


def odds(library: Path, name: str, count: str, seed: int | None, jobs: int | None, detail: bool, as_json: bool) -> None:
    fights = validate(_Run, {"fights": count}).fights
    sources = Sources(library)
    saved = saved_fight(sources, name)
    start = Standing.of(resumed(saved).record) if saved else ready_encounter(sources, name)
    with workers(jobs, fights) as runner:
        stream = runner.stream(start, fights, chosen_seed(seed), USUALLY_STUDIED if detail else 0)
        result = last_of(stream, "Fighting", lambda so_far: so_far.fights / fights)
    if as_json:
        print_json(odds_json(result))
    else:
        print_odds(result)


def compare(library: Path, names: list[str], count: str, seed: int | None, jobs: int | None, as_json: bool) -> None:
    fights = validate(_Run, {"fights": count}).fights
    sources = Sources(library)
    first, second = (ready_encounter(sources, name) for name in names)
    with workers(jobs, fights) as runner:
        stream = comparison.compare(first, second, fights, chosen_seed(seed), runner)
        pair = last_of(stream, "Fighting", lambda so_far: min(each.fights for each in so_far) / fights)
    if as_json:
        print_json([{"encounter": name, **odds_json(each)} for name, each in zip(names, pair, strict=True)])
    else:
        print_comparison(names, pair)
