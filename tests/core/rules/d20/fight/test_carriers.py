from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT, STOWED
from support.d20 import Table, gun, ship


def carrier(*weapons, count=3, rate=2, armed=True, tactics="balanced", **keys):
    craft = ship("Wasp", *[gun()] * armed, max_speed=4, hull=50)["ship"]
    hangar = {"rate": rate, "craft": [{"ship": craft, "count": count}]}
    return ship("Hive", *weapons, hangar=hangar, tactics=tactics, **keys)


def table_of(*sides):
    table = Table(*sides).roll_usually(attack=1, pilot=20, repair=1)
    rolls = iter(range(20, 0, -1))
    table.dice.usual["initiative"] = lambda count, sides, side: next(rolls)
    return table


def test_craft_leave_at_the_hangars_rate_beside_their_carrier_and_roll_initiative_once():
    table = table_of(carrier(speed="attack", facing=90), ship("Foe", gun(), at=(30, 0))).rounds(1)
    first = {each["ship"]: (each["at"], each["facing"], each["speed"]) for each in table.events("status")}
    assert first["Wasp 1"] == ([0, -1], 90, "cruising")
    assert first["Wasp 2"] == ([0, 1], 90, "cruising")
    assert table["Wasp 3"].fate == STOWED
    table.rounds(1)
    assert [each["ship"] for each in table.events("initiative")] == ["Hive", "Foe", "Wasp 1", "Wasp 2", "Wasp 3"]
    assert [each["ship"] for each in table.events("declare") if each.round == 2][-1] == "Wasp 3"


def test_an_ionized_carrier_launches_nothing():
    table = table_of(carrier(), ship("Foe", at=(30, 0)))
    table["Hive"].ion, table["Hive"].is_ionized = 30, True
    assert not table.rounds(2).events("launch-craft")


def test_craft_that_are_never_launched_change_nothing():
    foe = ship("Foe", gun(), at=(12, 0), tactics="balanced")
    loaded = table_of(carrier(gun(), armed=False), foe).rounds(5)
    empty = table_of(ship("Hive", gun(), tactics="balanced"), foe).rounds(5)
    assert loaded.log.events == empty.log.events


def test_an_unarmed_carrier_stands_off_until_its_craft_are_lost():
    table = table_of(carrier(), ship("Foe", gun(), at=(0, 25), max_speed=0)).rounds(8)
    assert not table.events("withdraw")
    assert table["Hive"].distance_to(table["Foe"]) > 20
    assert {each["ship"] for each in table.events("attack")} == {"Wasp 1", "Wasp 2", "Wasp 3"}
    for number in "123":
        table.fight.retire(table[f"Wasp {number}"], DESTROYED)
    assert table.rounds(5)["Hive"].fate == ESCAPED


def test_a_carrier_that_outguns_its_craft_fights():
    table = table_of(carrier(gun(count=4)), ship("Foe", gun(), at=(0, 25), max_speed=0)).rounds(8)
    assert "Hive" in {each["ship"] for each in table.events("attack")}


def test_a_stowed_craft_can_be_lost_or_left_as_a_hulk():
    table = table_of(carrier(rate=1), ship("Foe", at=(30, 0)))
    table.fight.retire(table["Wasp 1"], DESTROYED)
    table.fight.retire(table["Wasp 2"], DISABLED)
    assert table.rounds(1)["Wasp 3"].fate == PRESENT
    assert table.fight.ships_left == [2, 1]
