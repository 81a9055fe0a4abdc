"""What its side's goal means for each ship."""

from typing import Final, final

from keelwright.engine.deployment import Berth
from keelwright.engine.mission import FIGHT
from keelwright.engine.scenario import DESTROY, PROTECT, Scenario
from keelwright.rules.d20.encounter import D20Encounter, D20Placement


@final
class Duty:
    """The same in every fight."""

    def __init__(self) -> None:
        # The fight turns on it: it wins by getting away, or it is a key ship of its side's goal.
        self.is_at_stake = False
        self.is_protected = False
        self.holds_out = False
        # The key ships that it escorts, as places in the roster.
        self.wards: list[int] = []


NO_DUTY: Final = Duty()


def duties(encounter: D20Encounter, berths: list[Berth[D20Placement]], scenario: Scenario) -> list[Duty]:
    found = [Duty() for _berth in berths]
    wards: list[list[int]] = [[] for _side in range(scenario.sides)]
    for objective in scenario.objectives:
        for place in objective.ships:
            if objective.goal != DESTROY and scenario.missions[place].is_key:
                wards[objective.side].append(place)
                found[place].is_at_stake = True
                found[place].is_protected |= objective.goal == PROTECT
    for berth, mission, duty in zip(berths, scenario.missions, found, strict=True):
        duty.is_at_stake |= mission.errand != FIGHT
        duty.holds_out = encounter.sides[berth.party].goal.kind == "hold-out"
        if not duty.is_at_stake and berth.placement.ship.weapons:
            duty.wards = wards[berth.side]
    return found
