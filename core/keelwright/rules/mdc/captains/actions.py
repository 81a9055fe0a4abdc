"""What to spend a combat action on. Each use is priced in damage dealt or spared, and the best one is taken."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.geometry import FRONT, LEFT, facing_of
from keelwright.rules.mdc.captains.helm import worth_of_face
from keelwright.rules.mdc.captains.survey import danger_from
from keelwright.rules.mdc.fight.attacks import EMERGENCY_DODGE_PENALTY, is_direct_fire_at
from keelwright.rules.mdc.fight.battle import TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.orders import CombatAction, Evade, MoveShields, Roll, Rotate, SwitchEcm
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Volley

# Each point on a d20 is a twentieth of the fire.
EVASION_SPARES: Final = 0.2
EVASION_JAMS: Final = 0.15
ECM_JAMS: Final = 0.05
HITS: Final = 0.6
# The share of a volley that a successful dodge avoids, on average.
DODGE_SPARES: Final = 0.6
# Melees of enemy fire to count on when pricing each defence.
EVASION_HORIZON: Final = 2.0
ECM_HORIZON: Final = 3.0
SHIELD_HORIZON: Final = 1.5
FACES: Final = 6


def best_action(battle: Battle, ship: Ship, quarry: Ship | None, worth_over: float) -> CombatAction | None:
    """With no quarry left there may still be missiles to live through."""
    turning = 0.0 if quarry is None else _turning_worth(ship, quarry)
    evasion = _evasion_worth(battle, ship)
    ecm = 0.0 if ship.ecm_on else as_float(ship.blueprint.ecm) * ECM_JAMS * _missile_danger(ship) * ECM_HORIZON
    best = max(worth_over, max(turning, max(evasion, ecm)))
    if ship.blueprint.shield_pools > 1:
        shift = _shield_shift(ship, quarry, best)
        if shift is not None:
            return shift
    if best == worth_over:
        return None
    if best == turning and quarry is not None:
        return present(ship, ship.plot.best_face, quarry)
    return Evade() if best == evasion else SwitchEcm(True)


def present(ship: Ship, face: i64, enemy: Ship) -> CombatAction:
    """Turn a face to the enemy, first rolling it onto a flank if it is above or below."""
    for arc in range(FRONT, LEFT + 1):
        if ship.face_in(arc) == face:
            return Rotate(facing_of(enemy.x - ship.x, enemy.y - ship.y) - 90.0 * as_float(arc))
    return Roll(1)


def is_worth_dodging(battle: Battle, ship: Ship, attacker: Ship, quarry: Ship | None, volleys: list[Volley]) -> bool:
    blow = 0.0
    for volley in volleys:
        if is_direct_fire_at(volley, ship):
            blow += as_float(volley.size) * volley.system.armament.mean_damage
    # The dodge must reach a strike roll that hit: so many of the 400 pairs of dice.
    margin = (
        21 + ship.blueprint.dodge + EMERGENCY_DODGE_PENALTY + ship.bridge_penalty + ship.gm_dodge - battle.strike_on
    )
    if margin <= 0:
        return False
    if blow >= as_float(ship.hull + ship.shield_on(ship.face_toward(attacker))):
        return True
    plot = ship.plot
    is_in_debt = ship.has_borrowed or ship.forfeit >> battle.second != 0
    if is_in_debt or plot.needs_next_action or blow * TICKS_PER_MELEE < plot.worst_danger:
        return False
    spared = blow * DODGE_SPARES * min(1.0, as_float(margin * (margin + 1)) / 800.0)
    plot.needs_next_action = best_action(battle, ship, quarry, spared) is not None
    return not plot.needs_next_action


def _turning_worth(ship: Ship, quarry: Ship) -> float:
    plot = ship.plot
    face = ship.face_toward(quarry)
    if face == plot.best_face:
        return 0.0
    return (worth_of_face(ship, plot.best_face) - worth_of_face(ship, face)) * HITS


def _evasion_worth(battle: Battle, ship: Ship) -> float:
    # A reset is worth it only if the evasion could lapse within two actions, since a dodge may take one of them.
    between_actions = TICKS_PER_MELEE // ship.blueprint.actions + 1
    if not ship.can_maneuver() or ship.evades_until - battle.clock > 2 * between_actions:
        return 0.0
    return (ship.plot.gun_danger * EVASION_SPARES + _missile_danger(ship) * EVASION_JAMS) * EVASION_HORIZON


def _missile_danger(ship: Ship) -> float:
    return ship.plot.missile_danger + _inbound_damage(ship)


def _inbound_damage(ship: Ship) -> float:
    damage = 0.0
    for salvo in ship.inbound:
        damage += salvo.mean_damage()
    return damage


def _shield_shift(ship: Ship, quarry: Ship | None, worth_over: float) -> MoveShields | None:
    """Share the points out as the fire is expected to fall, if that would stop more of it than they do now."""
    total = as_float(ship.shields_left)
    worth_over = max(worth_over, total * 0.05)
    expected = (ship.plot.gun_danger * HITS + _inbound_damage(ship)) * SHIELD_HORIZON
    weakest = ship.shield_on(ship.last_struck)
    if quarry is not None:
        weakest = min(weakest, ship.shield_on(ship.face_toward(quarry)))
    for salvo in ship.inbound:
        weakest = min(weakest, ship.shield_on(ship.face_toward(salvo)))
    if min(total, expected) - as_float(weakest) <= worth_over:
        return None

    fire = [0.0] * FACES
    for enemy in ship.plot.contacts:
        if enemy.fate == PRESENT:
            fire[ship.face_toward(enemy)] += danger_from(enemy, ship) * HITS * SHIELD_HORIZON
    for salvo in ship.inbound:
        fire[ship.face_toward(salvo)] += salvo.mean_damage() * SHIELD_HORIZON
    all_fire = stopped = 0.0
    heaviest: i64 = 0
    for face in range(FACES):
        all_fire += fire[face]
        stopped += min(fire[face], as_float(ship.shield_on(face)))
        if fire[face] > fire[heaviest]:
            heaviest = face
    if min(total, all_fire) - stopped <= worth_over:
        return None
    points: list[i64] = [0] * FACES
    unplaced = ship.shields_left
    for face in range(FACES):
        if face != heaviest and fire[face] > 0.0:
            share: i64 = int(total * (fire[face] / all_fire))
            points[face] = share
            unplaced -= share
    points[heaviest] = unplaced
    return MoveShields(points)
