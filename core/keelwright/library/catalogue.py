"""Weapon systems to pick from when designing."""

import json

from sqlmodel import Field, SQLModel, select

from keelwright.engine.model.weapon import WeaponSystem
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import opened, to_table
from keelwright.fields import validate
from keelwright.library.database import Database
from keelwright.library.rows import NEVER_REUSE_IDS


class WeaponRow(SQLModel, table=True):
    __tablename__ = "weapon"
    __table_args__ = NEVER_REUSE_IDS

    id: int | None = Field(default=None, primary_key=True)
    name: str
    rules: str
    document: str


class Catalogue:
    def __init__(self, database: Database) -> None:
        self.database = database

    def weapons(self, rules: RuleSet) -> dict[int, WeaponSystem]:
        """By id, in order of name."""
        with self.database.transaction() as session:
            rows = session.exec(select(WeaponRow).where(WeaponRow.rules == rules.key)).all()
            by_name = sorted(rows, key=lambda row: row.name.casefold())
            return {row.id or 0: validate(rules.weapon, opened(json.loads(row.document))) for row in by_name}

    def add(self, rules: RuleSet, weapon: WeaponSystem) -> int:
        with self.database.transaction(write=True) as session:
            row = WeaponRow(name=weapon.name, rules=rules.key, document=json.dumps(to_table(weapon)))
            session.add(row)
            session.flush()
            return row.id or 0

    def remove(self, id: int) -> None:
        with self.database.transaction(write=True) as session:
            if row := session.get(WeaponRow, id):
                session.delete(row)
