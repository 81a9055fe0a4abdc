"""Links between ships, ratings, earlier versions, and an index that lists ships without reading their documents."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True)


def upgrade() -> None:
    op.create_table("ship_link", _key("ship_id"), _key("place"), *_required(target_id=sa.Integer))
    op.create_index("ix_ship_link_target_id", "ship_link", ["target_id"])

    rated = _required(value=sa.Float, revision=sa.Integer, method=sa.String, key=sa.String)
    op.create_table("rating", _key("ship_id"), *rated)
    op.create_index("ix_rating_key", "rating", ["key"])

    kept = _required(ship_id=sa.Integer, edited_at=sa.Float, ship_ids=sa.String, document=sa.String)
    op.create_table("ship_version", _key("id"), *kept)
    op.create_index("ix_ship_version_ship_id", "ship_version", ["ship_id"])

    listed = ["in_bin", "search_text", "name", "rules", "summary", "tags", "bulk", "edited_at", "revision"]
    op.create_index("ix_ship_listing", "ship", listed)

    # Searches now also pass over the marks that Unicode does not count as accents.
    for marked, plain in zip("øłđðħıæœþ‘’", [*"olddhi", "ae", "oe", "th", "'", "'"], strict=True):
        for table in ("ship", "encounter"):
            update = f"UPDATE {table} SET search_text = replace(search_text, :marked, :plain)"
            op.execute(sa.text(f"{update} WHERE instr(search_text, :marked)").bindparams(marked=marked, plain=plain))
