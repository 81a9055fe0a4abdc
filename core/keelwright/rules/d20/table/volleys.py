"""Sharing a ship's weapons out among targets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.table.questions import Preview
from keelwright.rules.d20.fight.attacks import room_at_point_blank, why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.fight.tables import POINT_BLANK_END
from keelwright.rules.d20.table import forecasts, marks
from keelwright.words import counted, figure

_VOLLEYS_SHOWN = 8


@dataclass
class Volley:
    bank: Bank
    target: Piece
    weapons: int


def bank_name(ship: Ship, bank: Bank) -> str:
    """With its arc. The guns that are left over from full sets are a bank of their own."""
    alike = [each for each in ship.blueprint.banks if (each.system, each.arcs) == (bank.system, bank.arcs)]
    short = ", short set" if bank is not alike[0] else ""
    return f"{ship.blueprint.weapon_names[bank.system]} ({bank.arc_name}{short})"


def ready_banks(ship: Ship) -> list[Bank]:
    return [bank for bank in ship.blueprint.banks if ship.can_fire(bank)]


def in_reach(battle: Battle, ship: Ship, banks: list[Bank] | None = None) -> list[Piece]:
    """What some weapon could fire at."""
    ready = ready_banks(ship) if banks is None else banks
    near = (each for each in marks.targets(battle, ship) if ship.distance_to(each) <= ship.blueprint.reach)
    return [each for each in near if any(why_not(battle, ship, bank, each) is None for bank in ready)]


class Allotment:
    """Volleys that can all be fired, as far as the weapons, their ammunition and the point-blank cap go."""

    def __init__(self, battle: Battle, ship: Ship) -> None:
        self.battle, self.ship = battle, ship
        self.volleys: list[Volley] = []
        self._by_bank: Counter[int] = Counter()
        self._by_system: Counter[int] = Counter()
        self._by_target: Counter[Piece] = Counter()

    def add(self, bank: Bank, target: Piece, weapons: int) -> None:
        room, limit = self._room(bank, target)
        if weapons > room:
            raise IllegalOrder(f"{bank_name(self.ship, bank)} at {target.title()}: {limit}")
        self.volleys.append(Volley(bank, target, weapons))
        self._by_bank[bank.number] += weapons
        self._by_system[bank.system] += weapons
        self._by_target[target] += weapons

    def add_all_that_can(self, bank: Bank, target: Piece) -> None:
        if (room := self._room(bank, target)[0]) > 0:
            self.add(bank, target, room)

    def _room(self, bank: Bank, target: Piece) -> tuple[int, str]:
        """How many more can fire, and what stops the next."""
        battle, ship = self.battle, self.ship
        if reason := why_not(battle, ship, bank, target):
            return 0, reason
        limits = [(ship.working(bank) - self._by_bank[bank.number], f"it has only {figure(int(ship.working(bank)))}")]
        if bank.is_limited:
            aboard = ship.ammo[bank.system]
            limits.append((aboard - self._by_system[bank.system], f"there is ammunition for only {figure(aboard)}"))
        if ship.blueprint.is_capital and isinstance(target, Ship) and ship.distance_to(target) <= POINT_BLANK_END:
            cap = room_at_point_blank(battle, ship, target)
            too_many = f"at point blank range only {counted(int(cap), 'weapon')} in all may fire at it"
            limits.append((cap - self._by_target[target], too_many))
        return min(limits)


def preview(battle: Battle, ship: Ship, volleys: Iterable[Volley]) -> Preview:
    every = list(volleys)
    lines = [
        f"{figure(each.weapons)} × {bank_name(ship, each.bank)} at {each.target.title()}: "
        f"{forecasts.shot(battle, ship, each.bank, each.target)}, {each.bank.damage_text}."
        for each in every[:_VOLLEYS_SHOWN]
    ]
    lines += [f"And {len(every) - _VOLLEYS_SHOWN} more."] * (len(every) > _VOLLEYS_SHOWN)
    aims = dict.fromkeys((each.target.x, each.target.y) for each in every)
    return Preview("\n".join(lines) or "Nothing fires.", aims=list(aims))
