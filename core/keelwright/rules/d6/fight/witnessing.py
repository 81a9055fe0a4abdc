"""Telling a witness what became of each gun's chance to fire. A gun has one a round, however often it fires."""

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE, Witness
from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.ship import Ship


def report_firing(battle: Battle, witness: Witness, ship: Ship, bank: Bank, guns: i64) -> None:
    """Just before they fire."""
    first_shots = min(guns, bank.idle(battle.round))
    if first_shots > 0:
        witness.shots(ship, bank.battery.system, first_shots, FIRED)


def report_idle_guns(battle: Battle, witness: Witness, ship: Ship) -> None:
    """After the ship's last shot of the round, or after its move if it declared none."""
    if ship.fate != PRESENT or not ship.can_act(battle.round):
        return
    banks = [bank for bank in ship.banks if bank.idle(battle.round) > 0]
    gaps = _nearest_by_arc(battle, ship) if banks else None
    if gaps is None:
        return
    for bank in banks:
        battery = bank.battery
        use: i64 = OUT_OF_RANGE
        for arc in range(i64(4)):
            if gaps[arc] <= battery.long and use != HELD:
                use = HELD if battery.bears_on(arc) else OUT_OF_ARC
        witness.shots(ship, battery.system, bank.idle(battle.round), use)


def _nearest_by_arc(battle: Battle, ship: Ship) -> list[float] | None:
    """One look round serves all its guns. None if there is no enemy."""
    gaps = [ship.reach + 1.0] * 4
    has_enemy = False
    for fleet in battle.fleets:
        if fleet.side != ship.side:
            for enemy in fleet.ships:
                if enemy.fate == PRESENT:
                    has_enemy = True
                    gap = ship.distance_to(enemy)
                    if gap <= ship.reach:
                        arc = ship.arc_toward(enemy)
                        gaps[arc] = min(gaps[arc], gap)
    return gaps if has_enemy else None
