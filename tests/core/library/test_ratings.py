from dataclasses import replace

from keelwright.library.records import Order


def test_a_rating_is_listed_and_is_not_an_edit(library, ship):
    stored = library.ships.add(ship())
    library.ratings.keep(stored, 1234.5, "figures", "1")
    assert library.ships.get(stored.id) == stored
    (entry,) = library.ships.entries("skiff")
    assert (entry.rating, entry.rating_text) == (1234.5, "1,230")
    assert (library.ratings.known("figures"), library.ratings.known("others")) == (1234.5, None)


def test_a_ship_is_due_when_unrated_edited_or_rated_another_way(library, ship):
    stored = library.ships.add(ship())
    assert library.ratings.due("1", most=1) == [stored.id]
    library.ratings.keep(stored, 5, "figures", "1")
    assert stored.id not in library.ratings.due("1")
    assert stored.id in library.ratings.due("2")
    edited = library.ships.save(replace(stored, document=ship(hull=9)))
    library.ratings.keep(stored, 5, "figures", "1")
    assert stored.id in library.ratings.due("1")
    library.ratings.keep(edited, 9, "new figures", "1")
    library.ratings.keep(stored, 5, "figures", "1")
    assert library.ships.entries("skiff")[0].rating == 9
    library.ships.set_in_bin(stored.id, True)
    assert stored.id not in library.ratings.due("2")


def test_ships_sort_strongest_first_within_a_rule_set_and_the_unrated_last(library, ship):
    for name, rating in (("Skiff A", None), ("Skiff B", 2), ("Skiff C", 10)):
        stored = library.ships.add(ship(name))
        if rating:
            library.ratings.keep(stored, rating, name, "1")
    assert [each.name for each in library.ships.entries("skiff", order=Order.RATING)] == [
        "Skiff C",
        "Skiff B",
        "Skiff A",
    ]
    games = [each.rules for each in library.ships.entries(order=Order.RATING)]
    assert games == sorted(games)
