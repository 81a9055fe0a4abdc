"""A field is declared once, with its label, unit, bounds, help and aliases. Forms, files and sheets read that."""

from keelwright.fields.data import fetch, find_path, revise, to_data, validate
from keelwright.fields.model import Model, Titled, Written, plain_key
from keelwright.fields.spec import Kind, Spec, dotted_keys, field, spec_at, specs

__all__ = [
    "Kind",
    "Model",
    "Spec",
    "Titled",
    "Written",
    "dotted_keys",
    "fetch",
    "field",
    "find_path",
    "plain_key",
    "revise",
    "spec_at",
    "specs",
    "to_data",
    "validate",
]
