"""One fight, with everything that happened in it."""

from dataclasses import asdict, dataclass
from typing import Any

from keelwright.engine.encounter import DRAW, UNDECIDED, Encounter
from keelwright.engine.fight import FATE_NAMES
from keelwright.engine.log import Event, Line, Log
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

    def lines(self) -> list[tuple[int, Line]]:
        """Each event in words, with its round."""
        return [(event.round, self.rules.narrate(event)) for event in self.events]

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
