"""Ships, encounters, the weapon catalogue, house rules and settings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _create(table: str, *columns: sa.Column[Any]) -> None:
    op.create_table(table, sa.Column("id", sa.Integer, primary_key=True), *columns, sqlite_autoincrement=True)


def upgrade() -> None:
    for table, own in (("ship", {}), ("encounter", {"ship_ids": sa.String})):
        text = dict.fromkeys(("name", "name_key", "rules", "summary", "tags", "search_text", "origin"), sa.String)
        numbers = {"bulk": sa.Float, "revision": sa.Integer, "edited_at": sa.Float, "in_bin": sa.Boolean}
        # The document comes last, so that listing the other columns need not read past it.
        _create(table, *_required(**text, **numbers, **own, document=sa.String))
        op.create_index(f"ix_{table}_name_key", table, ["name_key"])
        op.create_index(f"ix_{table}_origin", table, ["origin"])
    _create("weapon", *_required(name=sa.String, rules=sa.String, document=sa.String))
    keys = (sa.Column(name, sa.String, primary_key=True) for name in ("rules", "name_key"))
    op.create_table("house_rules", *keys, *_required(name=sa.String, document=sa.String))
    op.create_table("setting", sa.Column("key", sa.String, primary_key=True), *_required(value=sa.String))
