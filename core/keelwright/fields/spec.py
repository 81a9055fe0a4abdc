"""Declaring a field, and reading the declaration back."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, Field
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUndefined

from keelwright.errors import FieldPath
from keelwright.words import figure, listed, signed


def field(
    label: str,
    help: str,
    *,
    default: Any = ...,
    unit: str = "",
    low: float | None = None,
    high: float | None = None,
    longest: int | None = None,
    key: str | None = None,
    aliases: tuple[str, ...] = (),
    blank: str = "",
    bonus: bool = False,
    lines: bool = False,
    only_if: tuple[str, ...] = (),
    rare: bool = False,
    copy: bool = False,
) -> Any:
    """Declare a field of a Model.

    `key` is its name in files, where Python cannot use that name. `aliases` are its other names in stat blocks.
    `blank` says what leaving it out means. A `bonus` is shown with its sign. `lines` allows line breaks.
    `only_if` is a sibling's key followed by the values for which this field matters.
    A `rare` field is left out of files while it has its default.
    A `copy` holds another whole document, of the same class as the one that it is in.
    """
    extra: dict[str, Any] = {
        "unit": unit,
        "low": low,
        "high": high,
        "longest": longest,
        "aliases": aliases,
        "blank": blank,
        "bonus": bonus,
        "lines": lines,
        "only_if": only_if,
        "rare": rare,
        "copy": copy,
    }
    return Field(
        default, title=label, description=help, ge=low, le=high, max_length=longest, alias=key, json_schema_extra=extra
    )


class Kind(Enum):
    WHOLE = auto()
    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    CHOICE = auto()
    WRITTEN = auto()
    WORDS = auto()
    TABLE = auto()
    TABLES = auto()
    # One value, known by its name. A walk through the fields that went inside it would never end.
    COPY = auto()


@dataclass(frozen=True)
class Spec:
    name: str
    key: str
    label: str
    help: str
    kind: Kind
    holds: Any
    choices: tuple[str, ...]
    optional: bool
    default: Any
    unit: str
    low: float | None
    high: float | None
    longest: int | None
    aliases: tuple[str, ...]
    blank: str
    bonus: bool
    lines: bool
    only_if: tuple[str, ...]
    rare: bool

    def applies_to(self, model: BaseModel) -> bool:
        if not self.only_if:
            return True
        sibling, *values = self.only_if
        return getattr(model, sibling) in values and specs(type(model))[sibling].applies_to(model)

    def is_default(self, value: Any) -> bool:
        return bool(value == self._default_value)

    @cached_property
    def _default_value(self) -> Any:
        if self.kind is Kind.WRITTEN and self.default not in (None, PydanticUndefined):
            return self.holds.read(self.default)
        return self.holds() if self.default == {} else self.default

    def typed(self, value: Any) -> str:
        """The value as one would type it."""
        if value is None:
            return ""
        match self.kind:
            case Kind.WHOLE:
                return f"{value:+}" if self.bonus else f"{value:,}"
            case Kind.NUMBER:
                return f"{value:,.15g}"
            case Kind.FLAG:
                return "yes" if value else "no"
            case Kind.WORDS:
                return ", ".join(value)
            case Kind.COPY:
                return str(value.name)
        return str(value)

    def shown(self, value: Any) -> str:
        """The value with its unit, as one would print it."""
        if value is None:
            return self.blank
        return f"{signed(value) if self.bonus else self.typed(value)} {self.unit}".strip()

    @property
    def wanted(self) -> str:
        """What a right value looks like."""
        match self.kind:
            case Kind.WHOLE | Kind.NUMBER:
                noun = "a whole number" if self.kind is Kind.WHOLE else "a number"
                if self.low is None or self.high is None:
                    return noun
                return f"{noun} from {figure(self.low)} to {figure(self.high)}"
            case Kind.TEXT:
                return f"text of up to {self.longest:,} characters" if self.longest else "text"
            case Kind.FLAG:
                return "true or false"
            case Kind.CHOICE:
                return listed(self.choices, "or")
            case Kind.WRITTEN:
                return str(self.holds.wanted)
            case Kind.WORDS:
                return "words with commas between them"
            case Kind.TABLE:
                return f"a table with keys such as {listed(list(specs(self.holds))[:3])}"
            case Kind.TABLES:
                return f"a list of tables, each under [[{self.key}]]"
            case Kind.COPY:
                return "a table holding a ship's design"


@cache
def specs(model: type[BaseModel]) -> dict[str, Spec]:
    """A model's fields by their keys in files."""
    return {info.alias or name: _spec(name, info) for name, info in model.model_fields.items()}


def dotted_keys(model: type[BaseModel], but: tuple[str, ...] = ()) -> list[str]:
    """Each field that holds one value, as `goal.kind` for those inside a table."""
    keys = []
    for key, spec in specs(model).items():
        if key not in but and spec.kind not in (Kind.TABLES, Kind.COPY):
            keys += [f"{key}.{inner}" for inner in dotted_keys(spec.holds)] if spec.kind is Kind.TABLE else [key]
    return keys


def spec_at(model: type[BaseModel], path: FieldPath) -> Spec:
    within = [model]
    for key in (step for step in path if isinstance(step, str)):
        spec = specs(within[-1])[key]
        if spec.kind is Kind.COPY:
            copying = (each for each in within if any(inner.kind is Kind.COPY for inner in specs(each).values()))
            spec = replace(spec, holds=next(copying))
        within.append(spec.holds)
    return spec


def _spec(name: str, info: FieldInfo) -> Spec:
    holds: Any = info.annotation
    optional = get_origin(holds) in (Union, UnionType)
    if optional:
        (holds,) = (each for each in get_args(holds) if each is not NoneType)
    choices: tuple[str, ...] = ()
    extra: Any = info.json_schema_extra
    extra = dict(extra)
    if extra.pop("copy"):
        kind = Kind.COPY
    elif get_origin(holds) is Literal:
        kind, choices = Kind.CHOICE, get_args(holds)
    elif get_origin(holds) is tuple:
        holds = get_args(holds)[0]
        kind = Kind.WORDS if holds is str else Kind.TABLES
    elif issubclass(holds, BaseModel):
        kind = Kind.TABLE
    else:
        kind = {int: Kind.WHOLE, float: Kind.NUMBER, str: Kind.TEXT, bool: Kind.FLAG}.get(holds, Kind.WRITTEN)
    label, help = info.title or "", info.description or ""
    return Spec(name, info.alias or name, label, help, kind, holds, choices, optional, info.default, **extra)
