"""Marking what a refit has changed."""

from keelwright.engine.model.design import Design
from keelwright.engine.model.refits import Difference, differences
from keelwright.errors import FieldPath
from keelwright.fields import Model

MARK = "◆"

# Every field of a form asks about the same design, and hashing one costs as much as comparing it.
_latest: tuple[Model | None, list[Difference]] = (None, [])


def differences_under(document: Model, path: FieldPath = ()) -> list[Difference]:
    global _latest
    if _latest[0] is not document:
        _latest = document, differences(document) if isinstance(document, Design) else []
    return [each for each in _latest[1] if each.path[: len(path)] == path]
