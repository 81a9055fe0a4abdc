"""What a layout has no place for, such as a hangar's designs, goes with it as corrections by dotted key."""

import json
import re
from collections.abc import Iterator
from typing import Any

from keelwright.engine.design import Design
from keelwright.errors import BadInput, FieldPath, path_text
from keelwright.fields import to_data, validate

LABEL = "Keelwright"
LINE = re.compile(rf"^(?:<!-- )?{LABEL}: (\{{.*\}})(?: -->)? *$", re.MULTILINE)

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


def corrected(design: Design, changes: object) -> Design:
    data = to_data(design)
    try:
        changes = json.loads(changes) if isinstance(changes, str) else changes
        for keys, value in changes.items():  # type: ignore[attr-defined]
            *outer, last = (int(step) - 1 if step.isdecimal() else step for step in keys.split("."))
            holder: Any = data
            for step in outer:
                holder = holder[step]
            holder[last] = value
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise BadInput.at((), "does not fit the rest of the ship.") from None
    return validate(type(design), data | {"rules": design.rules})


def _differences(read: Any, meant: Any, path: FieldPath) -> Iterator[tuple[FieldPath, Any]]:
    if isinstance(read, dict) and isinstance(meant, dict):
        for key in meant | read:
            yield from _differences(read.get(key), meant.get(key), (*path, key))
    elif path == ("weapons",) and len(read) == len(meant):
        for index, pair in enumerate(zip(read, meant, strict=True)):
            yield from _differences(*pair, (*path, index))  # type: ignore[call-arg]
    elif read != meant:
        yield path, meant
