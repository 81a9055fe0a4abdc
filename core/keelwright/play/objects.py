"""Walking the objects of a fight, compiled or not, so that no rule set has to list its state by hand."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.witness import Witness
from keelwright.engine.log import Log
from keelwright.fields import Model

# Who looks on, and who answers, is no part of how a fight stands.
ONLOOKERS = frozenset({"roller", "log", "witness", "deck_officer", "captains"})
PLAIN = frozenset({int, float, bool, str, type(None)})


def is_engine_object(held: object) -> bool:
    kind: type = type(held)
    return _is_engine_class(kind)


@cache
def _is_engine_class(kind: type) -> bool:
    return kind.__module__.startswith("keelwright.") and not issubclass(kind, (Model, Roller, Log, Witness))


def attributes(held: object) -> list[tuple[str, Any]]:
    names = held.__mypyc_attrs__ if hasattr(held, "__mypyc_attrs__") else vars(held)
    return [(name, getattr(held, name)) for name in names if name not in ONLOOKERS]


def reachable(start: object, but: Iterable[int] = ()) -> Iterator[Any]:
    """Each object and container once, without going into those whose ids are in `but`."""
    seen, waiting = set(but), [start]
    while waiting:
        held = waiting.pop()
        if id(held) in seen:
            continue
        seen.add(id(held))
        inside: Iterable[object]
        if isinstance(held, dict):
            inside = (*held, *held.values())
        elif isinstance(held, list | tuple | set | frozenset):
            inside = held
        elif is_engine_object(held):
            inside = [value for _, value in attributes(held)]
        else:
            continue
        yield held
        waiting += [each for each in inside if type(each) not in PLAIN]


class Checkpoint:
    """A fight as it stands, to put back in place any number of times. What is `shared` by all fights is left be."""

    def __init__(self, fight: object, shared: Iterable[int]) -> None:
        self._values: list[tuple[object, str, object]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._tables: list[tuple[Any, Any]] = []
        for held in reachable(fight, shared):
            if isinstance(held, list):
                self._lists.append((held, held.copy()))
            elif isinstance(held, dict | set):
                self._tables.append((held, held.copy()))
            elif not isinstance(held, tuple | frozenset):
                self._values += [(held, name, value) for name, value in attributes(held)]

    def restore(self) -> None:
        for held, name, value in self._values:
            setattr(held, name, value)
        for held, items in self._lists:
            held[:] = items
        for table, entries in self._tables:
            table.clear()
            table.update(entries)
