"""The ships, encounters and weapons that come with each rule set."""

import tomllib
from pathlib import Path

import keelwright_resources
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import read_file
from keelwright.fields import validate
from keelwright.trips.voyage import Voyage


def starter_ships(rules: RuleSet) -> list[Design]:
    return [each for each in _documents(rules, "ships") if isinstance(each, Design)]


def starter_encounters(rules: RuleSet) -> list[Encounter]:
    return [each for each in _documents(rules, "encounters") if isinstance(each, Encounter)]


def starter_voyages() -> list[Voyage]:
    paths = sorted((keelwright_resources.FOLDER / "starters" / "voyages").glob("*.toml"))
    return [each for path in paths for each in read_file(path) if isinstance(each, Voyage)]


def starter_weapons(rules: RuleSet) -> list[WeaponSystem]:
    catalogue = tomllib.loads((_folder(rules) / "weapons.toml").read_text(encoding="utf-8"))
    return [validate(rules.weapon, table) for table in catalogue["weapons"]]


def _folder(rules: RuleSet) -> Path:
    return keelwright_resources.FOLDER / "starters" / rules.key


def _documents(rules: RuleSet, kind: str) -> list[Document]:
    return [document for path in sorted((_folder(rules) / kind).glob("*.toml")) for document in read_file(path)]
