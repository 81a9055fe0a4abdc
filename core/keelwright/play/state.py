"""The whole state of a fight as JSON, and back.

An object that a new fight has too is known by the way to it there, such as `roster.3.systems.0`. One that was made
in play has a number. An attribute that the reader does not know is passed over, and one that was not stored stays as
in a new fight, so a state outlives a change to the rules.
"""

import json
from collections import deque
from contextlib import suppress
from typing import Any

from keelwright.engine.fight.base import Fight, Stage
from keelwright.engine.table.umpire import Umpire
from keelwright.fields import Model
from keelwright.play.objects import PLAIN, Checkpoint, attributes, is_engine_object, reachable

_NOT_STORED = {"Fight.roster", "Fight.scenario", "Combatant.mission"}
_CONTAINERS: dict[str, type] = {"tuple": tuple, "set": set, "frozenset": frozenset, "dict": dict}


class State:
    """Made from a fight in which nothing has happened yet, which it then reads and writes."""

    def __init__(self, stage: Stage, fight: Fight, umpire: Umpire) -> None:
        self.fight = fight
        self.made_in_play = umpire.made_in_play
        self._not_stored = umpire.not_stored | _NOT_STORED
        self._left_out: dict[type, set[str]] = {}
        # Held, so that their ids stay theirs.
        self._shared = {id(each): each for each in reachable(stage)}
        self._new = self.checkpoint()
        self.addresses = {id(fight): ""}
        self.parts: list[object] = [fight]
        self._address_all()

    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.fight, self._shared)

    def write(self) -> str:
        return json.dumps(_Writer(self).objects(), separators=(",", ":"))

    def read(self, written: str) -> None:
        self._new.restore()
        _Reader(self, json.loads(written)).put_in_place()

    def stored(self, held: object) -> list[tuple[str, Any]]:
        kind = type(held)
        if kind not in self._left_out:
            owners = {each.__name__ for each in kind.__mro__}
            named = (each.partition(".") for each in self._not_stored)
            self._left_out[kind] = {name for owner, _, name in named if owner in owners}
        left_out = self._left_out[kind]
        return [each for each in attributes(held) if each[0] not in left_out and not isinstance(each[1], Model)]

    def _address_all(self) -> None:
        """Ship by ship, so that one more in the roster changes no other's addresses."""
        starts: list[object] = [*self.fight.roster, self.fight]
        self.addresses |= {id(ship): f"roster.{place}" for place, ship in enumerate(self.fight.roster)}
        self.parts += self.fight.roster
        for start in starts:
            waiting = deque([(start, self.addresses[id(start)])])
            while waiting:
                held, address = waiting.popleft()
                inside = enumerate(held) if isinstance(held, list | tuple) else sorted(self.stored(held))
                for step, value in inside:
                    way = f"{address}.{step}".lstrip(".")
                    if isinstance(value, list | tuple):
                        waiting.append((value, way))
                    elif is_engine_object(value) and id(value) not in self.addresses:
                        self.addresses[id(value)] = way
                        self.parts += [] if id(value) in self._shared else [value]
                        waiting.append((value, way))


class _Writer:
    def __init__(self, state: State) -> None:
        self.state = state
        self.waiting = deque(state.parts)
        self.numbers: dict[int, str] = {}

    def objects(self) -> dict[str, dict[str, Any]]:
        objects = {}
        while self.waiting:
            held = self.waiting.popleft()
            objects[self._address(held)] = {
                name: value if type(value) in PLAIN else self._value(value) for name, value in self.state.stored(held)
            }
        return objects

    def _value(self, value: Any) -> Any:
        kind = type(value)
        if kind in PLAIN:
            return value
        if kind is list:
            return [self._value(each) for each in value]
        if kind is dict:
            return {"dict": [[self._value(key), self._value(each)] for key, each in value.items()]}
        if kind.__name__ in _CONTAINERS:
            return {kind.__name__: [self._value(each) for each in value]}
        return {"at": self._address(value)}

    def _address(self, held: object) -> str:
        if id(held) in self.state.addresses:
            return self.state.addresses[id(held)]
        if id(held) not in self.numbers:
            if type(held) not in self.state.made_in_play:
                raise TypeError(f"{type(held).__name__} must be in made_in_play, or what holds it in not_stored")
            self.numbers[id(held)] = f"{type(held).__name__}#{len(self.numbers)}"
            self.waiting.append(held)
        return self.numbers[id(held)]


class _Reader:
    def __init__(self, state: State, objects: dict[str, dict[str, Any]]) -> None:
        self.state = state
        self.objects = objects
        self.kinds = {kind.__name__: kind for kind in state.made_in_play}
        self.found: dict[str, Any] = {"": state.fight}

    def put_in_place(self) -> None:
        """All is found first, since addresses hold only in a new fight."""
        values = []
        for address, stored in self.objects.items():
            with suppress(LookupError):
                held = self._find(address)
                for name, _ in self.state.stored(held):
                    with suppress(LookupError):
                        values.append((held, name, self._value(stored[name])))
        for held, name, value in values:
            setattr(held, name, value)

    def _value(self, stored: Any) -> Any:
        if type(stored) is list:
            return [self._value(each) for each in stored]
        if type(stored) is not dict:
            return stored
        ((kind, inside),) = stored.items()
        return self._find(inside) if kind == "at" else _CONTAINERS[kind](self._value(inside))

    def _find(self, address: str) -> Any:
        if address not in self.found:
            self.found[address] = self._make(address) if "#" in address else self._follow(address)
        return self.found[address]

    def _make(self, address: str) -> object:
        kind = self.kinds[address.partition("#")[0]]
        return kind(*(self._value(self.objects[address][name]) for name in self.state.made_in_play[kind]))

    def _follow(self, address: str) -> Any:
        before, _, step = address.rpartition(".")
        holder = self._find(before)
        return holder[int(step)] if step.isdigit() else dict(attributes(holder))[step]
