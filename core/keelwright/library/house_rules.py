"""Named sets of rule options. An encounter takes a copy, so changing a set alters none of them."""

import json

from sqlmodel import Field, SQLModel, select

from keelwright.engine.model.encounter import Options
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import opened, to_table
from keelwright.fields import spec_at, validate
from keelwright.library.database import Database


class HouseRulesRow(SQLModel, table=True):
    __tablename__ = "house_rules"

    rules: str = Field(primary_key=True)
    name_key: str = Field(primary_key=True)
    name: str
    document: str


class HouseRules:
    def __init__(self, database: Database) -> None:
        self.database = database

    def sets(self, rules: RuleSet) -> dict[str, Options]:
        with self.database.transaction() as session:
            rows = session.exec(select(HouseRulesRow).where(HouseRulesRow.rules == rules.key)).all()
            return {row.name: _options(rules, row) for row in sorted(rows, key=lambda row: row.name_key)}

    def keep(self, rules: RuleSet, name: str, options: Options) -> Options | None:
        """Gives the set that had this name before, if one did."""
        with self.database.transaction(write=True) as session:
            earlier = session.get(HouseRulesRow, (rules.key, name.casefold()))
            replaced = _options(rules, earlier) if earlier else None
            document = json.dumps(to_table(options))
            session.merge(HouseRulesRow(rules=rules.key, name_key=name.casefold(), name=name, document=document))
            return replaced

    def remove(self, rules: RuleSet, name: str) -> None:
        with self.database.transaction(write=True) as session:
            if row := session.get(HouseRulesRow, (rules.key, name.casefold())):
                session.delete(row)


def _options(rules: RuleSet, row: HouseRulesRow) -> Options:
    options: Options = validate(spec_at(rules.encounter, ("options",)).holds, opened(json.loads(row.document)))
    return options
