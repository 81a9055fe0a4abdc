"""The fights that advice comes from: whom the ship meets, and what a worker counts in them."""

import json
import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from keelwright.engine.fight.base import Body, Combatant
from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.fight.tally import tally
from keelwright.engine.fight.witness import Witness
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.fields import fetch, revise
from keelwright.geometry import LEFT, arc_of, heading
from keelwright.odds.references import references
from keelwright.odds.runner import fight_seed
from keelwright.odds.sparring import as_built, bout, sparring_match
from keelwright.rules import rule_set

# So many ships together, and so many such groups. Arcs and point defense hardly matter in duels alone.
_PEERS = ((1, 6), (3, 4), (6, 2))


@dataclass(frozen=True)
class Trial:
    """An encounter, as JSON to send to a worker, and where in it the ship is."""

    written: str
    side: int
    place: int
    seed: int

    @classmethod
    def of(cls, encounter: Encounter, side: int = 0, place: int = 0, seed: int = 0) -> Self:
        """The ship goes in as built, so that a step of skill is not hidden behind an officer's."""
        path = ("sides", side, "ships", place, "ship")
        encounter = revise(encounter, path, as_built(fetch(encounter, path)))
        return cls(json.dumps(to_table(encounter)), side, place, seed)

    @property
    def design(self) -> Design:
        design: Design = self.encounter.sides[self.side].ships[self.place].ship
        return design

    @property
    def encounter(self) -> Encounter:
        return _read(self.written)

    @property
    def group(self) -> int:
        """The number of the ship's placement, over all the sides."""
        return sum(len(side.ships) for side in self.encounter.sides[: self.side]) + self.place


@lru_cache(maxsize=16)
def _read(written: str) -> Encounter:
    return read_encounter(json.loads(written))


def among_peers(design: Design, rating: float) -> list[Trial]:
    """Against reference ships that rate about as it does, alone or added up."""
    ladder, trials = references(design.rules), list[Trial]()
    each = math.log(max(rating, ladder[0].rating))
    for ships, groups in _PEERS:
        misses = [abs(math.log(ships * reference.rating) - each) for reference in ladder]
        for place in sorted(range(len(ladder)), key=misses.__getitem__)[:groups]:
            trials.append(Trial.of(sparring_match(design, ladder[place].design, ships), seed=len(trials)))
    return trials


def effort(trial: Trial) -> float:
    """Of one fight."""
    probe = bout(trial.encounter, fight_seed(trial.seed, 0), 3)
    return probe.effort / probe.fights


def wins(trial: Trial, design: Design, fights: int) -> list[int]:
    """1 or 0 for each fight, with this design in the ship's place. Every design gets the same dice."""
    encounter = revise(trial.encounter, ("sides", trial.side, "ships", trial.place, "ship"), design)
    stage, ours = rule_set(encounter.rules).stage(encounter), encounter.alliance_of(trial.side)
    first = fight_seed(trial.seed, 0)
    tallies = (tally(stage, first + number, 1) for number in range(fights))
    return [by_outcome[ours] for _, _, _, by_outcome, _, _ in tallies]


class _Lookout(Witness):
    def __init__(self) -> None:
        self.ours: list[Combatant] = []
        self.attacks = [0] * (LEFT + 1)

    def volley(self, ship: Combatant, weapon: int, source: Body, target: Body, is_hit: bool) -> None:
        # From the same square there is no bearing.
        if isinstance(target, Combatant) and target in self.ours and target.distance_squared_to(ship):
            self.attacks[arc_of(*heading(target.facing_degrees()), ship.x - target.x, ship.y - target.y)] += 1


def attackers_by_arc(trial: Trial, fights: int) -> list[int]:
    """How many attacks on the ship were made by an enemy in each of its four arcs."""
    rules, lookout = rule_set(trial.encounter.rules), _Lookout()
    stage = rules.stage(trial.encounter)
    ours = [place for place, berth in enumerate(rules.berths(trial.encounter)) if berth.group == trial.group]
    for number in range(fights):
        fight = stage.fight(SeededRoller(fight_seed(trial.seed, number)), None)
        fight.witness, lookout.ours = lookout, [fight.roster[place] for place in ours]
        fight.play()
        fight.dismiss()
    return lookout.attacks
