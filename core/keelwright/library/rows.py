"""The tables of ships and settings. Each other table stands with the code that uses it.

A row holds columns to search and sort by, and its document as versioned JSON.
"""

from sqlmodel import Field, Index, SQLModel

# SQLite would otherwise give a deleted ship's id to a new one, and encounters refer to ships by id.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
# An index of these answers a search without reading any document.
_LISTED = ("in_bin", "search_text", "name", "rules", "summary", "tags", "bulk", "edited_at", "revision")


class DocumentRow(SQLModel):
    id: int | None = Field(default=None, primary_key=True)
    name: str = ""
    name_key: str = Field(default="", index=True)
    rules: str = ""
    summary: str = ""
    tags: str = ""
    bulk: float = 0
    search_text: str = ""
    document: str = ""
    # A digest of the document as it was imported, to recognise its file after it has been edited.
    origin: str = Field(default="", index=True)
    # Counts the writes, so that one writer cannot overwrite another unawares.
    revision: int = 0
    edited_at: float = 0
    in_bin: bool = False


class ShipRow(DocumentRow, table=True):
    __tablename__ = "ship"
    __table_args__ = (Index("ix_ship_listing", *_LISTED), NEVER_REUSE_IDS)


class ShipLinkRow(SQLModel, table=True):
    """The library ship behind a copy that another ship holds."""

    __tablename__ = "ship_link"

    ship_id: int = Field(primary_key=True)
    # Its place in `Stored.ship_ids`.
    place: int = Field(primary_key=True)
    target_id: int = Field(index=True)


class RatingRow(SQLModel, table=True):
    __tablename__ = "rating"

    ship_id: int = Field(primary_key=True)
    value: float
    # The ship's revision when it was rated.
    revision: int
    method: str
    key: str = Field(index=True)


class ShipVersionRow(SQLModel, table=True):
    __tablename__ = "ship_version"

    id: int | None = Field(default=None, primary_key=True)
    ship_id: int = Field(index=True)
    edited_at: float
    ship_ids: str
    document: str


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str
