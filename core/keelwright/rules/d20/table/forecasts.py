"""The chances of an order, worked out by the engine's own sums and leaving no trace in the log."""

from keelwright.engine.table.questions import refusal, unlogged
from keelwright.rules.d20.captains.estimates import check_chance, hit_chance
from keelwright.rules.d20.fight.actions import Action, ram_bonus
from keelwright.rules.d20.fight.attacks import attack_bonus, cover_of, target_defense
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank, Bonus
from keelwright.rules.d20.fight.defense import defense_of
from keelwright.rules.d20.fight.missiles import missile_bonus
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.words import figure, signed


def why_not(battle: Battle, ship: Ship, action: Action) -> str:
    return refusal(action.check, battle, ship)


def defense(battle: Battle, ship: Ship) -> int:
    with unlogged(battle):
        return defense_of(battle, ship, 0, False)


def check_bonus(battle: Battle, ship: Ship, bonus: Bonus) -> int:
    with unlogged(battle):
        return battle.check_bonus(ship, bonus)


def check(battle: Battle, ship: Ship, bonus: Bonus, dc: int) -> str:
    """`DC 15 at +4, 50%`"""
    total = check_bonus(battle, ship, bonus)
    return f"DC {dc} at {signed(total)}, {check_chance(dc - total):.0%}"


def pilot_check(battle: Battle, ship: Ship, dc: int) -> str:
    return check(battle, ship, ship.blueprint.maneuver, dc)


def shot(battle: Battle, ship: Ship, bank: Bank, target: Piece) -> str:
    """`+6 against Defense 22, 25%`"""
    with unlogged(battle):
        if bank.is_missile:
            return _attack(missile_bonus(battle, ship, bank), target_defense(battle, target, 0))
        bonus = attack_bonus(battle, ship, bank, target, ship.distance_to(target))
        return _attack(bonus, target_defense(battle, target, cover_of(battle, ship, target)))


def ram(battle: Battle, ship: Ship, target: Ship) -> str:
    with unlogged(battle):
        return _attack(ram_bonus(battle, ship), defense_of(battle, target, 0, True))


def _attack(bonus: int, against: int) -> str:
    return f"{signed(bonus)} against Defense {figure(against)}, {hit_chance(against - bonus):.0%}"
