"""Turning an encounter's goals and standing orders into a scenario."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from keelwright.engine.fight.mission import BY_TACTICS, ERRANDS, PLOTTINGS, PRIORITIES, Mission
from keelwright.engine.fight.scenario import GOALS, Objective, Scenario
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter, Side
from keelwright.engine.model.goal import Goal
from keelwright.engine.staging.deployment import Berth
from keelwright.engine.staging.roster import groups
from keelwright.errors import BadInput
from keelwright.voyage.hyperspace import MODERATE, rounds_to_plot
from keelwright.words import quoted


def brief(encounter: Encounter[Any, Any], berths: Sequence[Berth[Any]], rounds_a_minute: int) -> Scenario:
    """Raises BadInput for an encounter that can be stored, but not yet fought."""
    for index, side in enumerate(encounter.sides):
        if not side.ships:
            raise BadInput.at(("sides", index, "ships"), f"{quoted(side.name)} has no ships. Add at least one.")
    if len(encounter.alliances) < 2:
        raise BadInput.at(("sides",), "Every side is in the same alliance, so there is nobody to fight.")
    name, bearers = Counter(encounter.outcomes).most_common(1)[0]
    if bearers > 1:
        raise BadInput.at(("sides",), f"Two outcomes would both be called {quoted(name)}. Rename a side.")
    placements = [berth.placement for berth in groups(berths)]
    first_weapons = [0, *accumulate(len(placement.ship.weapon_systems) for placement in placements)]
    designs = [placement.design for placement in placements]
    missions = [_mission(encounter.sides[each.party], each, designs[each.group], rounds_a_minute) for each in berths]
    for place, (berth, mission) in enumerate(zip(berths, missions, strict=True)):
        mission.first_weapon = first_weapons[berth.group]
        mission.mass_shadows_destroy = encounter.options.mass_shadows_destroy
        if berth.carrier is not None:
            mission.carrier = berth.carrier
            missions[berth.carrier].craft.append(place)
    objectives = []
    for index, side in enumerate(encounter.sides):
        if side.goal.kind != "defeat":
            ships = _ships_at_stake(encounter, index, [berth for berth in berths if not berth.is_stowed])
            alliance = encounter.alliance_of(index)
            objectives.append(Objective(side.name, alliance, GOALS.index(side.goal.kind), ships, side.goal.rounds))
            for place in ships:
                _involve(missions[place], side.goal)
    vital: dict[int, list[int]] = defaultdict(list)
    for place, (berth, mission) in enumerate(zip(berths, missions, strict=True)):
        if mission.is_vital:
            vital[berth.side].append(place)
        elif not mission.is_at_stake() and berth.placement.ship.weapon_systems:
            mission.escorts = vital[berth.side]
    return Scenario(len(encounter.alliances), encounter.max_rounds, missions, objectives)


def _involve(mission: Mission, goal: Goal) -> None:
    if goal.is_a_getaway:
        mission.errand = ERRANDS.index(goal.kind)
    if mission.is_key:
        mission.is_ward = True
        mission.is_vital |= goal.kind != "destroy"
        mission.is_protected |= goal.kind == "protect"


def _mission(side: Side[Any], berth: Berth[Any], design: Design, rounds_a_minute: int) -> Mission:
    placement, goal, drive = berth.placement, side.goal, design.hyperdrive
    mission = Mission()
    mission.is_key = placement.key_ship
    usual_priority = "key-ships" if goal.kind == "destroy" else "best-target"
    mission.priority = PRIORITIES.index(placement.priority or side.priority or usual_priority)
    break_off = side.break_off_of(placement)
    mission.breaks_off_at = BY_TACTICS if break_off is None else break_off / 100
    mission.holds_out = goal.kind == "hold-out"
    mission.arrives = placement.arrives
    mission.is_stowed = berth.is_stowed
    mission.launch_rate = design.hangar.rate
    mission.launches = berth.tactics not in ("hold", "passive")
    mission.is_armed = bool(design.weapon_systems or design.hangar.craft)
    mission.x, mission.y = goal.at.x, goal.at.y
    mission.distance = goal.within if goal.kind == "reach" else goal.distance

    plotting = goal.plotting if goal.kind == "jump" else "plotted"
    has_main = drive.drive_class is not None and not design.condition.hyperdrive_out
    mission.has_hyperdrive = has_main or (drive.backup is not None and not design.condition.backup_out)
    mission.has_navigator = drive.nav_computer or drive.astromech
    mission.astrogation = drive.astrogation.in_pips
    mission.plot_rounds = [rounds_to_plot(each, rounds_a_minute) for each in PLOTTINGS]
    mission.plot_difficulty = goal.difficulty if goal.kind == "jump" else MODERATE
    mission.plotting = PLOTTINGS.index(plotting)
    return mission


def _ships_at_stake(encounter: Encounter[Any, Any], index: int, berths: Sequence[Berth[Any]]) -> list[int]:
    """The key ships. With none marked, a goal to hold out or get away is about all of the side's ships."""
    side, alliance = encounter.sides[index], encounter.alliance_of(index)
    kind = side.goal.kind

    def refuse(why: str) -> BadInput:
        return BadInput.at(("sides", index, "goal"), f"The goal of {quoted(side.name)} {why}")

    def keys_among(places: list[int]) -> list[int]:
        return [place for place in places if berths[place].placement.key_ship]

    if kind in ("destroy", "protect"):
        is_ours = kind == "protect"
        if keys := keys_among([place for place, berth in enumerate(berths) if (berth.side == alliance) == is_ours]):
            return keys
        raise refuse(f"needs a key ship. Mark {'one of its own ships' if is_ours else 'an enemy ship'} as one.")
    own = [place for place, berth in enumerate(berths) if berth.party == index]
    if kind == "hold-out" and side.goal.rounds > encounter.max_rounds:
        raise refuse(f"is to last {side.goal.rounds} rounds, but the round limit is {encounter.max_rounds}.")
    ships = keys_among(own) or own
    if kind == "hold-out" and (first := min(berths[place].placement.arrives for place in ships)) > side.goal.rounds:
        raise refuse(f"is to last {side.goal.rounds} rounds, but the ships to do it only arrive in round {first}.")
    if kind != "jump":
        return ships
    able = [place for place in ships if berths[place].placement.ship.hyperdrive.is_fitted]
    if not able or (keys_among(own) and able != ships):
        stranded = next(berths[place].name for place in ships if place not in able)
        raise refuse(
            f"is to jump, but {quoted(stranded)} has no hyperdrive. Give it a hyperdrive class, or change the goal."
        )
    return able
