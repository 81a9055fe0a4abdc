"""Fights at the table."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def upgrade() -> None:
    text = dict.fromkeys(("name", "name_key", "rules", "summary", "tags", "search_text", "origin"), sa.String)
    numbers = {"bulk": sa.Float, "revision": sa.Integer, "edited_at": sa.Float, "in_bin": sa.Boolean}
    columns = _required(**text, **numbers, ship_ids=sa.String, document=sa.String)
    op.create_table("fight", sa.Column("id", sa.Integer, primary_key=True), *columns, sqlite_autoincrement=True)
    op.create_index("ix_fight_name_key", "fight", ["name_key"])
    op.create_index("ix_fight_origin", "fight", ["origin"])
    keys = (sa.Column(name, sa.Integer, primary_key=True) for name in ("fight_id", "number"))
    op.create_table("fight_round", *keys, *_required(undone=sa.String, state=sa.LargeBinary, progress=sa.LargeBinary))
