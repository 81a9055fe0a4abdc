"""The frozen models that designs and encounters are made of, and how they take values as people type them."""

import re
from abc import ABC, abstractmethod
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, ValidationInfo, field_validator, model_validator
from pydantic_core import CoreSchema, PydanticKnownError, core_schema

from keelwright.fields.spec import Kind, Spec, specs
from keelwright.words import one_line, printable, quoted

_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?")
_LONGEST_WRITTEN = 2_000


def plain_key(key: str) -> str:
    """`Top Speed` and `top-speed` are both `top_speed`."""
    return "_".join(key.casefold().replace("-", " ").split())


class Written(ABC):
    """A value with one parser and one formatter, such as `2D6x100`. Subclasses are frozen dataclasses."""

    wanted: ClassVar[str]

    @classmethod
    @abstractmethod
    def parse(cls, text: str) -> Self:
        """Read text that is in lower case with single spaces. Raises ValueError, saying what would be right."""

    @classmethod
    def read(cls, value: object) -> Self:
        if isinstance(value, cls):
            return value
        text = one_line(cls.as_text(value)).casefold().replace("−", "-").replace("–", "-")
        if len(text) > _LONGEST_WRITTEN:
            raise cls.unreadable(text)
        return cls.parse(text)

    @classmethod
    def as_text(cls, value: object) -> str:
        return ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    @classmethod
    def unreadable(cls, text: str) -> ValueError:
        return ValueError(f"must be {cls.wanted}, not {quoted(text)}." if text else f"must be {cls.wanted}.")

    def stored(self) -> object:
        """The value as a file holds it."""
        return str(self)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls.read)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        validate_default=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known, derived = specs(cls), cls.model_computed_fields
        read: dict[str, Any] = {}
        for written, value in data.items():
            key = written if written in known else plain_key(str(written))
            if key in read:
                raise ValueError(f"has the key {quoted(key)} twice, spelt in two ways. Keep one.")
            # What `show` adds to a ship is worked out afresh.
            if key not in derived and value is not None:
                read[key] = value
        return cls.complete(read)

    @field_validator("*", mode="before")
    @classmethod
    def _read_value(cls, value: Any, info: ValidationInfo) -> Any:
        # Most values are plain numbers or absent, and a fleet has thousands.
        if value is None or type(value) in (int, float):
            return value
        return _as_meant(_specs_by_name(cls)[info.field_name or ""], value)

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        """Fill in keys that follow from the others. The values are not checked yet."""
        return data

    @classmethod
    def follow_edit(cls, data: dict[str, Any], key: str) -> None:
        """After one key was edited, change the others that have to agree with it."""

    def following(self, before: Self) -> Self:
        """After an edit, with whatever referred to the old values referring to the new."""
        return self

    def spec(self, key: str) -> Spec:
        return specs(type(self))[key]


class Titled(Model):
    """A document of its own in the library. Each kind declares these two fields in its own words."""

    if TYPE_CHECKING:
        name: str
        rules: str


@cache
def _specs_by_name(model: type[Model]) -> dict[str, Spec]:
    return {spec.name: spec for spec in specs(model).values()}


def _as_meant(spec: Spec, value: Any) -> Any:
    if isinstance(value, bool) and spec.kind in (Kind.WHOLE, Kind.NUMBER):
        raise PydanticKnownError("int_type")
    if spec.kind is Kind.WORDS:
        words = value.split(",") if isinstance(value, str) else value
        if isinstance(words, list | tuple) and all(isinstance(word, str) for word in words):
            parts = (one_line(part) for word in words for part in word.split(","))
            return tuple(dict.fromkeys(filter(None, parts)))
    if not isinstance(value, str):
        return value
    if spec.lines:
        return printable(value)
    text = one_line(value)
    if spec.optional and text.casefold() in ("", spec.blank.casefold()):
        return None
    if spec.kind is Kind.TEXT and not text and spec.default != "":
        raise ValueError("cannot be empty.")
    if spec.kind is Kind.CHOICE:
        return plain_key(text).replace("_", "-")
    if spec.kind in (Kind.WHOLE, Kind.NUMBER) or (spec.kind is Kind.WRITTEN and spec.unit):
        text = text.casefold().removesuffix(spec.unit.casefold()).strip()
    if spec.kind in (Kind.WHOLE, Kind.NUMBER):
        text = text.replace("−", "-").replace("–", "-")
        return re.sub("[, ]", "", text) if _THOUSANDS.fullmatch(text) else text
    return text
