"""A design as plain numbers, worked out once and shared by every fight. A set of arcs or of bands is a set of bits."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d20.fight.tables import SPEED_NAMES, repair_dc
from keelwright.rules.d20.model import stations
from keelwright.rules.d20.model.condition import weapon_arc, weapon_names
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.totals import Terms
from keelwright.rules.d20.model.weapon import GunSets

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

    def __init__(self, design: D20Design, system: int, guns: GunSets, lost: int, number: i64) -> None:
        weapon = design.weapons[system]
        self.number = number
        self.system: i64 = system
        self.name: str = weapon.name
        self.fitted: i64 = guns.sets
        self.attacks: i64 = guns.sets - lost
        self.arc_name: str = weapon_arc(weapon, guns)
        self.arcs: i64 = sum([1 << face for face in guns.faces])
        self.bands: i64 = sum([1 << band for band, modifier in enumerate(weapon.bands) if modifier is not None])
        self.reach: i64 = weapon.reach
        self.range_modifiers: list[int] = [modifier or 0 for modifier in weapon.bands]
        self.bonus = Bonus(stations.attack_terms(design, weapon, guns))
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
        self.shield_check = Bonus(stations.shield_terms(design))
        self.repair = Bonus(stations.repair_terms(design))
        self.most_ion: i64 = stations.most_ion(design)
        self.defense = Bonus(design.defense_terms)
        self.initiative = Bonus(stations.initiative_terms(design))
        self.maneuver = Bonus(stations.maneuver_terms(design))
        self.ram = Bonus(stations.ram_terms(design))
        self.dodge: list[int] = stations.dodge_bonuses(design)
        self.top_speed: i64 = design.top_speed
        self.squares: list[int] = [design.squares_at(speed) for speed in range(len(SPEED_NAMES))]
        self.attacks: i64 = design.attacks
        self.reach: i64 = max([weapon.reach for weapon in design.weapons], default=0)
        self.gun_reach: i64 = max([weapon.reach for weapon in design.weapons if not weapon.is_missile], default=-1)
        self.ammo: list[int] = [UNLIMITED if weapon.ammo is None else weapon.ammo for weapon in design.weapons]
        self.weapon_names: list[str] = weapon_names(design)

        # How it starts a fight.
        condition = design.condition
        self.hull_left: i64 = condition.hull_left(design)
        self.shields_left: i64 = condition.shields_left(design)
        self.ion: i64 = stations.starting_ion(design)
        self.is_ionized: bool = repair_dc(self.ion) > 0
        self.ammo_left: list[int] = [UNLIMITED if left is None else left for left in condition.ammo_left(design)]
        self.rounds: i64 = sum([max(0, left) for left in self.ammo_left])
        self.banks: list[Bank] = []
        lost_by_system = condition.mounts_lost(design)
        for system, weapon in enumerate(design.weapons):
            if weapon.ammo != 0:
                for guns, lost in zip(weapon.gun_sets(), lost_by_system[system], strict=True):
                    self.banks.append(Bank(design, system, guns, lost, len(self.banks)))
        self.has_point_defense: bool = any(bank.is_point_defense for bank in self.banks)
        loaded = [bank for bank in self.banks if self.ammo_left[bank.system] != 0]
        self.firepower: float = sum([bank.mean_damage * as_float(bank.attacks) for bank in loaded], 0.0)
