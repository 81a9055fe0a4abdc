"""A design as plain numbers, worked out once and shared by every fight. A set of arcs or of bands is a set of bits."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.rules.d20.design import D20Design, GunSets, Terms
from keelwright.rules.d20.fight.tables import SPEED_NAMES

UNLIMITED: Final = -1


@final
class Bonus:
    """A total that is fixed by the design, with its parts for the log."""

    def __init__(self, terms: Terms) -> None:
        self.total: i64 = sum(terms.values())
        self.terms: list[tuple[str, int]] = list(terms.items())


@final
class Bank:
    """Like weapons that cover the same arcs. Each of its `attacks` is a gun, a battery, a linked set or a launcher."""

    def __init__(self, design: D20Design, system: int, guns: GunSets, number: i64) -> None:
        weapon = design.weapons[system]
        self.number = number
        self.system: i64 = system
        self.name: str = weapon.name
        self.attacks: i64 = guns.sets
        self.arcs: i64 = sum([1 << face for face in guns.faces])
        self.bands: i64 = sum([1 << band for band, modifier in enumerate(weapon.bands) if modifier is not None])
        self.reach: i64 = weapon.reach
        self.range_modifiers: list[int] = [modifier or 0 for modifier in weapon.bands]
        self.bonus = Bonus(design.attack_terms(weapon, guns.guns_each))
        self.fire_control: i64 = max(0, weapon.fire_control)
        self.is_missile: bool = weapon.is_missile
        self.is_ion: bool = weapon.kind == "ion"
        self.is_point_defense: bool = weapon.is_point_defense
        self.is_limited: bool = weapon.ammo is not None
        self.pilot_fires: bool = design.pilot_fires(weapon, guns.faces)
        self.dice: i64 = weapon.damage.count
        self.sides: i64 = weapon.damage.sides
        self.times: i64 = weapon.damage.times
        self.plus: i64 = weapon.damage.plus
        self.damage_text: str = str(weapon.damage)
        self.mean_damage: float = weapon.damage.mean
        self.usual_damage: i64 = round(weapon.damage.mean)

    def bears(self, arc: i64, band: i64) -> bool:
        return (self.arcs >> arc) & (self.bands >> band) & 1 != 0


@final
class Blueprint:
    def __init__(self, design: D20Design, number: i64) -> None:
        # Its place among the encounter's designs.
        self.number = number
        self.size: i64 = design.size_rank
        self.is_capital: bool = design.plays_as == "capital"
        self.is_starfighter: bool = design.plays_as == "starfighter"
        self.hull: i64 = design.hull
        self.shields: i64 = design.shields
        self.dr: i64 = design.dr
        self.armor: i64 = design.armor
        self.skill: i64 = design.skill
        self.defense = Bonus(design.defense_terms)
        self.initiative = Bonus(design.initiative_terms)
        self.maneuver = Bonus(design.maneuver_terms)
        self.ram = Bonus(design.ram_terms)
        self.dodge: list[int] = design.dodge_bonuses
        self.top_speed: i64 = design.top_speed
        self.squares: list[int] = [design.squares_at(speed) for speed in range(len(SPEED_NAMES))]
        self.attacks: i64 = design.attacks
        self.reach: i64 = max([weapon.reach for weapon in design.weapons], default=0)
        self.gun_reach: i64 = max([weapon.reach for weapon in design.weapons if not weapon.is_missile], default=-1)
        self.ammo: list[int] = [UNLIMITED if weapon.ammo is None else weapon.ammo for weapon in design.weapons]
        self.rounds: i64 = sum([weapon.ammo or 0 for weapon in design.weapons])
        self.banks: list[Bank] = []
        for system, weapon in enumerate(design.weapons):
            if weapon.ammo != 0:
                for guns in weapon.gun_sets():
                    self.banks.append(Bank(design, system, guns, len(self.banks)))
        self.has_point_defense: bool = any(bank.is_point_defense for bank in self.banks)
        self.firepower: float = sum([bank.mean_damage * as_float(bank.attacks) for bank in self.banks], 0.0)
