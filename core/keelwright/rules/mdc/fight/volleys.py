"""Orders to fire, and how they are gathered into volleys before any die is rolled."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import PRESENT, Body, IllegalOrder
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.schedule import spend_shots
from keelwright.rules.mdc.fight.sections import Bank, Section, System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.words import figure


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
                    raise IllegalOrder(f"a volley cannot be split: all of {system.name} at one ship needs one aim")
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
        left = shot.bank.due if system.is_due else 0
        raise IllegalOrder(f"those guns are not due: {left:,} more of {system.name} can fire from there now")
    if system.ammo == 0:
        raise IllegalOrder(f"{system.name} would be out of ammunition")
    if target.side == ship.side or target.fate != PRESENT:
        raise IllegalOrder(f"{title_of(target)} is not an enemy in the fight")
    if not ship.reaches(target, system.armament.range):
        miles = f"{figure(round(ship.distance_to(target), 2))} miles, and it reaches {figure(system.armament.range)}"
        raise IllegalOrder(f"{title_of(target)} is out of range of {system.name}: {miles}")
    if not shot.bank.bears_on(ship.face_toward(target)):
        face = FACE_NAMES[ship.face_toward(target)]
        raise IllegalOrder(f"{title_of(target)} is to the {face}, out of arc for those mounts of {system.name}")
    called = shot.called
    if called is not None:
        if system.armament.is_missile:
            raise IllegalOrder("a shot with missiles cannot be called")
        if not (isinstance(target, Ship) and target.has_section(called) and called.can_be_called()):
            raise IllegalOrder(f"a shot cannot be called at {called.name} on {title_of(target)}")


def title_of(body: Body) -> str:
    return f"{body.owner.name}’s missile volley" if isinstance(body, Salvo) else body.name
