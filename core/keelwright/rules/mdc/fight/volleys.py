"""Orders to fire, and how they are gathered into volleys before any die is rolled."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight import PRESENT, Body, IllegalOrder
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.schedule import spend_shots
from keelwright.rules.mdc.fight.sections import Bank, Section, System
from keelwright.rules.mdc.fight.ship import Salvo, Ship


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """So many guns of one bank, at a ship or at missiles. `called` singles out a section of the ship."""

    def __init__(self, system: System, bank: Bank, guns: i64, target: Body, called: Section | None) -> None:
        self.system = system
        self.bank = bank
        self.guns = guns
        self.target = target
        self.called = called


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Volley:
    """All that one system fires at one target in one second. It hits or misses whole."""

    def __init__(self, shot: Shot, size: i64) -> None:
        self.system = shot.system
        self.target = shot.target
        self.called = shot.called
        self.size = size
        self.natural: i64 = 0
        self.total: i64 = 0
        self.striking: i64 = 0
        self.is_resolved = False


def gather(battle: Battle, ship: Ship, shots: list[Shot]) -> list[Volley]:
    """Check the orders, spend their shots and ammunition, and merge them by system and target."""
    volleys: list[Volley] = []
    for shot in shots:
        _check(ship, shot)
        system = shot.system
        spend_shots(battle, ship, system, shot.bank, shot.guns)
        size = min(system.ammo, ammunition_for(system, shot.guns, shot.target))
        if system.ammo != UNLIMITED:
            system.ammo -= size
            if system.ammo == 0:
                ship.take_stock()
        for volley in volleys:
            if volley.system is system and volley.target is shot.target:
                if volley.called is not shot.called:
                    raise IllegalOrder("a volley cannot be split")
                volley.size += size
                break
        else:
            volleys.append(Volley(shot, size))
    return volleys


def ammunition_for(system: System, guns: i64, target: Body) -> i64:
    """A launcher fires its whole volley at a ship, and one counter-missile at missiles."""
    return guns if isinstance(target, Salvo) else guns * system.armament.per_shot


def _check(ship: Ship, shot: Shot) -> None:
    system, target = shot.system, shot.target
    if not system.is_due or shot.guns < 1 or shot.guns > shot.bank.due:
        raise IllegalOrder("those guns are not due")
    if system.ammo == 0:
        raise IllegalOrder("out of ammunition")
    if target.side == ship.side or target.fate != PRESENT:
        raise IllegalOrder("not an enemy")
    if not ship.reaches(target, system.armament.range):
        raise IllegalOrder("out of range")
    if not shot.bank.bears_on(ship.face_toward(target)):
        raise IllegalOrder("out of arc")
    called = shot.called
    if called is not None:
        is_there = isinstance(target, Ship) and target.has_section(called)
        if system.armament.is_missile or not is_there or not called.can_be_called():
            raise IllegalOrder("that shot cannot be called")
