"""What a d20 fight tells its witness."""

import pytest

from keelwright.engine.fight.ledger import DAMAGE, FIGURES, HITS, VOLLEYS, Ledger
from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE
from keelwright.rules.d20.fight.tables import FULL_DEFENSE
from support.d20 import Table, ahead, gun, launcher, ship


def watched(*sides):
    table = Table(*sides)
    table.fight.witness = Ledger(8)
    return table


def figures(table, weapon=0):
    kept = table.fight.witness.weapons[weapon * FIGURES : (weapon + 1) * FIGURES]
    return {figure: count for figure, count in enumerate(kept) if count}


def test_each_gun_is_reported_once_a_turn_for_what_became_of_it():
    guns = gun(count=3), gun(arc="rear"), gun(range="+0/+0/-/-"), gun(ammo=0)
    table = watched(ship("A", *guns), ship("B", at=(0, 8))).fire("A", "B", attack=1)
    expected = [{FIRED: 1, HELD: 2, VOLLEYS: 1}, {OUT_OF_ARC: 1}, {OUT_OF_RANGE: 1}, {}]
    assert [figures(table, weapon) for weapon in range(4)] == expected


def test_a_ship_that_only_moves_holds_its_fire_where_it_ends_up():
    table = watched(ship("A", gun(range="+0/+0/-/-"), speed="cruising"), ship("B", at=(0, 12)))
    assert figures(table.turn("A", ahead(4)).turn("A", ahead(4))) == {OUT_OF_RANGE: 1, HELD: 1}


def test_a_pilot_on_full_defense_holds_fire():
    table = watched(ship("A", gun(fired_by="pilot"), speed="docking"), ship("B", at=(0, 5)))
    assert figures(table.fire("A", stance=FULL_DEFENSE)) == {HELD: 1}


def test_no_chance_is_lost_while_the_enemy_is_awaited():
    assert figures(watched(ship("A", gun()), ship("B") | {"arrives": 2}).turn("A")) == {}


@pytest.mark.parametrize(("kind", "hull", "damage"), [("gun", 1_000, 90), ("gun", 20, 50), ("ion", 20, 90)])
def test_damage_is_the_shields_hull_and_ion_points_that_the_target_had_to_lose(kind, hull, damage):
    table = watched(ship("A", gun(kind=kind)), ship("B", at=(0, 1), hull=hull, shields=30, dr=10))
    assert figures(table.fire("A", "B", attack=19, damage=10))[DAMAGE] == damage


def test_a_missile_is_fired_in_one_round_and_is_a_volley_when_it_arrives():
    table = watched(ship("A", launcher(ammo=1)), ship("B", at=(0, 15))).fire("A", "B")
    assert figures(table) == {FIRED: 1}
    assert figures(table.turn("A", attack=19, damage=3)) == {FIRED: 1, VOLLEYS: 1, HITS: 1, DAMAGE: 30}
