"""What every fight has: ships on sides, rounds and an outcome. This module is compiled.

Each game keeps time in its own way, so a rule set's subclass owns its turn order and its state.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.die_codes import DiceCup
from keelwright.engine.fight.mission import ESCAPE, JUMP, NO_MISSION, REACH
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.witness import Witness
from keelwright.engine.log import Log
from keelwright.geometry import SLACK

if TYPE_CHECKING:
    from keelwright.engine.fight.scenario import Scenario

PRESENT: Final = 0
DISABLED: Final = 1
DESTROYED: Final = 2
ESCAPED: Final = 3
AWAITED: Final = 4
# In a hangar, or in the GM's reserve. Unlike a reinforcement, it does not keep its side in the fight.
STOWED: Final = 5
FATE_NAMES: Final = ("present", "disabled", "destroyed", "escaped", "awaited", "stowed")

UNSETTLED: Final = -1


class IllegalOrder(Exception):
    """A captain ordered what the rules do not allow. The argument names the rule."""


class Body:
    """Anything on the map that can be shot at."""

    def __init__(self, name: str, side: i64, x: float, y: float) -> None:
        self.name = name
        self.side = side
        self.x = x
        self.y = y
        self.fate: i64 = PRESENT

    def distance_squared_to(self, other: Body) -> float:
        x, y = other.x - self.x, other.y - self.y
        return x * x + y * y


class Combatant(Body):
    def __init__(self, name: str, side: i64, x: float, y: float) -> None:
        super().__init__(name, side, x, y)
        self.initiative: i64 = 0
        self.mission = NO_MISSION
        # While it runs an errand: where it is making for, and where it began the round.
        self.bound_x = 0.0
        self.bound_y = 0.0
        self.from_x = 0.0
        self.from_y = 0.0
        self.has_arrived = False
        # Below zero until it starts to plot a jump.
        self.rounds_plotted: i64 = -1
        # At the table, the GM may choose these in place of the mission's.
        self.own_plotting: i64 = -1
        self.own_plot_difficulty: i64 = -1

    def is_running(self) -> bool:
        """Its captain makes for `bound_x`, `bound_y` with all speed, fighting as it goes, and never withdraws."""
        return self.mission.errand == REACH or self.mission.errand == ESCAPE

    def must_break_off(self, by_tactics: float) -> bool:
        """`by_tactics` is the share of its hull at which it would, if the encounter sets none."""
        share = by_tactics if self.mission.breaks_off_at < 0.0 else self.mission.breaks_off_at
        return share > 0.0 and self.hull_share() <= share + SLACK

    def is_leaving(self) -> bool:
        """It has broken off, and means to leave the fight."""
        raise NotImplementedError

    def bulk(self) -> float:
        """Its whole hull, above zero, in any unit that weighs it against other ships of its game."""
        raise NotImplementedError

    def hull_share(self) -> float:
        """How much of its hull is left, from 0 to 1."""
        raise NotImplementedError

    def shield_share(self) -> float:
        """How much of its shields is left, from 0 to 1. With none fitted, 0."""
        raise NotImplementedError

    def facing_degrees(self) -> float:
        raise NotImplementedError

    def plotting(self) -> i64:
        return self.mission.plotting if self.own_plotting < 0 else self.own_plotting

    def plot_difficulty(self) -> i64:
        return self.mission.plot_difficulty if self.own_plot_difficulty < 0 else self.own_plot_difficulty

    def rounds_to_plot(self) -> i64:
        return self.mission.plot_rounds[self.plotting()]

    def jump_hindrances(self) -> list[tuple[str, int]]:
        """What its own game adds to the difficulty of a jump, each with its reason."""
        return []


@mypyc_attr(allow_interpreted_subclasses=True)
class DeckOfficer:
    """Decides which craft to launch."""

    def to_launch(self, fight: Fight, carrier: Combatant, aboard: list[Combatant]) -> list[Combatant]:
        """Asked as each round opens. This one sends out armed craft in hangar order, and strands none."""
        mission = carrier.mission
        if not mission.launches or carrier.is_leaving():
            return []
        is_jumping = mission.errand == JUMP or carrier.rounds_plotted >= 0
        fit = [craft for craft in aboard if craft.mission.is_armed and (craft.mission.has_hyperdrive or not is_jumping)]
        return fit[: mission.launch_rate]


DECK_OFFICER: Final = DeckOfficer()


class Fight:
    def __init__(self, scenario: Scenario, roller: Roller, log: Log | None) -> None:
        self.scenario = scenario
        self.roller = roller
        self.log = log
        self.witness: Witness | None = None
        self.deck_officer = DECK_OFFICER
        self.round: i64 = 0
        self.roster: list[Combatant] = []
        # Ships that have yet to arrive count, so there may be a side left and no enemy present.
        self.ships_left = [0] * scenario.sides
        self.sides_left: i64 = 0
        self.has_plotters = False
        # The outcome, once a goal has settled it.
        self.decision: i64 = UNSETTLED
        # Places among the scenario's objectives. With three sides, a fight goes on after one has failed.
        self.failed_goals: list[int] = []
        # Attack rolls made, and those that struck.
        self.volleys: i64 = 0
        self.hits: i64 = 0

    def enlist(self, ship: Combatant) -> None:
        """In the order of the berths. One that is AWAITED or STOWED is not on the map until `bring_on`."""
        ship.mission = self.scenario.missions[len(self.roster)]
        self.roster.append(ship)
        if ship.mission.is_stowed:
            ship.fate = STOWED
            return
        if ship.mission.arrives > 1:
            ship.fate = AWAITED
        self._count(ship.side, 1)

    def put(self, ship: Combatant, x: float, y: float, facing: float) -> None:
        """Move a ship outside the rules, whether or not it is on the map yet."""
        raise NotImplementedError

    def bring_on(self, ship: Combatant) -> None:
        """A reinforcement or a launched craft appears just before `play_round`. The GM may bring one in at any time."""
        if ship.fate != AWAITED:
            self._count(ship.side, 1)
        elif self.log is not None:
            self.log.add("arrives", ship=ship.name)
        ship.fate = PRESENT

    def can_launch(self, carrier: Combatant) -> bool:
        return True

    def launch(self, craft: Combatant, carrier: Combatant, number: i64) -> None:
        """Bring it on beside its carrier, moving as that does. `number` counts this round's launches from 0."""
        raise NotImplementedError

    def retire(self, ship: Combatant, fate: i64) -> None:
        """Take a ship out of the fight, or make a disabled one a wreck."""
        if ship.fate == PRESENT or ship.fate == AWAITED:
            self._count(ship.side, -1)
        ship.fate = fate
        if self.log is not None:
            self.log.add(FATE_NAMES[fate], ship=ship.name)

    def _count(self, side: i64, change: i64) -> None:
        if self.ships_left[side] == 0 or self.ships_left[side] + change == 0:
            self.sides_left += change
        self.ships_left[side] += change

    def use_roller(self, roller: Roller) -> None:
        self.roller = roller

    def modifier(self, value: i64, reason: str) -> i64:
        """Every modifier passes through here with its reason, which is kept only when a log is."""
        if self.log is not None and value != 0:
            self.log.modifier(reason, value)
        return value

    def play(self) -> i64:
        if self.witness is not None:
            self.witness.round_over(self)
        while self.goes_on():
            self.next_round()
        return self.outcome()

    def goes_on(self) -> bool:
        return self.round < self.scenario.max_rounds and self.decision == UNSETTLED and not self.is_over()

    def next_round(self) -> None:
        self.round += 1
        self.roller.begin_round(self.round)
        if self.log is not None:
            self.log.round = self.round
        self.scenario.open_round(self)
        self.play_round()
        self.scenario.close_round(self)
        if self.witness is not None:
            self.witness.round_over(self)

    def play_round(self) -> None:
        raise NotImplementedError

    def roll_initiative(self, ship: Combatant) -> i64:
        raise NotImplementedError

    def is_over(self) -> bool:
        return self.sides_left <= 1

    def missiles(self) -> list[Body]:
        """Those in flight on the map."""
        return []

    def can_jump(self, ship: Combatant) -> bool:
        """Whether its drive works and nothing holds it."""
        return True

    def dice_cup(self) -> DiceCup:
        return DiceCup(self.roller, True, True)

    def dismiss(self) -> None:
        """Called when a fight is done with. Ships that stop pointing at each other are freed at once."""

    def fate_of(self, ship: Combatant) -> i64:
        """A craft that was never launched shares the fate of a carrier that is out of the fight."""
        if ship.fate != STOWED or ship.mission.carrier < 0:
            return ship.fate
        fate = self.fate_of(self.roster[ship.mission.carrier])
        return STOWED if fate == PRESENT else fate

    def outcome(self) -> i64:
        """The winning side's number. The next number after the sides is a draw, and the one after it undecided."""
        sides = len(self.ships_left)
        if self.decision != UNSETTLED:
            return self.decision
        if self.sides_left > 1:
            return sides + 1
        for side in range(sides):
            if self.ships_left[side] > 0:
                return side
        return sides


@mypyc_attr(allow_interpreted_subclasses=True)
class Stage:
    """An encounter worked out once, from which any number of fights can start."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def fight(self, roller: Roller, log: Log | None) -> Fight:
        raise NotImplementedError


def build() -> str:
    return "interpreted" if __file__.endswith(".py") else "compiled"
