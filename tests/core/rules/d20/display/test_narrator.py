"""What a GM reads."""

from keelwright.rules.d20.display.narrator import narrate
from keelwright.rules.d20.fight.stunts import Distract
from keelwright.rules.d20.fight.tables import DEFENSIVE
from support.d20 import Table, ahead, gun, launcher, ship


def told(table, kind):
    return [narrate(event).text for event in table.events(kind)]


def under_fire():
    sides = ship("A", launcher(count=2)), [ship("B", gun(), at=(0, 12), speed="cruising"), ship("C", at=(0, 15))]
    return Table(*sides).fire("A", "B", "B")


def test_a_missile_keeps_its_number_from_launch_to_the_end():
    table = under_fire()
    table.fire("B", table["B"].inbound[0], attack=20, confirm=2, damage=3).turn("A", attack=2)
    assert told(table, "launch")[1] == "A launches missile 2 from Launcher (2 left) at B, 12 squares."
    assert told(table, "missile-hit") == ["A’s missile 1 takes 30 damage, and is shot down."]
    assert told(table, "missile-passes") == ["A’s missile 2 flies past to (0, 18), with fuel for 4 rounds."]


def test_a_round_begins_with_each_ships_speed_stance_and_pursuers():
    table = under_fire().turn("B", stance=DEFENSIVE)
    table.fight.begin_round()
    assert told(table, "status")[1] == (
        "B: hull 1,000 of 1,000; at (0, 14) facing 0°, cruising speed, flying defensively; 2 missiles after it."
    )


def test_a_bystander_is_not_said_to_be_shaking_off_the_missiles():
    table = under_fire().turn("B", ahead(3, Distract()), pilot=[15, 3])
    assert told(table, "check")[1] == "C tries to keep clear of them: d20 3 +2 crew = 5."
    assert told(table, "distracted") == ["B passes 2 missiles on to C."]
