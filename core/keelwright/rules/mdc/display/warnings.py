"""What is odd about an M.D.C. design."""

from collections.abc import Iterator

from keelwright.engine.display.common_warnings import blind_arcs, common_warnings, magazine
from keelwright.geometry import LEFT
from keelwright.rules.mdc.display.panels import firepower
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.weapon import Weapon
from keelwright.words import counted, figure

# Smaller craft are expected to point their guns by turning.
_TOO_BIG_FOR_A_BLIND_ARC = 3_000


def warnings(design: MdcDesign) -> list[str]:
    return [
        *_ship(design),
        *(text for weapon in design.weapons for text in _weapon(design, weapon)),
        *common_warnings(design),
    ]


def _ship(design: MdcDesign) -> Iterator[str]:
    if not design.weapons:
        yield "It has no weapons, so it can only run."
    elif design.hull >= _TOO_BIG_FOR_A_BLIND_ARC:
        yield from blind_arcs(lambda face: firepower(design, face, 0))
    if design.top_speed and not design.acceleration:
        yield "With no acceleration it cannot change its speed or course, evade or dodge."
    if design.acceleration and not design.top_speed:
        yield "With a top speed of 0 it cannot move, evade or dodge."
    if design.shields.pools and not design.shields.points:
        yield "Its shields have no points."
    if design.eccm and not any(weapon.is_missile for weapon in design.weapons):
        yield "ECCM helps only missiles, and it has none."
    for location in design.locations:
        if location.points > design.hull:
            yield f"{location.name} has more M.D.C. than the main body."


def _weapon(design: MdcDesign, weapon: Weapon) -> Iterator[str]:
    full_shot = weapon.count * weapon.per_shot
    yield from magazine(weapon.name, weapon.ammo, weapon.is_missile)
    if weapon.ammo and weapon.ammo < full_shot:
        yield f"{weapon.name} needs {counted(full_shot, 'round')} for one full shot, and carries {figure(weapon.ammo)}."
    if not weapon.range:
        yield f"{weapon.name} has no range."
    if not weapon.damage.mean:
        yield f"{weapon.name} does no damage."
    if weapon.is_missile and weapon.speed <= design.top_speed:
        yield f"The ship can outrun the missiles of its own {weapon.name}."
    if any(min(group.faces) > LEFT for group in weapon.groups):
        yield f"Mounts of {weapon.name} on the top or bottom bear only after the ship rolls."
