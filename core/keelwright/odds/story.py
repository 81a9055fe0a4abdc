"""One fight, with everything that happened in it."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from keelwright.engine.encounter import DRAW, UNDECIDED, Encounter
from keelwright.engine.fight import FATE_NAMES
from keelwright.engine.log import Event, Line, Log, Tone
from keelwright.engine.roller import SeededRoller
from keelwright.engine.ruleset import RuleSet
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

    @property
    def verdict(self) -> str:
        length = counted(self.rounds, self.rules.round_name)
        endings = {DRAW: f"A draw after {length}: no side is left.", UNDECIDED: f"Undecided after {length}."}
        return endings.get(self.outcome, f"Victory for {self.outcome} in {length}.")

    def heading(self, number: int) -> str:
        return f"{self.rules.round_name.capitalize()} {number}" if number else "Before the fight"

    @cached_property
    def has_moments(self) -> bool:
        """Whether this game divides a round, as M.D.C. does into seconds."""
        return any(self.rules.narrate(event).when for event in takewhile(lambda event: event.round < 2, self.events))

    def script(self, detail: bool) -> Iterator[Line]:
        """The fight in words under a heading for each round. A moment is named on its first line only."""
        for number, events in groupby(self.events, lambda event: event.round):
            yield Line("", self.heading(number), Tone.HEADING)
            last = ""
            for line in map(self.rules.narrate, events):
                if detail or line.tone is not Tone.DETAIL:
                    yield replace(line, when="") if line.when == last else line
                    last = line.when
        yield Line("", self.verdict, Tone.HEADING)

    def as_text(self, detail: bool) -> str:
        lines = list(self.script(detail))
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


def tell(encounter: Encounter, seed: int) -> Story:
    rules = rule_set(encounter.rules)
    log = Log()
    fight = rules.stage(encounter).fight(SeededRoller(seed), log)
    outcome = encounter.outcomes[fight.play()]
    fates = [(ship.name, encounter.sides[ship.side].name, FATE_NAMES[ship.fate]) for ship in fight.roster]
    return Story(rules, seed, outcome, fight.round, log.events, fates)
