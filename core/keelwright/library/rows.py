"""The tables. A row holds columns to search and sort by, and its document as versioned JSON."""

from sqlmodel import Field, SQLModel

# SQLite would otherwise give a deleted ship's id to a new one, and encounters refer to ships by id.
_NEVER_REUSE_IDS = {"sqlite_autoincrement": True}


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
    __table_args__ = _NEVER_REUSE_IDS


class EncounterRow(DocumentRow, table=True):
    __tablename__ = "encounter"
    __table_args__ = _NEVER_REUSE_IDS

    # JSON: the library ship behind each placement. The document holds a copy, for when that ship is gone.
    ship_ids: str = "[]"


class WeaponRow(SQLModel, table=True):
    __tablename__ = "weapon"
    __table_args__ = _NEVER_REUSE_IDS

    id: int | None = Field(default=None, primary_key=True)
    name: str
    rules: str
    document: str


class HouseRulesRow(SQLModel, table=True):
    __tablename__ = "house_rules"

    rules: str = Field(primary_key=True)
    name_key: str = Field(primary_key=True)
    name: str
    document: str


class SettingRow(SQLModel, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str
