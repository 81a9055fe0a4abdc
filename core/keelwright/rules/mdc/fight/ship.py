"""Ships and missile volleys as they stand in a fight."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, Body, Combatant
from keelwright.geometry import BOTTOM, FRONT, LEFT, REAR, RIGHT, SLACK, TOP, arc_of, facing_of, length
from keelwright.rules.mdc.fight.blueprint import BRIDGE, ENGINES, NO_ROLE, Armament, Blueprint
from keelwright.rules.mdc.fight.sections import Bank, Section, System

BRIDGE_LOST: Final = -2


@final
class Ship(Combatant):
    def __init__(self, name: str, side: i64, x: float, y: float, blueprint: Blueprint, captain: i64) -> None:
        super().__init__(name, side, x, y)
        self.blueprint = blueprint
        self.captain = captain
        # Its place in this melee's order of initiative.
        self.turn: i64 = 0
        self.hull = blueprint.hull
        self.shields = [blueprint.shield_points] * blueprint.shield_pools
        self.shields_left = blueprint.shield_points * blueprint.shield_pools
        self.last_struck: i64 = FRONT
        self.systems = [System(armament) for armament in blueprint.armaments]
        self.locations = [Section(part.name, part.count, part.points, part.role) for part in blueprint.parts]
        self.bridge_penalty: i64 = 0
        self.acceleration = blueprint.acceleration
        # The GM's modifiers: to its strikes, to strikes against it, to its dodges and to its initiative.
        self.gm_strike: i64 = 0
        self.gm_to_be_struck: i64 = 0
        self.gm_dodge: i64 = 0
        self.gm_initiative: i64 = 0

        # The unit vector of its facing, and its roll in quarter turns to starboard.
        self.bow_x = 0.0
        self.bow_y = 1.0
        self.roll: i64 = 0
        # Miles per melee, and the change in that each melee.
        self.velocity_x = 0.0
        self.velocity_y = 0.0
        self.thrust_x = 0.0
        self.thrust_y = 0.0
        self.withdrawing = False

        # Sets of seconds in this melee: when some gun may come up, when an action falls, and which went on dodges.
        self.gun_seconds: i64 = 0
        self.actions: i64 = 0
        self.forfeit: i64 = 0
        self.may_act_early = False
        self.has_borrowed = False
        # Guns slower than once a melee: their bank, how many, and the melee in which they are ready.
        self.recharging: list[tuple[Bank, i64, i64]] = []

        self.evades_until: i64 = 0
        self.ecm_on = False
        self.target: Ship | None = None
        self.inbound: list[Salvo] = []

        # Mean damage a melee from all that still works, and how far the farthest of it reaches.
        self.firepower = 0.0
        self.missile_firepower = 0.0
        self.reach = 0.0
        self.gun_reach = 0.0
        # The firepower of the ships whose target this is.
        self.hunted = 0.0
        self.plot = Plot()
        self.lookout: Lookout | None = None
        self.take_stock()
        self.starting_firepower = self.firepower

    def is_leaving(self) -> bool:
        return self.withdrawing

    def bulk(self) -> float:
        return as_float(self.blueprint.hull)

    def hull_share(self) -> float:
        return max(0.0, as_float(self.hull) / as_float(self.blueprint.hull))

    def shield_share(self) -> float:
        full = self.blueprint.shield_points * self.blueprint.shield_pools
        return min(1.0, as_float(self.shields_left) / as_float(full)) if full > 0 else 0.0

    def facing_degrees(self) -> float:
        return facing_of(self.bow_x, self.bow_y)

    def set_shields(self, points: list[i64]) -> None:
        self.shields = points.copy()
        self.shields_left = 0
        for each in points:
            self.shields_left += each

    def set_velocity(self, x: float, y: float) -> None:
        """No faster than its top speed."""
        top_speed = self.blueprint.top_speed
        if x * x + y * y > top_speed * top_speed:
            scale = top_speed / length(x, y)
            x *= scale
            y *= scale
        self.velocity_x = x
        self.velocity_y = y

    def take_stock(self) -> None:
        """After a section was lost or a magazine ran dry."""
        firepower = missile_firepower = reach = gun_reach = 0.0
        for system in self.systems:
            power = system.firepower()
            if power > 0.0:
                firepower += power
                reach = max(reach, system.armament.range)
                if system.armament.is_missile:
                    missile_firepower += power
                else:
                    gun_reach = max(gun_reach, system.armament.range)
        if self.target is not None:
            self.target.hunted += firepower - self.firepower
        self.firepower = firepower
        self.missile_firepower = missile_firepower
        self.reach = reach
        self.gun_reach = gun_reach
        self.plot.is_stale = True
        self.plot.broadsides = None

    def track(self, target: Ship | None) -> None:
        if self.target is not None:
            self.target.hunted -= self.firepower
        if target is not None:
            target.hunted += self.firepower
        self.target = target

    def live_target(self) -> Ship | None:
        target = self.target
        return target if target is not None and target.fate == PRESENT else None

    def has_lost(self, role: i64) -> bool:
        lost = False
        for location in self.locations:
            if location.role == role:
                if location.working > 0:
                    return False
                lost = True
        return lost

    def lose(self, section: Section, face: i64) -> None:
        section.knock_out_one(face)
        if section.role == NO_ROLE:
            self.take_stock()
        else:
            self.check_locations()
        self.plot.weak_spot_known = False

    def check_locations(self) -> None:
        """After a location was lost or restored."""
        self.bridge_penalty = BRIDGE_LOST if self.has_lost(BRIDGE) else 0
        self.acceleration = self.blueprint.acceleration
        if self.has_lost(ENGINES):
            self.acceleration = self.thrust_x = self.thrust_y = 0.0
            self.evades_until = 0

    def can_maneuver(self) -> bool:
        """Evasive maneuvers and dodges are the engines' work."""
        return self.acceleration > 0.0

    def has_section(self, section: Section) -> bool:
        return section in self.systems or section in self.locations

    def distance_to(self, other: Body) -> float:
        return length(other.x - self.x, other.y - self.y)

    def reaches(self, other: Body, distance: float) -> bool:
        return self.distance_squared_to(other) <= (distance + SLACK) * (distance + SLACK)

    def face_toward(self, other: Body) -> i64:
        return self.face_in(arc_of(self.bow_x, self.bow_y, other.x - self.x, other.y - self.y))

    def face_in(self, arc: i64) -> i64:
        """Which of the ship's six faces lies in an arc of the map. A roll to starboard puts the top on the right."""
        if self.roll == 0 or arc == FRONT or arc == REAR:  # noqa: SIM109 (a tuple would be built on each call)
            return arc
        quarter = (self.roll + (0 if arc == RIGHT else 2)) % 4
        if quarter % 2 == 0:
            return RIGHT if quarter == 0 else LEFT
        return TOP if quarter == 1 else BOTTOM

    def shield_on(self, face: i64) -> i64:
        if self.blueprint.shield_pools > 1:
            return self.shields[face]
        return self.shields_left

    def absorb(self, damage: i64, face: i64) -> i64:
        """Take what it can on the shield, and say how much that is."""
        self.last_struck = face
        shield = self.shield_on(face)
        absorbed = min(damage, shield)
        if absorbed > 0:
            self.shields_left -= absorbed
            if self.blueprint.shield_pools > 1:
                self.shields[face] = shield - absorbed
            else:
                self.shields[0] = self.shields_left
        return absorbed


@final
class Salvo(Body):
    """A volley of missiles in flight, at a ship or at another volley."""

    def __init__(self, owner: Ship, armament: Armament, missiles: i64, target: Body) -> None:
        super().__init__(armament.name, owner.side, owner.x, owner.y)
        self.owner = owner
        self.armament = armament
        self.missiles = missiles
        self.target = target
        self.flown = 0.0
        self.is_countered = False

    def mean_damage(self) -> float:
        return self.armament.mean_damage * as_float(self.missiles)


@final
class Lookout:
    """Where a ship's enemies were when they were last looked over for a witness. Captains never read it."""

    def __init__(self) -> None:
        self.clock: i64 = 0
        self.nearest: Ship | None = None
        # Miles to the nearest of all, and to the nearest in each arc.
        self.gap = 0.0
        self.gaps: list[float] = []
        self.fastest = 0.0


@final
class Plot:
    """What a ship's captain has worked out. It is fight state, so that a fight can resume with any captain."""

    def __init__(self) -> None:
        self.surveyed_in: i64 = 0
        self.contacts: list[Ship] = []
        self.quarry: Ship | None = None
        # For `hold`: the nearest enemy, and the clock when that was found.
        self.nearest: Ship | None = None
        self.nearest_at: i64 = 0
        # The key ship that it escorts.
        self.ward: Ship | None = None
        # Damage a melee to expect from guns and from missiles, and the firepower of the worst single enemy.
        self.gun_danger = 0.0
        self.missile_danger = 0.0
        self.worst_danger = 0.0
        self.is_stale = True
        # For each system, the most that one face can fire at that system's range.
        self.broadsides: list[float] | None = None
        self.best_range = 0.0
        # The range to expect over the coming melee.
        self.coming_range = 0.0
        self.best_face: i64 = FRONT
        self.steers_at: i64 = 0
        self.needs_next_action = False
        # As its enemies see it: the section most worth a called shot, and damage now being assigned to it.
        self.weak_spot: Section | None = None
        self.weak_spot_known = False
        self.pledged = 0.0
