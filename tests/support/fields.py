"""Walking every declared field of a design, with a new value for each."""

from keelwright.errors import BadInput
from keelwright.exchange.starters import starter_ships
from keelwright.fields import Kind, fetch, revise, specs

# One of these suits each kind of written value.
WRITTEN = [
    "3D8x10+5",
    "5D+1",
    "rear/left",
    "1/4",
    "-2/+0/-4/-",
    "2-4/9/18",
    "7, -3",
    "2: 5, 11",
    "4, 8, 12, 16, 20, 30",
]


def leaves(model, path=()):
    """The path and declaration of each field, going into the first entry of each list."""
    for key, spec in specs(model).items():
        if spec.kind is Kind.TABLE:
            yield from leaves(spec.holds, (*path, key))
        elif spec.kind is Kind.TABLES:
            yield from leaves(spec.holds, (*path, key, 0))
        elif key not in ("rules", "portrait") and spec.kind is not Kind.COPY:
            yield (*path, key), spec


def edits(rules):
    """For each field: a design in which it matters, its path, its declaration, and a different value as typed."""
    for path, spec in leaves(rules.design):
        design = starter_ships(rules)[0]
        for depth, step in enumerate(path):
            if step == 0 and not fetch(design, path[:depth]):
                entry = {"ship": starter_ships(rules)[1]} if path[0] == "hangar" else {}
                design = revise(design, path[:depth], [entry])
        if path[0] == "hangar" and not design.hangar.craft:
            design = revise(design, ("hangar", "craft"), [{"ship": starter_ships(rules)[1]}])
        if spec.only_if:
            design = revise(design, (*path[:-1], spec.only_if[0]), spec.only_if[1])
        yield design, path, spec, another_value(design, path, spec)


def another_value(design, path, spec):
    candidates = {
        Kind.WHOLE: ["3", "2", "1", "1,234", "50"],
        Kind.NUMBER: ["2.5", "1.5"],
        Kind.TEXT: ['Żółw <b> & "Σ"'],
        Kind.FLAG: ["true", "false"],
        Kind.CHOICE: spec.choices[::-1],
        Kind.WRITTEN: WRITTEN,
        Kind.WORDS: ["Élite, second wave"],
    }
    for text in candidates[spec.kind]:
        try:
            if fetch(revise(design, path, text), path) != fetch(design, path):
                return text
        except BadInput:
            continue
    raise AssertionError(f"no sample value suits {path}")
