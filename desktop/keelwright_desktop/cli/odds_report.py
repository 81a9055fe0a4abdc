"""Odds as `odds` and `compare` print them."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from keelwright.odds.result import Odds, Outcome
from keelwright.odds.verdict import assumptions, verdict
from keelwright.rules import rule_set
from keelwright.words import counted, figure, percent
from keelwright_desktop.cli.output import print_table

_MOST_ROUNDS_SHOWN = 20


def odds_json(odds: Odds) -> dict[str, Any]:
    encounter, study = odds.encounter, odds.study
    data = odds.to_json() | {
        "verdict": asdict(verdict(odds)),
        "assumptions": assumptions(encounter),
        "lengths": [{"rounds": rounds, "fights": fights} for rounds, fights in enumerate(odds.by_length) if fights],
    }
    if not study.fights:
        return data
    return data | {
        "studied": study.fights,
        "damage_unit": rule_set(encounter.rules).damage_unit,
        "weapons": [asdict(record) for record in study.weapon_records(encounter)],
        "strength": [{"name": name, "by_round": shares} for name, shares in odds.strengths.items()],
        "notable_seeds": odds.notable_seeds,
    }


def print_odds(odds: Odds) -> None:
    encounter = odds.encounter
    print(f"{encounter.name}: {counted(odds.fights, 'fight')} of {odds.usual_length} on average")
    print(f"Seed {odds.seed}, {figure(odds.seconds)} s")
    print(f"\n{_verdict(odds)}")
    outcomes = [(each.name, each.shown, f"{percent(each.low)} to {percent(each.high)}") for each in odds.outcomes]
    print_table("Outcomes", ("", "Share", "95% interval"), outcomes, numeric_from=1)
    ships = [
        (each.name, each.side, *map(percent, (each.disabled, each.destroyed, each.escaped))) for each in odds.ships
    ]
    print_table("Ships", ("", "Side", "Disabled", "Destroyed", "Escaped"), ships, numeric_from=2)
    if odds.study.fights:
        _print_study(odds)
    print_table("Assumed", (), [(line,) for line in assumptions(encounter)])


def print_comparison(names: Sequence[str], pair: tuple[Odds, Odds]) -> None:
    print(f"{counted(pair[0].fights, 'fight')} of each on the same dice, seed {pair[0].seed}")
    for letter, name, odds in zip("AB", names, pair, strict=True):
        print(f"\n{letter}: {name}, {odds.usual_length} on average\n{_verdict(odds)}")

    first, second = ({each.name: each for each in odds.outcomes} for odds in pair)
    # A side that only B has goes before the draws.
    order = [*dict.fromkeys([*list(first)[:-2], *second])]
    outcomes = [(name, *_side_by_side(first.get(name), second.get(name))) for name in order]
    print_table("Outcomes", ("", "A", "B", "B − A"), outcomes, numeric_from=1)

    losses = [{(each.name, each.side): percent(each.disabled + each.destroyed) for each in odds.ships} for odds in pair]
    ships = [(*ship, *(each.get(ship, "") for each in losses)) for ship in losses[0] | losses[1]]
    print_table("Disabled or destroyed", ("", "Side", "A", "B"), ships, numeric_from=2)

    in_a, in_b = (assumptions(odds.encounter) for odds in pair)
    for title, lines in [("Assumed", in_a)] if in_a == in_b else [("Assumed in A", in_a), ("Assumed in B", in_b)]:
        print_table(title, (), [(line,) for line in lines])


def with_margin(outcome: Outcome) -> str:
    return f"{outcome.shown} ± {outcome.margin * 100:.1f}"


def _side_by_side(first: Outcome | None, second: Outcome | None) -> list[str]:
    change = f"{(second.share - first.share) * 100:+.1f}".replace("-", "−") if first and second else ""
    return [*(with_margin(each) if each else "" for each in (first, second)), change]


def _verdict(odds: Odds) -> str:
    said = verdict(odds)
    return f"{said.grade.title() or 'No verdict'}. {said.text}"


def _print_study(odds: Odds) -> None:
    encounter, rules = odds.encounter, rule_set(odds.encounter.rules)
    weapons = [
        (
            f"{each.ship} ({each.side}): {each.weapon}",
            figure(round(each.damage, 1)),
            figure(round(each.volleys, 1)),
            "" if each.hit is None else percent(each.hit),
            percent(each.out_of_range),
            percent(each.out_of_arc),
        )
        for each in odds.study.weapon_records(encounter)
    ]
    title = f"Weapon systems in an average fight, of {counted(odds.study.fights, 'fight')} studied"
    columns = ("", f"Damage ({rules.damage_unit})", "Volleys", "Hit", "Out of range", "Out of arc")
    print_table(title, columns, weapons, numeric_from=1)

    strengths = odds.strengths
    rows = list(zip(*strengths.values(), strict=True))
    # A few long fights would fill the screen, so the table ends where nineteen in twenty are over.
    lengths = sorted(rounds for _, _, rounds, _ in odds.study.samples)
    last = lengths[len(lengths) * 19 // 20]
    shown = [*range(0, last, 1 + last // _MOST_ROUNDS_SHOWN), last]
    by_round = [(str(number or "Start"), *map(percent, rows[number])) for number in shown]
    print_table("Hull still in the fight", (rules.round_name.title(), *strengths), by_round, numeric_from=1)

    seeds = [(kind.title(), str(seed)) for kind, seed in odds.notable_seeds.items()]
    print_table(f"Fights to read with `fight --seed`, as {verdict(odds).side} sees them", (), seeds)
