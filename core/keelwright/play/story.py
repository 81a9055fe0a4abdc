"""One fight, with everything that happened in it."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from keelwright.engine.fight.base import FATE_NAMES, STOWED, Fight
from keelwright.engine.log import Event, Line, Tone
from keelwright.engine.model.encounter import DRAW, UNDECIDED, Encounter
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.deployment import Berth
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
    is_over: bool = True
    # The events in the words that they were stored with, if they were.
    lines: Sequence[Line] = ()

    def line(self, number: int) -> Line:
        return self.lines[number] if self.lines else self.rules.narrate(self.events[number])

    @property
    def verdict(self) -> str:
        length = counted(self.rounds, self.rules.round_name)
        if not self.is_over:
            return f"Not over yet, after {length}."
        endings = {DRAW: f"A draw after {length}.", UNDECIDED: f"Undecided after {length}."}
        return endings.get(self.outcome, f"Victory for {self.outcome} in {length}.")

    def heading(self, number: int) -> str:
        return f"{self.rules.round_name.capitalize()} {number}" if number else "Before the fight"

    @cached_property
    def has_moments(self) -> bool:
        """Whether this game divides a round, as M.D.C. does into seconds."""
        return any(
            self.line(number).when for number, _ in enumerate(takewhile(lambda each: each.round < 2, self.events))
        )

    def script(self, detail: bool) -> Iterator[tuple[int, Line]]:
        """The fight in words under a heading for each round, each line with the number of its event.

        A moment is named on its first line only.
        """
        round, last = -1, ""
        for number, event in enumerate(self.events):
            if event.round != round:
                round, last = event.round, ""
                yield number, Line("", self.heading(round), Tone.HEADING)
            line = self.line(number)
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
                "text": self.line(number).text,
            }
            for number, event in enumerate(self.events)
        ]
        ships = [{"name": name, "side": side, "fate": fate} for name, side, fate in self.fates]
        result = {"seed": self.seed, "outcome": self.outcome, "finished": self.is_over, "rounds": self.rounds}
        return result | {"ships": ships, "events": events}


def fates(encounter: Encounter, roster: Sequence[Berth[Any]], fight: Fight) -> list[tuple[str, str, str]]:
    """A reserve that was never brought in is left out."""
    return [
        (berth.name, encounter.sides[berth.party].name, FATE_NAMES[fight.fate_of(ship)])
        for berth, ship in zip(roster, fight.roster, strict=True)
        if not (berth.is_reserve and ship.fate == STOWED)
    ]
