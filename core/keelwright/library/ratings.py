"""Combat ratings, kept beside the ships so that storing one is not an edit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sqlmodel import col, or_, select

from keelwright.library.database import Database
from keelwright.library.records import Stored
from keelwright.library.rows import RatingRow, ShipRow

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design


class Ratings:
    """`method` names the way of rating, and `key` is a digest of that and of the figures that a ship fights with."""

    def __init__(self, database: Database) -> None:
        self.database = database

    def due(self, method: str, most: int | None = None) -> list[int]:
        """Ships that are unrated, or were edited since, or rated another way. The last edited comes first."""
        rating = RatingRow
        query = (
            select(ShipRow.id)
            .outerjoin(rating, col(rating.ship_id) == ShipRow.id)
            .where(col(ShipRow.in_bin).is_(False))
            .where(or_(col(rating.ship_id).is_(None), rating.revision != ShipRow.revision, rating.method != method))
        )
        with self.database.transaction() as session:
            return [id for id in session.exec(query.order_by(col(ShipRow.edited_at).desc()).limit(most)) if id]

    def known(self, key: str) -> float | None:
        """The rating of any ship with this key, so that a renamed ship or a copy need not fight again."""
        with self.database.transaction() as session:
            return session.exec(select(RatingRow.value).where(RatingRow.key == key)).first()

    def keep(self, ship: Stored[Design], value: float, key: str, method: str) -> None:
        """If the ship was edited while it was being rated, it stays due."""
        with self.database.transaction(write=True) as session:
            earlier = session.get(RatingRow, ship.id)
            if session.get(ShipRow, ship.id) and not (earlier and earlier.revision > ship.revision):
                session.merge(RatingRow(ship_id=ship.id, value=value, revision=ship.revision, method=method, key=key))
