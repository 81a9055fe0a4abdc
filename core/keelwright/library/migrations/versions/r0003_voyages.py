"""Routes and voyages."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    text = dict.fromkeys(("name", "name_key", "rules", "summary", "tags", "search_text", "origin"), sa.String)
    numbers = {"bulk": sa.Float, "revision": sa.Integer, "edited_at": sa.Float, "in_bin": sa.Boolean}
    kinds = {**text, **numbers, "ship_ids": sa.String, "document": sa.String}
    columns: list[sa.Column[Any]] = [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]
    op.create_table("voyage", sa.Column("id", sa.Integer, primary_key=True), *columns, sqlite_autoincrement=True)
    op.create_index("ix_voyage_name_key", "voyage", ["name_key"])
    op.create_index("ix_voyage_origin", "voyage", ["origin"])
