"""A design as plain numbers, worked out once and shared by every fight.

A row of the firing table is a set of bits, one for each second, and so is a set of arcs.
"""

from typing import Final, final

from keelwright.rules.mdc.design import GUIDANCE_BONUS, Location, MdcDesign, Weapon
from keelwright.rules.mdc.timing import FiringRows

UNLIMITED: Final = 1 << 60

NO_ROLE: Final = 0
BRIDGE: Final = 1
ENGINES: Final = 2


def _bits(numbers: list[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


@final
class Armament:
    def __init__(self, weapon: Weapon, rows: FiringRows) -> None:
        self.name: str = weapon.name
        self.mounts: int = weapon.count
        self.banks: list[tuple[int, int]] = [(group.guns, _bits(list(group.faces))) for group in weapon.groups]
        self.points: int = weapon.points or 0
        self.row: int = _bits(list(rows.seconds(weapon.rate.shots)))
        self.early_row: int = _bits(list(rows.seconds(weapon.rate.shots - 1)))
        self.melees_per_shot: int = weapon.rate.melees
        self.range: float = weapon.range
        self.strike: int = weapon.strike
        self.ammo: int = UNLIMITED if weapon.ammo is None else weapon.ammo
        self.dice: int = weapon.damage.count
        self.sides: int = weapon.damage.sides
        self.times: int = weapon.damage.times
        self.plus: int = weapon.damage.plus
        self.damage_text: str = str(weapon.damage)
        self.mean_damage: float = weapon.damage.mean
        self.mount_firepower: float = weapon.mount_firepower
        self.is_missile: bool = weapon.is_missile
        self.per_shot: int = weapon.per_shot
        self.guidance: int = GUIDANCE_BONUS[weapon.guidance]
        self.speed: float = weapon.speed


@final
class Part:
    def __init__(self, location: Location) -> None:
        self.name: str = location.name
        self.count: int = location.count
        self.points: int = location.points
        self.role: int = {"bridge": BRIDGE, "engines": ENGINES}.get(location.role, NO_ROLE)


@final
class Blueprint:
    def __init__(self, design: MdcDesign, rows: FiringRows) -> None:
        self.hull: int = design.hull
        self.shield_pools: int = design.shields.pools
        self.shield_points: int = design.shields.points
        self.actions: int = design.combat_actions
        self.action_row: int = _bits(list(rows.seconds(design.combat_actions)))
        self.early_action_row: int = _bits(list(rows.seconds(design.combat_actions - 1)))
        self.initiative: int = design.initiative
        self.strike: int = design.strike
        self.dodge: int = design.dodge
        self.targeting: int = design.targeting
        self.ecm: int = design.ecm
        self.eccm: int = design.eccm
        self.top_speed: float = design.top_speed
        self.acceleration: float = design.acceleration
        self.armaments: list[Armament] = [Armament(weapon, rows) for weapon in design.weapons]
        self.parts: list[Part] = [Part(location) for location in design.locations]
        self.armed: bool = any(weapon.ammo != 0 and weapon.damage.mean > 0 for weapon in design.weapons)
