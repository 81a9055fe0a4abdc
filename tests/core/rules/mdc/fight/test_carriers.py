"""Launching carried craft, and how a carrier fights."""

import pytest

from keelwright.engine.fight.base import DESTROYED, PRESENT, STOWED
from support.mdc import Table, captained, gun, ship


def hangar(count=3, rate=2, weapons=None, **keys):
    craft = {"name": "Wasp", "hull": 500, "weapons": [gun(range=5)] if weapons is None else weapons, **keys}
    return {"rate": rate, "craft": [{"ship": craft, "count": count}]}


def raider(x=40):
    return ship("Raider", gun(range=10), at=(x, 0), facing=270, placed={"tactics": "hold"})


def test_craft_appear_beside_the_carrier_at_its_rate_and_roll_initiative_at_once():
    table = Table(ship("Ark", hangar=hangar()), raider()).melees()
    assert [table[f"Wasp {number}"].fate for number in (1, 2, 3)] == [PRESENT, PRESENT, STOWED]
    assert [(each.x, each.y) for each in (table["Wasp 1"], table["Wasp 2"])] == [
        pytest.approx((0, -0.5)),
        pytest.approx((0, 0.5)),
    ]
    assert table["Wasp 1"].facing_degrees() == pytest.approx(90)
    assert table.gun_seconds("Wasp 1")
    assert table.melees()["Wasp 3"].fate == PRESENT


@pytest.mark.parametrize(("top_speed", "speed"), [(30, 20), (12, 12)])
def test_a_craft_leaves_with_its_carriers_velocity_up_to_its_own_top_speed(top_speed, speed):
    table = Table(ship("Ark", hangar=hangar(top_speed=top_speed), placed={"speed": 20}), raider()).melees()
    assert table["Wasp 1"].velocity_x == pytest.approx(speed)


@pytest.mark.parametrize("tactics", ["balanced", "aggressive", "charge"])
@pytest.mark.parametrize("weapons", [(), (gun(range=3, rate=1),)])
def test_a_carrier_that_its_craft_outgun_neither_flees_nor_closes(tactics, weapons):
    table = captained(ship("Ark", *weapons, hangar=hangar(), placed={"tactics": tactics}), raider()).melees(6)
    assert (table["Ark"].x, table["Ark"].withdrawing) == (0, False)
    assert table.events("strike", "Wasp 1")


def test_it_backs_out_of_gun_range():
    table = captained(ship("Ark", hangar=hangar()), raider(8)).melees(5)
    assert table["Ark"].distance_to(table["Raider"]) > 10
    assert not table["Ark"].withdrawing


def test_an_unarmed_carrier_leaves_once_its_craft_are_lost():
    table = captained(ship("Ark", hangar=hangar(count=1)), raider()).melees()
    table.fight.retire(table["Wasp 1"], DESTROYED)
    assert table.melees().events("withdraw", "Ark")


def test_a_warship_with_a_boat_aboard_still_closes():
    table = captained(ship("Ark", gun(count=4, range=5), hangar=hangar(count=1)), raider()).melees(3)
    assert table["Ark"].x > 10


def test_craft_that_are_never_launched_change_nothing():
    def events(**keys):
        return captained(ship("Ark", gun(range=5), **keys), raider()).melees(5).log.events

    assert events(hangar=hangar(weapons=[])) == events()


def test_a_ship_that_is_put_elsewhere_is_seen_there_at_once():
    table = captained(raider(0), [ship("Near", at=(3, 0)), ship("Far", at=(9, 0))])
    table.play(2)
    table.fight.put(table["Far"], 1.0, 0.0, 180.0)
    table.play()
    assert [each["target"] for each in table.events("strike")] == ["Near", "Far"]
    assert table["Far"].facing_degrees() == pytest.approx(180)
