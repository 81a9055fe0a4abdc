from keelwright.fields import revise
from keelwright.odds.rating import METHOD, rate
from keelwright.odds.runner import OddsRunner
from keelwright.shipyard import register
from support.shipyard import hurry


def test_only_new_and_edited_ships_fight_and_a_copy_takes_its_twins_rating(library, monkeypatch):
    hurry(monkeypatch)
    for id in library.ratings.due(METHOD):
        register.keep(library.ships.get(id), 5, library)
    ship = library.ships.named("Sandpiper")
    library.ships.add(revise(ship.document, ("name",), "Copy"))
    tougher = library.ships.save(library.ships.revised(ship, revise(ship.document, ("hull",), 900))).document
    library.ships.add(revise(library.ships.named("Cutpurse").document, ("name",), "Twin"))
    assert list(filter(None, register.rate_the_rest(library, OddsRunner(0))))[-1] == 1
    ratings = {entry.name: entry.rating for entry in library.ships.entries()}
    assert ratings["Sandpiper"] == rate(tougher, OddsRunner(0)) != 5
    assert ratings["Twin"] == 5
    assert library.ratings.due(METHOD) == []
