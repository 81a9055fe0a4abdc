"""One fight, with everything that happened in it."""

import math
import secrets
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from keelwright.engine.encounter import DRAW, UNDECIDED, Encounter
from keelwright.engine.fight import FATE_NAMES
from keelwright.engine.log import Event, Line, Log, Tone
from keelwright.engine.roller import SeededRoller
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.witness import Witness
from keelwright.rules import rule_set
from keelwright.words import counted


@dataclass(frozen=True)
class Story:
    rules: RuleSet
    seed: int
    outcome: str
    rounds: int
    events: list[Event]
    # Each ship's name, side and fate.
    fates: list[tuple[str, str, str]]
    is_cut_short: bool = False

    @property
    def verdict(self) -> str:
        length = counted(self.rounds, self.rules.round_name)
        endings = {DRAW: f"A draw after {length}.", UNDECIDED: f"Undecided after {length}."}
        return endings.get(self.outcome, f"Victory for {self.outcome} in {length}.")

    def heading(self, number: int) -> str:
        return f"{self.rules.round_name.capitalize()} {number}" if number else "Before the fight"

    @cached_property
    def has_moments(self) -> bool:
        """Whether this game divides a round, as M.D.C. does into seconds."""
        return any(self.rules.narrate(event).when for event in takewhile(lambda event: event.round < 2, self.events))

    def script(self, detail: bool) -> Iterator[tuple[int, Line]]:
        """The fight in words under a heading for each round, each line with the number of its event.

        A moment is named on its first line only.
        """
        round, last = -1, ""
        for number, event in enumerate(self.events):
            if event.round != round:
                round, last = event.round, ""
                yield number, Line("", self.heading(round), Tone.HEADING)
            line = self.rules.narrate(event)
            if detail or line.tone is not Tone.DETAIL:
                yield number, replace(line, when="") if line.when == last else line
                last = line.when
        if self.is_cut_short:
            yield len(self.events) - 1, Line("", "The rest of this fight is too long to show.", Tone.HEADING)
        yield len(self.events) - 1, Line("", self.verdict, Tone.HEADING)

    def as_text(self, detail: bool) -> str:
        lines = [line for _, line in self.script(detail)]
        width = max(len(line.when) for line in lines)
        return "\n".join(
            f"\n{line.text}" if line.tone is Tone.HEADING else f"  {line.when:{width}}{'  ' * bool(width)}{line.text}"
            for line in lines
        ).strip()

    def to_json(self) -> dict[str, Any]:
        events = [
            {
                "kind": event.kind,
                "round": event.round,
                **event.facts,
                "modifiers": [asdict(modifier) for modifier in event.modifiers],
                "text": self.rules.narrate(event).text,
            }
            for event in self.events
        ]
        ships = [{"name": name, "side": side, "fate": fate} for name, side, fate in self.fates]
        return {"seed": self.seed, "outcome": self.outcome, "rounds": self.rounds, "ships": ships, "events": events}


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
    fates = [
        (berth.name, encounter.sides[berth.party].name, FATE_NAMES[fight.fate_of(ship)])
        for berth, ship in zip(rules.roster(encounter), fight.roster, strict=True)
    ]
    return Story(rules, seed, encounter.outcomes[fight.outcome()], fight.round, log.events, fates, fight.log is None)
