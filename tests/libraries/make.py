"""Makes a library that holds every kind of record, named for its revision, for all later versions to open.

Run it once after adding a migration, and commit the file: python tests/libraries/make.py
Never make an earlier one again. r0001.sqlite is from version 0.1.0, which ran `first_records` alone.
"""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from keelwright.exchange.formats import read_file
from keelwright.fields import revise
from keelwright.library.library import Library
from keelwright.rules import rule_sets

HERE = Path(__file__).parent


def first_records(library):
    ships, encounters = library.ships, library.encounters
    for file in sorted((HERE.parent / "examples").glob("*.toml")):
        library.take_in(read_file(file))
    resolute = ships.named("Resolute")
    ships.save(replace(resolute, document=revise(resolute.document, ("notes",), "Édité <b>twice</b>\n=1+1 日本")))
    binned = ships.add(revise(resolute.document, ("name",), "Wreck of the Señora"))
    ships.set_in_bin(binned.id, True)
    # Its encounter is left with only a copy.
    kestrel = ships.named("Kestrel")
    ships.set_in_bin(kestrel.id, True)
    ships.delete_for_good(kestrel.id)
    for rules in rule_sets():
        first = encounters.get(encounters.entries(rules=rules.key)[0].id)
        library.house_rules.keep(rules, "Our table", first.document.options)
        weapon = next(iter(library.catalogue.weapons(rules).values()))
        library.catalogue.add(rules, revise(weapon, ("name",), "Home-made gun"))
    encounters.set_in_bin(encounters.add(first.document, first.ship_ids).id, True)
    library.remember("window", {"look": "dark", "paper": "letter", "workspace": "encounters", "ship": resolute.id})


def later_records(library):
    from keelwright.engine.model.refits import refit_of
    from keelwright_desktop.cli.saved_fights import play_on
    from keelwright_desktop.cli.sources import Sources

    ships = library.ships
    resolute, jackal = ships.named("Resolute"), ships.named("Jackal")
    refit = ships.add(revise(refit_of(resolute.document, "Resolute II"), ("hull",), 9_000))
    carrier = revise(refit.document, ("hangar", "craft"), [{"ship": jackal.document, "count": 2}])
    library.ratings.keep(ships.save(ships.revised(refit, carrier, jackal)), 1234.5, "figures", "fixture")
    voyage = next(
        stored for each in library.voyages.entries() if (stored := library.voyages.get(each.id)).document.ship
    )
    ours = revise(revise(voyage.document, ("ship",), resolute.document), ("name",), "Our voyage")
    library.voyages.add(ours, library.voyages.revised(voyage, ours, resolute).ship_ids)
    sources = Sources(library.path)
    for rules in rule_sets():
        play_on(sources, library.encounters.entries(rules=rules.key)[0].name, 1, 2, f"Saved {rules.key} fight")
    sources.library.close()


def make(*steps):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "library.sqlite")
        with Library(path) as library:
            for step in steps:
                step(library)
        with closing(sqlite3.connect(path)) as file:
            ((revision,),) = file.execute("SELECT version_num FROM alembic_version")
        with path.open("rb") as made, (HERE / f"r{revision}.sqlite").open("xb") as kept:
            shutil.copyfileobj(made, kept)


if __name__ == "__main__":
    make(first_records, later_records)
