"""What is odd about a D6 design."""

from collections.abc import Iterator

from keelwright.dice import PIPS_PER_DIE
from keelwright.engine.display.common_warnings import blind_arcs, common_warnings, magazine
from keelwright.rules.d6.display.panels import firepower
from keelwright.rules.d6.model.codes import pips, written
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.weapon import Weapon

# One pilot is at −1D for each further gun that they fire.
_MOST_GUNS_FOR_ONE = 4


def warnings(design: D6Design) -> list[str]:
    return [
        *_ship(design),
        *(text for weapon in design.weapons for text in _weapon(weapon)),
        *common_warnings(design),
    ]


def _ship(design: D6Design) -> Iterator[str]:
    if not design.weapons:
        yield "It has no weapons, so it can only run."
    elif design.is_capital:
        yield from blind_arcs(lambda arc: firepower(design, arc, 0))
    if pips(design.hull) < PIPS_PER_DIE:
        yield "With less than 1D of hull, almost any hit will destroy it."
    if design.has_lone_pilot:
        if design.is_capital:
            yield "A lone pilot runs this capital ship, at −1D for each action after the first."
        guns = sum(bank.guns for weapon in design.weapons for bank in weapon.banks)
        if guns > _MOST_GUNS_FOR_ONE:
            yield f"A lone pilot needs an action for each of its {guns:,} guns. Fire-link them, or give it a crew."
    for key in ("hull", "shields", "maneuverability"):
        code = getattr(design, key)
        if not 0 <= code.pips < PIPS_PER_DIE:
            yield f"{design.spec(key).label} {code} is played as {written(pips(code))}: three pips make a die."


def _weapon(weapon: Weapon) -> Iterator[str]:
    yield from magazine(weapon.name, weapon.ammo, weapon.kind == "missile")
    if not weapon.range.long:
        yield f"{weapon.name} has no range."
    if not pips(weapon.damage):
        yield f"{weapon.name} does no damage."
    if weapon.fire_linked and weapon.count == 1:
        yield f"{weapon.name} is fire-linked, but has only one gun."
