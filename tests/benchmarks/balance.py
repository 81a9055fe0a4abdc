"""How often `balance` finds a change, and how near its changes are when they are played again.

python tests/benchmarks/balance.py [--starters] [--made-up N] [--seed N] [--rerun N] [--jobs N]
"""

import argparse
import random
import statistics
import time

from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_encounters, starter_ships
from keelwright.odds.balance import TOLERANCE, suggestions
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_sets

TARGETS = (0.3, 0.5, 0.7, 0.9)


class CountingRunner(OddsRunner):
    fights = 0

    def stream(self, encounter, fights, seed, studied=0):
        self.fights += fights
        return super().stream(encounter, fights, seed, studied)


def made_up(rules, dice):
    """Two to six starter ships of about one size, and now and then a goal or reinforcements."""
    by_size = sorted(starter_ships(rules), key=lambda ship: rules.bulk(ship)[0])
    smallest = dice.randrange(len(by_size) - 2)

    def side(name, counts):
        ships = [{"ship": to_table(dice.choice(by_size[smallest : smallest + 3])), "count": each} for each in counts]
        return {"name": name, "tactics": dice.choice(["balanced", "balanced", "aggressive"]), "ships": ships}

    ours, theirs = side("Players", dice.choice([[1], [1], [2]])), side("Foes", dice.choice([[1], [2], [1, 1], [3, 1]]))
    twist = dice.randrange(8)
    if twist == 0:
        ours["goal"] = {"kind": "hold-out", "rounds": 6}
    elif twist == 1:
        ours["goal"], theirs["ships"][0]["key_ship"] = "destroy", True
    elif twist == 2 and len(theirs["ships"]) > 1:
        theirs["ships"][1]["arrives"] = 3
    name = " v ".join(
        "+".join(f"{each['count']} {each['ship']['name']}" for each in s["ships"]) for s in (ours, theirs)
    )
    return read_encounter({"name": name, "sides": [ours, theirs]})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starters", action="store_true", help="each starter encounter, at 70%%")
    parser.add_argument("--made-up", type=int, default=0, help="this many random encounters, at random targets")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rerun", type=int, default=10_000, help="fights in each independent rerun, or 0")
    parser.add_argument("--jobs", type=int, default=0)
    options = parser.parse_args()

    dice = random.Random(options.seed)
    cases = [(each, 0.7) for rules in rule_sets() if options.starters for each in starter_encounters(rules)]
    cases += [(made_up(rule_sets()[n % len(rule_sets())], dice), dice.choice(TARGETS)) for n in range(options.made_up)]
    found, misses, fights = [], [], []
    with CountingRunner(options.jobs) as runner:
        for encounter, target in cases:
            runner.fights, started = 0, time.perf_counter()
            *_, last = suggestions(encounter, 0, target, runner, dice.getrandbits(32))
            cost = f"{runner.fights:,} fights, {time.perf_counter() - started:.1f} s"
            print(f"{encounter.rules} {encounter.name}: {last.current.share:.1%} to {target:.0%}, {cost}. {last.note}")
            if "already" in last.note:
                continue
            fights.append(runner.fights)
            found.append(sum(each.is_on_target for each in last.suggestions))
            for each in last.suggestions:
                again = ""
                if options.rerun and each.is_on_target:
                    share = runner.run(each.encounter, options.rerun, options.seed).outcomes[0].share
                    misses.append(abs(share - target))
                    again = f", then {share:.1%}"
                print(f"    {each.change}: {each.outcome.share:.1%} of {each.fights:,}{again}", flush=True)

    print(f"\n{len(cases)} encounters, {len(cases) - len(found)} already on target")
    if found:
        print(
            f"A change on target for {sum(map(bool, found))} of {len(found)}, {statistics.mean(found):.1f} on average"
        )
        print(f"Fights in a search: {statistics.mean(fights):,.0f} on average, {max(fights):,} at most")
    if misses:
        within = sum(miss <= TOLERANCE for miss in misses)
        print(f"Played again, {within} of {len(misses)} are within 5 points")
        print(
            f"Points from the target: {100 * statistics.mean(misses):.1f} on average, {100 * max(misses):.1f} at most"
        )


if __name__ == "__main__":
    main()
