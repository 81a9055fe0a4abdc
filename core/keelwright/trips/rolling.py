"""A voyage played with dice: the app's, the GM's own, or the GM's and then the app's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from keelwright.engine.fight.die_codes import DiceCup
from keelwright.engine.fight.jumps import roll_plot
from keelwright.engine.fight.roller import Roller, SeededRoller
from keelwright.engine.model.condition import Condition
from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.trips.checks import PlotCheck, SkillCheck
from keelwright.trips.flight import Flight, Plot, Skill, Stopped
from keelwright.trips.leg import Leg
from keelwright.trips.passages import PASSAGES
from keelwright.trips.state import Stretch, Traveller
from keelwright.trips.voyage import Voyage
from keelwright.voyage import hyperspace
from keelwright.voyage.chances import FUMBLE, skill_dice, skill_result
from keelwright.words import counted, quoted

_PURPOSES = {
    "wild": "the wild die",
    "astrogation": "the other dice",
    "mishap": "the mishap table",
    "hours": "the hours gained or lost",
    "days": "the days lost",
    "heat": "the heat",
    "explosion": "the explosion",
}


class _DiceWanted(Exception):
    pass


class Faces(Roller):
    """Gives the typed dice one by one, and then the seed's. With no seed, it asks for more."""

    def __init__(self, typed: Sequence[int], seed: int | None) -> None:
        self.typed = typed
        self.seeded = None if seed is None else SeededRoller(seed)
        self.thrown: list[int] = []

    def roll(self, count: int, sides: int, purpose: str, side: int) -> int:
        return sum(self.throw(count, sides, purpose))

    def throw(self, count: int, sides: int, purpose: str) -> list[int]:
        faces = list(self.typed[len(self.thrown) : len(self.thrown) + count])
        if wrong := [face for face in faces if not 1 <= face <= sides]:
            raise BadInput.at((), f"A d{sides} cannot show {wrong[0]}. Type each die by itself, not their total.")
        if self.seeded:
            faces += [self.seeded.roll(1, sides, purpose, 0) for _die in range(count - len(faces))]
        elif len(faces) < count:
            more = " more" * bool(faces)
            raise _DiceWanted(f"Roll {count - len(faces)}d{sides}{more} for {_PURPOSES.get(purpose, purpose)}.")
        self.thrown += faces
        return faces


def read_faces(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    if wrong := [word for word in words if not re.fullmatch("[0-9]{1,4}", word)]:
        raise BadInput.at((), f"Dice are numbers with spaces between them, such as 6 3 4, not {quoted(wrong[0])}.")
    return [int(word) for word in words]


@dataclass(frozen=True)
class RolledLeg(Stretch):
    # Each is a roll and what came of it.
    lines: list[str] = field(default_factory=list)


class Trip(Flight):
    """It has arrived, or has stopped and says why, or waits for dice and says which."""

    def __init__(self, voyage: Voyage, ship: Design, typed: Sequence[int] = (), seed: int | None = None) -> None:
        traveller = Traveller.setting_out(voyage, ship)
        super().__init__(traveller, traveller.start)
        self.voyage = voyage
        self.dice = Faces(typed, seed)
        self.cup = DiceCup(self.dice, voyage.options.wild_die != "none", voyage.options.wild_die == "drop-highest")
        self.legs: list[RolledLeg] = []
        self.stopped = self.wanted = self._asking = ""
        try:
            for leg in voyage.legs:
                self._fly(leg)
        except Stopped as stop:
            self.stopped = str(stop)
        except _DiceWanted as wanted:
            self.wanted = f"{self._asking}{wanted}"
        if not self.wanted and (spare := len(typed) - len(self.dice.thrown)) > 0:
            raise BadInput.at((), f"That is {counted(spare, 'more die', 'more dice')} than the voyage needs.")

    @property
    def has_arrived(self) -> bool:
        return not (self.stopped or self.wanted)

    @property
    def is_unharmed(self) -> bool:
        start = self.ship.start
        return self.state._replace(seconds=0, speed=start.speed, burn_points=start.burn_points) == start

    def added_to(self, condition: Condition) -> Condition:
        """With the fuel that it spent and the damage that it took."""
        worn = condition.plus(self.ship.wear(self.state))
        return worn.wrecked(self.ship.design) if self.ship.is_wreck(self.state) else worn

    def skill(self, check: SkillCheck, step: str = "") -> Skill:
        self._ask(check, step)
        faces = self.dice.throw(skill_dice(check.level), 6, check.skill)
        result = skill_result(check.level, faces)
        is_fumble, total = result == FUMBLE, result + check.modifier
        missed = max(int(is_fumble), check.threshold - total)
        verdict = "A fumble" if is_fumble else f"It fails by {missed}" if missed else "Success"
        self._note(f"Rolled {_spelt(faces)} for {total}. {verdict}.")
        return Skill(missed, is_fumble)

    def plot(self, check: PlotCheck, step: str = "") -> Plot:
        self._ask(check, step)
        first = len(self.dice.thrown)
        total, jumps, mishap = roll_plot(self.cup, check.code.in_pips, check.difficulty, 0)
        missed = max(0, check.difficulty - total)
        faces = self.dice.thrown[first : -2 if mishap else None]
        self._note(f"Rolled {_spelt(faces) or 'no dice'} for {total}{self._wild_die(faces)}.")
        if mishap:
            self.say(f"It misses by {missed} and jumps, but {hyperspace.mishap(mishap)} (2D {mishap}).")
        else:
            self.say("It jumps." if jumps else f"It misses by {missed}: no jump.")
        return Plot(jumps, missed, mishap)

    def _wild_die(self, faces: Sequence[int]) -> str:
        """Why the dice do not simply add up, or are more than the code has."""
        if not (self.cup.has_wild_die and faces):
            return ""
        if faces[0] == 6:
            return " (a wild 6 is rolled again)"
        return " (a wild 1 drops itself and the highest)" if faces[0] == 1 and self.cup.drops_highest else ""

    def roll(self, count: int, sides: int, purpose: str) -> int:
        total = self.dice.roll(count, sides, purpose, 0)
        self.say(f"{count}d{sides} for {_PURPOSES[purpose]}: {total}.")
        return total

    def say(self, text: str) -> None:
        self.legs[-1].lines[-1] += f" {text}"

    def _fly(self, leg: Leg) -> None:
        self.legs.append(RolledLeg(leg, self.state, self.state))
        try:
            PASSAGES[leg.kind](leg, self).fly()
        finally:
            self.legs[-1] = replace(self.legs[-1], after=self.state)

    def _ask(self, check: SkillCheck | PlotCheck, step: str) -> None:
        self._asking = f"{step}: {check}. " if step else f"{check}. "

    def _note(self, text: str) -> None:
        self.legs[-1].lines.append(self._asking + text)
        self._asking = ""


def _spelt(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))
