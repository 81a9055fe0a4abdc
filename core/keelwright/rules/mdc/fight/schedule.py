"""Keeping count of which guns and combat actions come up on which second."""

from typing import Final

from mypy_extensions import i64

from keelwright.rules.mdc.fight.battle import OPENING, Battle
from keelwright.rules.mdc.fight.sections import Bank, System
from keelwright.rules.mdc.fight.ship import Ship

# In place of a second: the first action of the next melee.
BORROWED: Final = -1


def begin_melee(ship: Ship, melee: i64) -> None:
    row = ship.blueprint.action_row
    # A dodge that borrowed from this melee took its first action, so there is none to bring forward.
    ship.actions = _without_first(row) if ship.has_borrowed else row
    ship.forfeit = row ^ ship.actions
    ship.may_act_early = not ship.has_borrowed
    ship.has_borrowed = False

    ship.gun_seconds = 1 << OPENING
    for system in ship.systems:
        if system.can_fire():
            ship.gun_seconds |= system.armament.row
        for bank in system.banks:
            bank.early = 0
    if ship.recharging:
        ship.recharging = [entry for entry in ship.recharging if entry[2] > melee]
        # A gun that is still recharging has spent its one use, exactly as if it had fired early.
        for bank, guns, _ in ship.recharging:
            bank.early = min(bank.guns, bank.early + guns)


def bring_guns_up(ship: Ship, second: i64) -> bool:
    """Mark the guns that may fire now, and say whether there are any. A shot not taken is lost."""
    any_due = False
    for system in ship.systems:
        armament = system.armament
        on_row = second == OPENING or (armament.row >> second) & 1 != 0
        on_early_row = (armament.early_row >> second) & 1 != 0
        system.is_due = False
        if (on_row or on_early_row) and system.can_fire():
            for bank in system.banks:
                bank.due = 0
                if on_row:
                    bank.due += bank.guns - bank.early
                if on_early_row:
                    bank.due += bank.early
                if bank.due > 0:
                    system.is_due = any_due = True
    return any_due


def spend_shots(battle: Battle, ship: Ship, system: System, bank: Bank, guns: i64) -> None:
    bank.due -= guns
    if battle.second == OPENING:
        bank.early += guns
        ship.gun_seconds |= system.armament.early_row
    if system.armament.melees_per_shot > 1:
        ship.recharging.append((bank, guns, battle.round + system.armament.melees_per_shot))


def action_falls_now(ship: Ship, second: i64) -> bool:
    return ship.may_act_early if second == OPENING else (ship.actions >> second) & 1 != 0


def act_early(ship: Ship) -> None:
    ship.may_act_early = False
    ship.actions = ship.blueprint.early_action_row


def can_dodge(ship: Ship) -> bool:
    return ship.can_maneuver() and (ship.actions != 0 or not ship.has_borrowed)


def next_action(ship: Ship, second: i64) -> i64:
    """The second of the action that a dodge would cost, or BORROWED."""
    if second == OPENING and ship.may_act_early:
        return OPENING
    if ship.actions == 0:
        return BORROWED
    while (ship.actions >> second) & 1 == 0:
        second += 1
    return second


def spend_next_action(ship: Ship, second: i64) -> i64:
    """Take the action that a dodge costs, and say which it was."""
    action = next_action(ship, second)
    if action == OPENING:
        act_early(ship)
    elif action == BORROWED:
        ship.has_borrowed = True
    else:
        ship.actions ^= 1 << action
        ship.forfeit |= 1 << action
    return action


def _without_first(row: i64) -> i64:
    return row & (row - 1)
