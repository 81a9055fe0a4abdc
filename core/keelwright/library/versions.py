"""Earlier versions of ships. Edits are stored key by key, so only the states that a ship rested in are kept."""

import json
import time

from sqlmodel import Session, col, delete, select

from keelwright.library.links import links_of
from keelwright.library.records import Version
from keelwright.library.rows import ShipRow, ShipVersionRow
from keelwright.library.thinning import DAY, HOUR, MONTH, surplus

_SECONDS_OF_REST = 30
# While edits come without a rest, a version is still kept this often, at a pause in the typing.
_SECONDS_OF_WORK = 300
_SECONDS_OF_PAUSE = 2
_LATEST = 20
_PERIODS = {HOUR: 24, DAY: 30, MONTH: 24}


def versions_of(session: Session, ship_id: int) -> list[Version]:
    """The newest first."""
    query = select(ShipVersionRow.id, ShipVersionRow.edited_at).where(ShipVersionRow.ship_id == ship_id)
    return [Version(id or 0, at) for id, at in session.exec(query.order_by(col(ShipVersionRow.id).desc()))]


def keep_if_rested(session: Session, row: ShipRow) -> None:
    """Called before the row is written over."""
    versions, rest = versions_of(session, row.id or 0), abs(time.time() - row.edited_at)
    if (
        not versions
        or rest >= _SECONDS_OF_REST
        or (rest >= _SECONDS_OF_PAUSE and row.edited_at - versions[0].edited_at >= _SECONDS_OF_WORK)
    ):
        keep(session, row)


def keep(session: Session, row: ShipRow) -> None:
    id = row.id or 0
    versions = versions_of(session, id)
    if versions and session.get_one(ShipVersionRow, versions[0].id).document == row.document:
        return
    links = json.dumps(links_of(session, id))
    session.add(ShipVersionRow(ship_id=id, edited_at=row.edited_at, ship_ids=links, document=row.document))
    # The first of all always stays.
    spare = surplus([each.edited_at for each in versions[:-1]], _LATEST - 1, _PERIODS)
    session.exec(delete(ShipVersionRow).where(col(ShipVersionRow.id).in_([versions[place].id for place in spare])))
