from keelwright.errors import BadInput, Problem


def test_a_message_names_the_nearest_file_and_counts_from_one():
    error = BadInput.at(("rate",), "is wrong.").under("weapons", 0).within("ship.toml").within("fight.toml")
    assert str(error) == "ship.toml: weapons.1.rate: is wrong."


def test_a_flood_of_problems_is_cut_short():
    lines = str(BadInput(*(Problem((index,), "is wrong.") for index in range(25)))).splitlines()
    assert lines[9:] == ["10: is wrong.", "and 15 more problems"]
