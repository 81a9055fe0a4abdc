"""What a layout has no place for, such as a hangar's designs, goes with it as corrections by dotted key."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, FieldPath, path_text
from keelwright.fields import to_data, validate
from keelwright.statblock.reading import Reading

LABEL = "Keelwright"
LINE = rf"^(?:<!-- )?{LABEL}: (?P<changes>\{{.*\}})(?: -->)? *$"

Corrections = dict[str, Any]


def differences(read: Design, meant: Design) -> dict[FieldPath, Any]:
    """The values of `meant`, as a file holds them, wherever `read` has others. None is a key to drop."""
    return {} if read == meant else dict(_differences(to_data(read), to_data(meant), ()))


def corrections(read: Design, meant: Design) -> Corrections:
    # Craft that are only named must stay so, even where the reader has their designs at hand.
    carried = {"carried": meant.carried} if meant.carried else {}
    return carried | {path_text(path): value for path, value in differences(read, meant).items()}


def written(changes: Corrections) -> str:
    """On one line, and safe inside an HTML comment."""
    return f"{LABEL}: {json.dumps(changes, ensure_ascii=False)}".replace(">", "\\u003e")


def applied(reading: Reading, changes: str) -> Reading | None:
    """Nothing if they do not fit, as when the block was edited after they were written."""
    try:
        return replace(
            reading, design=reading.design and _corrected(reading.design, json.loads(changes)), is_exact=True
        )
    except (AttributeError, BadInput, LookupError, RecursionError, TypeError, ValueError):
        return None


def _corrected(design: Design, changes: Corrections) -> Design:
    data = to_data(design)
    for keys, value in changes.items():
        *outer, last = (int(step) - 1 if step.isdecimal() else step for step in keys.split("."))
        holder: Any = data
        for step in outer:
            holder = holder[step]
        holder[last] = value
    return validate(type(design), data | {"rules": design.rules})


def _differences(read: Any, meant: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(read, dict) and isinstance(meant, dict):
        for key in meant | read:
            yield from _differences(read.get(key), meant.get(key), (*path, key))
    elif path == ("weapons",) and len(read) == len(meant):
        for index, pair in enumerate(zip(read, meant, strict=True)):
            yield from _differences(*pair, (*path, index))
    elif read != meant:
        yield path, meant
