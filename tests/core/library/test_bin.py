from keelwright.exchange.documents import read_design


def test_ships_restored_together_keep_their_names_unless_those_are_taken(library):
    ships, ids = library.ships, []
    for name in ("Skiff", "skiff", "Wherry", "Yawl"):
        ids.append(ships.add(read_design({"name": name, "rules": "mdc", "hull": 100})).id)
        ships.move(ids[-1:], in_bin=True)
    afloat = ships.add(read_design({"name": "Yawl", "rules": "mdc", "hull": 200}))
    ships.move([*ids, afloat.id], in_bin=False)
    assert [ships.get(id).document.name for id in (*ids, afloat.id)] == [
        "Skiff",
        "skiff (2)",
        "Wherry",
        "Yawl (2)",
        "Yawl",
    ]
    assert ships.entries(in_bin=True) == []
