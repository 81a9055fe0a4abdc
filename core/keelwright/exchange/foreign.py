"""Ships in other people's forms: stat blocks, spreadsheets and Foundry VTT actors."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.exchange import spreadsheet
from keelwright.rules import rule_set, rule_sets
from keelwright.statblock import exact
from keelwright.statblock.draft import Draft
from keelwright.statblock.finishing import finish
from keelwright.statblock.read import MOST_SHIPS, UNNAMED, BlockReader
from keelwright.statblock.reading import Reading
from keelwright.statblock.write import BlockWriter
from keelwright.words import one_line, quoted

READER = BlockReader({rules.key: rules.dialect() for rules in rule_sets()})

_FLAG = "keelwright"


def read_text(text: str, path: Path) -> Iterator[Reading | None]:
    """None is a pause, at which it can be cancelled."""
    is_sheet = path.suffix.casefold() in (".csv", ".tsv")
    if table := spreadsheet.find_table(text, READER.words, is_sheet):
        yield from spreadsheet.read(table, READER)
        return
    if is_sheet:
        raise BadInput.at((), "has no row of column headings. It needs at least Name and Hull, and then a ship a row.")
    reading = None
    for reading in READER.steps(text, one_line(path.stem) or UNNAMED):
        yield reading
    if not reading:
        examples = '"Hull: 4D", "Hull Points: 150" or "Main Body - 4,500"'
        raise BadInput.at((), f"holds no ship. A stat block needs at least its hull, such as {examples}.")


def write_blocks(ships: list[Design], markdown: bool) -> str:
    return BlockWriter(READER, markdown).write(ships)


def read_actors(data: Any) -> Iterator[Reading]:
    actors = data if isinstance(data, list) else [data]
    if len(actors) > MOST_SHIPS:
        raise BadInput.at((), f"is over the limit of {MOST_SHIPS:,} actors in one file.")
    for actor in actors:
        yield _read_actor(actor if isinstance(actor, dict) else {})


def write_actor(ships: list[Design]) -> str:
    ship = ships[0]
    dialect = READER.dialects[ship.rules]
    if not dialect.has_actors:
        raise BadInput.at((), f"{rule_set(ship.rules).title} ships cannot be written as Foundry actors.")
    if len(ships) > 1:
        raise BadInput.at((), f"Foundry takes one actor to a file, and these are {len(ships):,} ships.")
    actor = dialect.actor(ship)
    read = _read_actor(actor).design
    assert read
    # Foundry keeps a module's flags as they are, so the ship comes back whole from there.
    actor["flags"] = {_FLAG: {"corrections": json.dumps(exact.corrections(read, ship), ensure_ascii=False)}}
    return json.dumps(actor, indent=2, ensure_ascii=False) + "\n"


def _read_actor(actor: dict[str, Any]) -> Reading:
    name = quoted(actor.get("name", "An actor"))
    for rules, dialect in READER.dialects.items():
        draft = Draft(dialect, rules, "")
        try:
            if not dialect.read_actor(actor, draft):
                continue
        except BadInput as error:
            return Reading(None, error=f"{name}: {error}")
        finish(draft)
        reading = draft.finish()
        with suppress(LookupError, TypeError):
            return exact.applied(reading, actor["flags"][_FLAG]["corrections"]) or replace(
                reading, assumed=(*reading.assumed, "Its Keelwright flags no longer fit it, and were left out.")
            )
        return reading
    return Reading(None, error=f"{name} is not a starship or vehicle of Foundry's od6s system.")
