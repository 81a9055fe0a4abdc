"""A ship from a spreadsheet's cells, whose headings are its labels."""

import re
from dataclasses import dataclass, replace

from keelwright.errors import BadInput
from keelwright.statblock.columns import Heading
from keelwright.statblock.dialect import ASIDE, HEADING, WEAPONS
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.finishing import finish
from keelwright.statblock.labels import letters, weapon_fields
from keelwright.statblock.lines import NARROW
from keelwright.statblock.read import BlockReader
from keelwright.statblock.reading import Reading, Status
from keelwright.statblock.scan import Entry
from keelwright.words import folded, one_line, printable

_FAILED_FORMULA = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")


@dataclass(frozen=True)
class Row:
    number: int
    # Those that are filled, by column.
    cells: dict[int, str]
    is_remark: bool = False


def gist(cell: str) -> str:
    """What a cell that only repeats another has in common with it."""
    return re.sub(r"[\W_]", "", folded(cell))


def read_ship(columns: list[Heading], rows: list[Row], reader: BlockReader) -> Reading:
    def cells(row: Row) -> list[tuple[Heading, str]]:
        return [
            (columns[place] if place < len(columns) else Heading("", ""), cell) for place, cell in row.cells.items()
        ]

    clues = [Entry(0, 0, f"{each.written} {cell}", each.label, cell.strip()) for each, cell in cells(rows[0])]
    draft = reader.draft(clues, "")
    try:
        for row in rows:
            _read_row(draft, [(Heading("", ""), cell) for cell in row.cells.values()] if row.is_remark else cells(row))
    except BadInput as error:
        return Reading(None, draft.source, error=str(error))
    ship = draft.ship
    if "name" not in ship.values:
        name = ship.values.get("@craft") or ship.values.get("class") or f"Ship of row {rows[0].number}"
        ship.assume("name", name, "It has no name, so one was made for it.")
    elif "@craft" in ship.given:
        draft.note(ship.given["@craft"], Status.KEPT)
    finish(draft)
    return draft.finish()


def _figure(cell: str) -> str:
    """A spreadsheet may write 45,000 as 4.5E+04."""
    return f"{float(cell):.15g}" if re.fullmatch(r"\d(?:\.\d{1,15})?[eE][+-]\d\d?", cell) else cell


def _read_row(draft: Draft, cells: list[tuple[Heading, str]]) -> None:
    ship, weapon_keys = draft.ship, weapon_fields(draft.dialect).keys
    weapons: dict[int, Part] = {}
    # After a weapon's column, a label that may be either's, such as Scale, is that weapon's.
    current = 0
    for column, cell in cells:
        key, value = ship.fields.keys.get(column.label), _figure(one_line(cell.translate(NARROW)))
        is_weapons = column.weapon or key in (None, WEAPONS, ASIDE) or (current and key in ship.given)
        own = "name" if key == WEAPONS else weapon_keys.get(column.label) if is_weapons else None
        is_the_ships = not own or (key in ("name", "hull") and not column.weapon)
        if key in ship.given and is_the_ships and gist(ship.given[key].value) == gist(value):
            continue
        entry = draft.entry(column.written or "Also", column.with_unit(value))
        entry = replace(entry, label=column.label, misspelt=column.written if column.is_misspelt else "")
        if _FAILED_FORMULA.fullmatch(value):
            draft.note(entry, Status.UNREAD)
        elif own and own != ASIDE:
            current = column.weapon or current or 1
            while not column.weapon and current in weapons and own in weapons[current].given:
                current += 1
            weapon = weapons.get(current) or weapons.setdefault(current, draft.add_weapon())
            weapon.read(own, entry, draft.dialect.read_title if own == "name" else None)
        elif key == "notes":
            draft.note(entry, Status.KEPT, text=printable(cell))
        elif key in (ASIDE, HEADING) or own:
            draft.note(entry, Status.KEPT)
        elif key and key not in ship.given:
            ship.read(key, entry)
        elif letters(column.written) != "format":
            draft.note(entry, Status.UNREAD)
