"""Carrying out what the GM sets on a ship's dials, and bringing a ship in."""

from typing import Any

from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.geometry import FACE_NAMES, FRONT
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.shields import burn_out
from keelwright.rules.d6.fight.ship import NEVER, NO_DODGE, NOT_ROLLED, Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, SEVERE, STOP, WRECKED
from keelwright.rules.d6.model.terms import SPEEDS
from keelwright.rules.d6.model.weapon import ARCS
from keelwright.rules.d6.table.turns import round_in_play


def turn_dial(fight: D6Fight, ship: Ship, key: str, value: Any) -> None:
    what, _, which = key.partition(" ")
    if what == "guns":
        bank = ship.banks[int(which)]
        bank.guns, bank.offline = value, min(bank.offline, bank.battery.guns - value)
    elif what == "ammo":
        ship.banks[int(which)].magazine.shots = value
    elif what == "shields":
        _set_shields(ship, which, value)
    elif key == "speed":
        ship.speed = ship.ordered_speed = SPEEDS.index(value)
    elif key == "held":
        ship.grip = ship.grip if value else None
    else:
        setattr(ship, key, (value or NEVER) if key in ("explodes_in", "breaks_up_in") else value)
    if ship.worst_damage == WRECKED or ship.lost_moves > ALL_OUT:
        fight.retire(ship, DESTROYED)
    elif ship.lost_moves == ALL_OUT:
        fight.retire(ship, DISABLED)
    else:
        _settle(fight, ship)


def bring_in(fight: D6Fight, ship: Ship) -> None:
    """It is rid of whatever took it out. If the others have declared, it acts from the next round."""
    ship.worst_damage, ship.lost_moves = min(ship.worst_damage, SEVERE), min(ship.lost_moves, ALL_OUT - 1)
    ship.explodes_in = ship.breaks_up_in = ship.moves_on = ship.shields_on = NEVER
    ship.controls_dead_until = ship.helpless_rounds = ship.withdrawing_rounds = ship.fires_from = ship.fires_until = 0
    ship.helm_penalty = ship.gunnery_penalty = ship.shields_penalty = 0
    ship.dodge, ship.dodge_roll, ship.ordered_speed = NO_DODGE, NOT_ROLLED, ship.speed
    ship.grip, ship.has_helm_action, ship.has_arrived, ship.rounds_plotted = None, False, False, -1
    ship.from_x, ship.from_y = ship.x, ship.y
    _settle(fight, ship)
    fight.bring_on(ship)


def _settle(fight: D6Fight, ship: Ship) -> None:
    """What follows from a change, as it would from the dice."""
    now = round_in_play(fight)
    ship.take_stock()
    ship.keep_to_top_speed(now)
    if ship.ordered_speed in (STOP, ALL_OUT) or not ship.is_in_control(now):
        ship.dodge = NO_DODGE


def _set_shields(ship: Ship, arc_name: str, pips: int) -> None:
    """An arc takes its dice from the others. Dice that are given back go to the strongest arc."""
    if arc_name:
        arc = FACE_NAMES.index(arc_name)
        ship.set_shield(arc, pips)
        ship.shields = max(ship.shields, pips)
        burn_out(ship, 0, arc + 1)
    elif pips < ship.shields:
        burn_out(ship, ship.shields - pips, FRONT)
    else:
        strongest = max(sorted(ARCS), key=ship.shield_on)
        ship.set_shield(strongest, ship.shield_on(strongest) + pips - ship.shields)
        ship.shields = pips
