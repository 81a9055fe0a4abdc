"""A design as plain numbers, worked out once and shared by every fight."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.arcs import GunGroup
from keelwright.geometry import SLACK
from keelwright.rules.d6.fight.tables import DIE, LONG, MEDIUM, POINT_BLANK, SHORT
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.terms import arcs_name
from keelwright.rules.d6.model.weapon import MOST_SHOTS, Weapon

GUN: Final = 0
ION: Final = 1
MISSILE: Final = 2
TRACTOR: Final = 3

# Die codes grow far more slowly than ships do: so many pips of hull or scale count as twice the ship.
TWICE_THE_BULK: Final = 2 * DIE

UNLIMITED: Final = 1 << 60
SHOTS_AT_MOST: Final[i64] = MOST_SHOTS


@final
class Battery:
    """The guns of one weapon system that cover the same arcs."""

    def __init__(self, design: D6Design, weapon: Weapon, group: GunGroup, system: i64, number: i64) -> None:
        self.system = system
        self.number = number
        self.name: str = weapon.name
        self.kind: i64 = {"gun": GUN, "ion": ION, "missile": MISSILE, "tractor": TRACTOR}[weapon.kind]
        self.guns: i64 = group.guns
        # One bit for each arc.
        self.arcs: i64 = sum(1 << face for face in group.faces)
        self.arcs_name: str = arcs_name(group)
        self.scale: i64 = SCALE_DICE[design.scale_of(weapon)] * DIE
        self.fire_control: i64 = pips(weapon.fire_control)
        self.damage: i64 = pips(weapon.damage)
        # By range band.
        self.damages: list[i64] = [self.damage, *[pips(code) for code in weapon.damages]]
        self.varies_with_range: bool = len(set(self.damages)) > 1
        self.rate: i64 = weapon.rate or SHOTS_AT_MOST
        self.point_blank: float = weapon.range.point_blank - SLACK
        self.short: float = weapon.range.short + SLACK
        self.medium: float = weapon.range.medium + SLACK
        self.long: float = weapon.range.long + SLACK

    def bears_on(self, arc: i64) -> bool:
        return (self.arcs >> arc) & 1 != 0

    def band(self, distance: float) -> i64:
        if distance > self.short:
            return LONG if distance > self.medium else MEDIUM
        return POINT_BLANK if distance < self.point_blank else SHORT


@final
class Blueprint:
    def __init__(self, design: D6Design, number: i64) -> None:
        # Its place among the encounter's designs.
        self.number = number
        self.scale: i64 = SCALE_DICE[design.scale] * DIE
        self.hull: i64 = pips(design.hull)
        self.bulk: float = 2.0 ** ((pips(design.hull) + SCALE_DICE[design.scale] * DIE) / TWICE_THE_BULK)
        self.shields: i64 = pips(design.shields)
        self.maneuverability: i64 = pips(design.maneuverability)
        self.space: i64 = design.whole_space
        self.piloting: i64 = pips(design.crew.piloting)
        self.gunnery: i64 = pips(design.crew.gunnery)
        self.shields_skill: i64 = pips(design.crew.shields)
        self.perception: i64 = pips(design.crew.perception)
        self.lone_pilot: bool = design.has_lone_pilot
        self.has_hyperdrive: bool = design.hyperdrive.is_fitted
        self.ammo: list[i64] = [UNLIMITED if weapon.ammo is None else weapon.ammo for weapon in design.weapons]
        self.armed: bool = any(weapon.ammo != 0 for weapon in design.weapons)
        self.batteries: list[Battery] = []
        for system, weapon in enumerate(design.weapons):
            for group in weapon.banks:
                self.batteries.append(Battery(design, weapon, group, system, len(self.batteries)))
