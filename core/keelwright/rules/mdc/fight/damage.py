"""What a hit does: shields first, then the section called or the main body."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT, Body
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.blueprint import Armament
from keelwright.rules.mdc.fight.sections import Section
from keelwright.rules.mdc.fight.ship import Ship

DESTROYED_PAST_ONE_IN: Final = 5


def destroyed_at(full_hull: int) -> int:
    """Minus a fifth of the full main body."""
    return -full_hull // DESTROYED_PAST_ONE_IN


def inflict(
    battle: Battle,
    ship: Ship,
    source: Body,
    armament: Armament,
    struck: i64,
    natural: i64,
    target: Ship,
    called: Section | None,
) -> None:
    """One damage roll, times the guns or missiles that struck, on the face that is toward `source`."""
    each = armament.plus
    if armament.dice > 0:
        if battle.log is not None:
            battle.log.rolling = {"ship": ship.name, "armament": armament, "target": target}
        each = max(0, each + battle.roller.roll(armament.dice, armament.sides, "damage", source.side) * armament.times)
        if target.fate != PRESENT:
            # The GM took it out at that roll.
            return
    doubled = natural == 20 and battle.natural_20_doubles
    damage = each * struck * (2 if doubled else 1)

    face = target.face_toward(source)
    absorbed = target.absorb(damage, face)
    if called is not None and not called.can_be_called():
        # An earlier volley of the same attack has finished it.
        called = None
    if battle.witness is not None:
        standing = max(0, target.hull) if called is None else called.points_left
        battle.witness.damage(ship, armament.place, absorbed + min(damage - absorbed, standing))
    if called is None:
        target.hull -= damage - absorbed
    else:
        called.points_left = max(0, called.points_left - (damage - absorbed))

    if battle.log is not None:
        battle.log.add(
            "damage",
            target=target.name,
            dice=armament.damage_text,
            each=each,
            struck=struck,
            missiles=armament.is_missile,
            doubled=doubled,
            damage=damage,
            face=FACE_NAMES[face] if target.blueprint.shield_pools > 1 else None,
            absorbed=absorbed,
            shield_left=target.shield_on(face),
            all_shields_left=target.shields_left,
            section=None if called is None else called.name,
            points_left=target.hull if called is None else called.points_left,
        )
    if called is not None and called.points_left == 0:
        _knock_out(battle, target, called, face)


def check_main_body(battle: Battle, ship: Ship) -> None:
    """Once every volley of an attack has done its damage."""
    if ship.hull <= 0 and ship.fate == PRESENT:
        battle.retire(ship, DESTROYED if ship.hull <= destroyed_at(ship.blueprint.hull) else DISABLED)


def _knock_out(battle: Battle, ship: Ship, section: Section, face: i64) -> None:
    ship.lose(section, face)
    if battle.log is not None:
        crippled = section.role if ship.has_lost(section.role) else None
        battle.log.add("knocked-out", ship=ship.name, section=section.name, working=section.working, role=crippled)
