"""The fixed ships that ratings are measured against. tests/benchmarks/calibrate_rating.py makes the files."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import keelwright_resources
from keelwright.engine.model.design import Design
from keelwright.exchange.documents import read_design


@dataclass(frozen=True)
class Reference:
    rating: float
    table: dict[str, Any]

    @cached_property
    def design(self) -> Design:
        return read_design(self.table)


def references_file(rules: str) -> Path:
    return keelwright_resources.FOLDER / "references" / f"{rules}.jsonl"


@cache
def references(rules: str) -> tuple[Reference, ...]:
    """From the weakest up."""
    lines = references_file(rules).read_text(encoding="utf-8").splitlines()
    return tuple(Reference(*json.loads(line)) for line in lines)
