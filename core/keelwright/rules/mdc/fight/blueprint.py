"""A design as plain numbers, worked out once and shared by every fight.

A row of the firing table is a set of bits, one for each second, and so is a set of arcs.
"""

from typing import Final, final

from mypy_extensions import i64

from keelwright.rules.mdc.model.design import Location, MdcDesign
from keelwright.rules.mdc.model.timing import FiringRows
from keelwright.rules.mdc.model.weapon import GUIDANCE_BONUS, Weapon

UNLIMITED: Final = 1 << 60

NO_ROLE: Final = 0
BRIDGE: Final = 1
ENGINES: Final = 2


def _bits(numbers: list[i64]) -> i64:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


@final
class Armament:
    def __init__(self, weapon: Weapon, place: i64, rows: FiringRows) -> None:
        # Among the weapons of its design.
        self.place = place
        self.name: str = weapon.name
        self.mounts: i64 = weapon.count
        self.banks: list[tuple[i64, i64]] = [(group.guns, _bits(list(group.faces))) for group in weapon.groups]
        self.points: i64 = weapon.points or 0
        self.row: i64 = _bits(list(rows.seconds(weapon.rate.shots)))
        self.early_row: i64 = _bits(list(rows.seconds(weapon.rate.shots - 1)))
        self.melees_per_shot: i64 = weapon.rate.melees
        self.range: float = weapon.range
        self.strike: i64 = weapon.strike
        self.ammo: i64 = UNLIMITED if weapon.ammo is None else weapon.ammo
        self.dice: i64 = weapon.damage.count
        self.sides: i64 = weapon.damage.sides
        self.times: i64 = weapon.damage.times
        self.plus: i64 = weapon.damage.plus
        self.damage_text: str = str(weapon.damage)
        self.mean_damage: float = weapon.damage.mean
        self.mount_firepower: float = weapon.mount_firepower
        self.is_missile: bool = weapon.is_missile
        self.per_shot: i64 = weapon.per_shot
        self.guidance: i64 = GUIDANCE_BONUS[weapon.guidance]
        self.speed: float = weapon.speed


@final
class Part:
    def __init__(self, location: Location) -> None:
        self.name: str = location.name
        self.count: i64 = location.count
        self.points: i64 = location.points
        self.role: i64 = {"bridge": BRIDGE, "engines": ENGINES}.get(location.role, NO_ROLE)


@final
class Blueprint:
    def __init__(self, design: MdcDesign, rows: FiringRows) -> None:
        self.hull: i64 = design.hull
        self.shield_pools: i64 = design.shields.pools
        self.shield_points: i64 = design.shields.points
        self.actions: i64 = design.combat_actions
        self.action_row: i64 = _bits(list(rows.seconds(design.combat_actions)))
        self.early_action_row: i64 = _bits(list(rows.seconds(design.combat_actions - 1)))
        self.initiative: i64 = design.initiative
        self.strike: i64 = design.strike
        self.dodge: i64 = design.dodge
        # What the log calls those bonuses: an officer's go by the character's name.
        helm, guns = design.officers.helm, design.officers.guns
        self.initiative_reason: str = "bonus" if helm.initiative is None else helm.name or "helm"
        self.dodge_reason: str = "dodge" if helm.dodge is None else helm.name or "helm"
        self.strike_reason: str = "crew" if guns.strike is None else guns.name or "gunner"
        self.targeting: i64 = design.targeting
        self.ecm: i64 = design.ecm
        self.eccm: i64 = design.eccm
        self.top_speed: float = design.top_speed
        self.acceleration: float = design.acceleration if design.top_speed else 0.0
        self.armaments: list[Armament] = [Armament(each, place, rows) for place, each in enumerate(design.weapons)]
        self.parts: list[Part] = [Part(location) for location in design.locations]
        self.armed: bool = any(weapon.ammo != 0 and weapon.damage.mean > 0 for weapon in design.weapons)
        # As in a ship's plot, once a captain has worked them out.
        self.broadsides: list[float] = []
