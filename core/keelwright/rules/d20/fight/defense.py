"""A ship's Defense, and rolling against it."""

from typing import Final

from mypy_extensions import i64

from keelwright.rules.d20.fight.battle import GM, Battle
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import SPEED_DEFENSE

ATTACK_RUN_DEFENSE: Final = -2


def defense_of(battle: Battle, ship: Ship, cover: i64, ignores_armor: bool) -> i64:
    total = battle.bonus(ship.blueprint.defense)
    total += battle.modifier(SPEED_DEFENSE[ship.speed], "speed")
    total += battle.modifier(ship.blueprint.dodge[ship.stance], "dodge")
    total += battle.modifier(cover, "cover")
    total += battle.modifier(ship.to_defense, GM)
    if ship.run_at is not None:
        total += battle.modifier(ATTACK_RUN_DEFENSE, "attack run")
    if ignores_armor:
        total += battle.modifier(-ship.blueprint.armor, "armor ignored")
    if battle.log is not None:
        battle.log.add("defense", ship=ship.name, total=total)
    return total


def strikes(natural: i64, bonus: i64, defense: i64) -> bool:
    return natural == 20 or (natural != 1 and natural + bonus >= defense)


def confirm_critical(battle: Battle, side: i64, bonus: i64, defense: i64) -> bool:
    natural = battle.d20("confirm", side)
    confirmed = strikes(natural, battle.modifier(bonus, "as before"), defense)
    if battle.log is not None:
        battle.log.add("confirm", roll=natural, total=natural + bonus, defense=defense, hit=confirmed)
    return confirmed
