"""Attacks: range, dodges, scale and combined fire."""

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.battle import GM, Battle
from keelwright.rules.d6.fight.blueprint import ION, MISSILE, TRACTOR, UNLIMITED, Battery
from keelwright.rules.d6.fight.damage import UNSHIELDED, contest, strength, suffer, suffer_ion
from keelwright.rules.d6.fight.motion import bearing
from keelwright.rules.d6.fight.orders import Shot
from keelwright.rules.d6.fight.ship import DODGE, NO_DODGE, NOT_ROLLED, Grip, Ship
from keelwright.rules.d6.fight.tables import DIE, NO_EFFECT, combined_bonus, missile_penalty
from keelwright.rules.d6.fight.tractor import haul
from keelwright.rules.d6.fight.witnessing import report_firing
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import BANDS
from keelwright.words import figure


def fire(battle: Battle, ship: Ship, shots: list[Shot]) -> None:
    """The shots have been checked. Guns whose target is already out when their turn comes hold their fire."""
    for shot in shots:
        bank, target = shot.bank, shot.target
        waiting = shot.guns
        while waiting > 0 and target.fate == PRESENT and ship.fate == PRESENT and bank.works():
            guns = min(min(waiting, shot.together), bank.magazine.shots)
            waiting -= guns
            if battle.witness is not None:
                report_firing(battle, battle.witness, ship, bank, guns)
            bank.spend(battle.round, guns)
            if _attack(battle, ship, bank, guns, target) and target.fate == PRESENT:
                _strike(battle, ship, bank, guns, target)
        if bank.magazine.shots == 0:
            ship.take_stock()


def _attack(battle: Battle, ship: Ship, bank: Bank, guns: i64, target: Ship) -> bool:
    battery = bank.battery
    distance = ship.distance_to(target)
    band = battery.band(distance)
    larger_by = battery.scale - target.blueprint.scale
    target.last_attacker = ship

    for_range = 0 if target.dodge == DODGE else battle.house.difficulty(band)
    for_dodge = 0 if target.dodge == NO_DODGE else _dodge(battle, target)
    for_scale = _scale(battle, target, larger_by) if larger_by > 0 else 0
    for_speed = missile_penalty(target.moved) if battery.kind == MISSILE else 0
    for_gm = target.gm_defence
    needed = for_range + for_dodge + for_scale + for_speed + for_gm

    if battle.log is not None:
        battle.stakes = {"weapon": battery.name, "target": target.name, "needed": needed}
    hit = battle.throw(attack_code(battle, ship, battery, guns, target), "gunnery", ship) >= needed

    battle.volleys += 1
    if hit:
        battle.hits += 1
    if battle.witness is not None:
        battle.witness.volley(ship, battery.system, ship, target, hit)
    if battle.log is not None:
        difficulty = {"range": for_range, "dodge": for_dodge, "scale": for_scale, "speed": for_speed}
        if for_gm != 0:
            difficulty["gm"] = for_gm
        battle.log.add(
            "attack",
            ship=ship.name,
            target=target.name,
            weapon=battery.name,
            guns=guns,
            ammo=None if ship.blueprint.ammo[battery.system] == UNLIMITED else bank.magazine.shots,
            range=round(distance, 1),
            band=BANDS[band],
            bearing=round(bearing(ship, target.x - ship.x, target.y - ship.y)),
            arc=FACE_NAMES[target.arc_toward(ship)],
            difficulty=difficulty,
            scale_code=written(larger_by),
            needed=needed,
            hit=hit,
            **battle.thrown,
        )
    return hit


def attack_code(battle: Battle, ship: Ship, battery: Battery, guns: i64, target: Ship) -> i64:
    larger_by = battery.scale - target.blueprint.scale
    pips = battle.dice(ship.blueprint.gunnery, "gunnery") + battle.dice(battery.fire_control, "fire control")
    pips += battle.dice(ship.ion_loss(battery.fire_control), "ionized")
    pips += battle.dice(combined_bonus(guns), "combined fire")
    if larger_by < 0:
        pips += battle.dice(-larger_by, "scale")
    pips += battle.dice(ship.z_advantage_over(target), "z-axis advantage")
    pips += battle.skill_loss(ship, ship.gunnery_penalty) + battle.power_loss(ship)
    return pips + battle.dice(ship.gm_attack, GM)


def _scale(battle: Battle, target: Ship, larger_by: i64) -> i64:
    if battle.log is not None:
        battle.log.rolling = {"ship": target.name}
    return battle.roller.roll(larger_by // DIE, 6, "scale", target.side)


def _dodge(battle: Battle, ship: Ship) -> i64:
    """Rolled at the first attack, and good for the rest of the round."""
    if ship.dodge_roll == NOT_ROLLED:
        ship.dodge_roll = battle.pilot(ship, "dodge")
        if battle.log is not None:
            battle.log.add("dodge", ship=ship.name, full=ship.dodge != DODGE, **battle.thrown)
    return ship.dodge_roll


def _strike(battle: Battle, ship: Ship, bank: Bank, guns: i64, target: Ship) -> None:
    kind = bank.battery.kind
    if kind == TRACTOR:
        haul(battle, Grip(ship, bank, guns), target)
        return
    pips = strength(battle, ship, bank, guns, target)
    larger_by = bank.battery.scale - target.blueprint.scale
    if kind == ION:
        result = contest(battle, target, pips, larger_by, UNSHIELDED, ship, "ion")
        suffer_ion(battle, target, result)
    else:
        arc = target.arc_toward(ship)
        result = contest(battle, target, pips, larger_by, arc, ship, "damage")
        suffer(battle, target, result, arc)
    if battle.witness is not None and result != NO_EFFECT:
        # There are no hit points to count, but guns and ion cannons share the rows of one chart.
        battle.witness.damage(ship, bank.battery.system, result - NO_EFFECT)


def check_shots(battle: Battle, ship: Ship, shots: list[Shot]) -> None:
    if ship.blueprint.lone_pilot and (len(shots) > 1 or shots[0].guns > 1):
        raise IllegalOrder("a lone pilot fires one gun with each action")
    for shot in shots:
        shot.bank.ordered = 0
    for shot in shots:
        bank, target = shot.bank, shot.target
        if bank.battery.number >= len(ship.banks) or ship.banks[bank.battery.number] is not bank:
            raise IllegalOrder("not this ship's guns")
        if bank.magazine.shots == 0:
            raise IllegalOrder(f"{_named(bank)} is out of ammunition")
        bank.ordered += shot.guns
        if shot.guns < 1 or shot.together < 1 or bank.ordered > bank.ready(battle.round):
            ready = max(i64(0), bank.ready(battle.round))
            raise IllegalOrder(f"those guns are not ready: {_named(bank)} can fire {ready}, not {bank.ordered}")
        if shot.together > 1 and not battle.house.combined_fire:
            raise IllegalOrder("combined fire is not in play")
        if target.side == ship.side or target.fate != PRESENT:
            raise IllegalOrder(f"{target.name} is not an enemy in the fight")
        if ship.distance_to(target) > bank.battery.long:
            gap, reach = figure(round(ship.distance_to(target), 1)), figure(round(bank.battery.long, 1))
            raise IllegalOrder(f"{target.name} is out of range at {gap} units, and {_named(bank)} reaches {reach}")
        if not bank.battery.bears_on(ship.arc_toward(target)):
            arc = FACE_NAMES[ship.arc_toward(target)]
            raise IllegalOrder(f"{target.name} is to the {arc}, out of arc for {_named(bank)}")


def _named(bank: Bank) -> str:
    return f"{bank.battery.name} ({bank.battery.arcs_name})"
