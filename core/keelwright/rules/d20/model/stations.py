"""A ship's totals with its officers at their stations. The engine and the sheet both read them here."""

from keelwright import limits
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.totals import Terms
from keelwright.rules.d20.model.weapon import GunSets, Weapon

_BEST_ROLL = 20


def maneuver_terms(design: D20Design) -> Terms:
    return _manned(design.maneuver_terms, design.skill, design.officers.helm.pilot, "pilot")


def initiative_terms(design: D20Design) -> Terms:
    return _manned(design.initiative_terms, design.skill, design.officers.helm.initiative, "pilot")


def ram_terms(design: D20Design) -> Terms:
    return _manned(design.ram_terms, tables.CREW_ATTACK[design.crew_quality], design.officers.helm.attack, "pilot")


def attack_terms(design: D20Design, weapon: Weapon, guns: GunSets) -> Terms:
    terms, crew = design.attack_terms(weapon, guns.guns_each), tables.CREW_ATTACK[design.crew_quality]
    if weapon.is_missile:
        return terms
    if design.pilot_fires(weapon, guns.faces):
        return _manned(terms, crew, design.officers.helm.attack, "pilot")
    return _manned(terms, crew, design.officers.guns.attack, "gunner")


def each_attack(design: D20Design, weapon: Weapon) -> list[Terms]:
    """One for each different bonus, the best first: a battery that is short of guns has a lesser one."""
    every = (attack_terms(design, weapon, guns) for guns in weapon.gun_sets())
    by_total = {sum(terms.values()): terms for terms in every}
    return [by_total[total] for total in sorted(by_total, reverse=True)]


def shield_terms(design: D20Design) -> Terms:
    return _manned({"crew": design.skill}, design.skill, design.officers.shields.shields, "engineer")


def repair_terms(design: D20Design) -> Terms:
    return _manned({"crew": design.skill}, design.skill, design.officers.shields.repair, "engineer")


def ranks(design: D20Design) -> int:
    own = design.officers.helm.ranks
    return design.ranks if own is None else own


def dodge_bonuses(design: D20Design) -> list[int]:
    """By stance."""
    return tables.VETERAN_DODGE if ranks(design) >= tables.VETERAN_RANKS else tables.STANCE_DODGE


def most_ion(design: D20Design) -> int:
    """The highest ion total that those aboard could repair."""
    best = _BEST_ROLL + sum(repair_terms(design).values())
    return next((least - 1 for least, dc in tables.ION_REPAIR if dc > best), limits.POINTS**2)


def starting_ion(design: D20Design) -> int:
    """No ship starts past repair."""
    return min(design.condition.ion, most_ion(design))


def _manned(terms: Terms, crew: int, own: int | None, who: str) -> Terms:
    """A printed total has the crew's bonus in it, so the officer adds only the difference."""
    if own is None:
        return terms
    if "crew" not in terms:
        return terms | {f"{who} for crew": own - crew}
    return dict((who, own) if reason == "crew" else (reason, value) for reason, value in terms.items())
