"""What is odd about a d20 design."""

from collections.abc import Iterator

from keelwright.engine.display.common_warnings import blind_arcs, common_warnings, magazine
from keelwright.geometry import LEFT
from keelwright.rules.d20.display.panels import best_firepower
from keelwright.rules.d20.fight.tables import BATTERY_GUNS
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.weapon import Weapon
from keelwright.words import counted, figure


def warnings(design: D20Design) -> list[str]:
    return [
        *_ship(design),
        *(text for weapon in design.weapons for text in _weapon(weapon)),
        *common_warnings(design),
    ]


def _ship(design: D20Design) -> Iterator[str]:
    if not design.weapons:
        yield "It has no weapons, so it can only run or ram."
    elif design.plays_as == "capital" or not design.max_speed:
        yield from blind_arcs(lambda face: best_firepower(design, face))
    worked_out = design.model_copy(update={"defense": None, "initiative": None, "maneuver": None})
    for label, printed, terms in (
        ("Defense", design.defense, worked_out.defense_terms),
        ("initiative", design.initiative, worked_out.initiative_terms),
        ("maneuver", design.maneuver, worked_out.maneuver_terms),
    ):
        if printed not in (None, total := sum(terms.values())):
            yield f"The printed {label} is used, but its parts add up to {figure(total)}."


def _weapon(weapon: Weapon) -> Iterator[str]:
    attacks = sum(each.sets for each in weapon.gun_sets())
    yield from magazine(weapon.name, weapon.ammo, weapon.is_missile)
    if weapon.ammo and weapon.ammo < attacks:
        yield f"{weapon.name} makes {counted(attacks, 'attack')} a round, and has ammunition for {figure(weapon.ammo)}."
    if not weapon.reach:
        yield f"{weapon.name} cannot fire at any range."
    if not weapon.damage.mean:
        yield f"{weapon.name} does no damage."
    if not weapon.is_missile and weapon.mount != "single":
        if all(each.guns_each == 1 for each in weapon.gun_sets()):
            yield f"{weapon.name} has only one gun to a set, so its mount makes no difference."
        elif weapon.mount == "battery" and (weapon.set_size or 0) > BATTERY_GUNS:
            yield f"A battery has at most {BATTERY_GUNS} guns, so {weapon.name} fires in batteries of {BATTERY_GUNS}."
    if any(min(group.faces) > LEFT for group in weapon.groups):
        yield f"The grid is flat, so mounts of {weapon.name} on the top or bottom never bear."
