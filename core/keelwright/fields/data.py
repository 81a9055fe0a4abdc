"""Models to and from the plain tables that files and the library hold."""

from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from keelwright.errors import BadInput, FieldPath, Problem
from keelwright.fields.model import Model, Written, plain_key
from keelwright.fields.spec import Kind, spec_at, specs
from keelwright.words import counted, listed, nearest, quoted

M = TypeVar("M", bound=Model)

_MOST_PROBLEMS = 100


def validate(model: type[M], data: object) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        details = error.errors(include_url=False)[:_MOST_PROBLEMS]
        raise BadInput(*(_problem(model, each) for each in details)) from None


def to_data(model: Model, *, derived: bool = False) -> dict[str, Any]:
    """The model in its file's keys, with or without the values that are worked out from them."""
    # An encounter may hold one design hundreds of times.
    known: dict[int, dict[str, Any]] = {}

    def table(of: Model) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for key, spec in specs(type(of)).items():
            value = getattr(of, spec.name)
            if value is not None and ((spec.applies_to(of) and not spec.rare) or not spec.is_default(value)):
                data[key] = stored(value)
        if derived:
            data |= {name: stored(getattr(of, name)) for name in type(of).model_computed_fields}
        return data

    def stored(value: object) -> object:
        if isinstance(value, str | int):
            return value
        if isinstance(value, Model):
            if id(value) not in known:
                known[id(value)] = table(value)
            return known[id(value)]
        if isinstance(value, Written):
            return stored(value.stored())
        if isinstance(value, tuple | list):
            return [stored(each) for each in value]
        return int(value) if isinstance(value, float) and value.is_integer() else value

    return table(model)


def fetch(model: Model, path: FieldPath) -> Any:
    value: Any = model
    for step in path:
        value = value[step] if isinstance(step, int) else getattr(value, value.spec(step).name)
    return value


def find_path(model: Model, keys: str) -> FieldPath:
    """The field that `weapons.2.rate` names. People count from 1."""
    path: FieldPath = ()
    for step in map(plain_key, keys.split(".")):
        held = fetch(model, path)
        if isinstance(held, Model):
            if step not in specs(type(held)):
                raise BadInput(_unknown_key(type(held), path, step))
            path += (step,)
        elif spec_at(type(model), path).kind is not Kind.TABLES or isinstance(path[-1], int):
            raise BadInput.at(path, "has no keys inside it.")
        elif step in map(str, range(1, len(held) + 1)):
            path += (int(step) - 1,)
        else:
            raise BadInput.at(path, f"has {counted(len(held), 'entry', 'entries')}, so there is no {quoted(step)}.")
    return path


def revise(model: M, path: FieldPath, value: object) -> M:
    """A checked copy with one value replaced."""
    key, rest = str(path[0]), path[1:]
    data = {each: getattr(model, spec.name) for each, spec in specs(type(model)).items()}
    if rest:
        try:
            value = _revise_inside(data[key], rest, value)
        except BadInput as error:
            raise error.under(key) from None
    data[key] = value
    type(model).follow_edit(data, key)
    return validate(type(model), data).following(model)


def _revise_inside(held: Any, path: FieldPath, value: object) -> object:
    index = path[0]
    if not isinstance(index, int):
        return revise(held, path, value)
    try:
        item = revise(held[index], path[1:], value) if path[1:] else value
    except BadInput as error:
        raise error.under(index) from None
    return (*held[:index], item, *held[index + 1 :])


def _problem(model: type[Model], error: ErrorDetails) -> Problem:
    path = error["loc"]
    if error["type"] == "value_error":
        return Problem(path, str(error["ctx"]["error"]))
    if error["type"] == "extra_forbidden":
        key, within = str(path[-1]), path[:-1]
        problem = _unknown_key(spec_at(model, within).holds if within else model, within, key)
        # In TOML, a key added at the end of a file falls under the last heading.
        hint = " If it is not meant for this table, move it above the first [heading]."
        return Problem(problem.path, problem.message + hint) if within and key in specs(model) else problem
    if not path:
        return Problem(path, "must be a table of keys and values.")
    spec = spec_at(model, path)
    if spec.kind is Kind.TABLES and isinstance(path[-1], int):
        return Problem(path, f"must be a table of keys and values, not {quoted(error['input'])}.")
    if error["type"] == "missing":
        return Problem(path, f"is missing. It must be {spec.wanted}.")
    if error["type"] == "too_long" and spec.kind in (Kind.TABLES, Kind.WORDS):
        return Problem(path, f"has more than the limit of {spec.longest:,} entries.")
    if error["input"] == "":
        return Problem(path, f"must be {spec.wanted}.")
    return Problem(path, f"must be {spec.wanted}, not {quoted(error['input'])}.")


def _unknown_key(table: type[Model], path: FieldPath, key: str) -> Problem:
    keys = {name: known for known, spec in specs(table).items() for name in (spec.label, *spec.aliases, known)}
    guess = keys[nearest(key, keys, cutoff=0) or ""]
    others = "" if nearest(key, keys) else f" The keys here are {listed(specs(table))}."
    return Problem((*path, quoted(key)[1:-1] or '""'), f'is not a known key. The nearest is "{guess}".{others}')
