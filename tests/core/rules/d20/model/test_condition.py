from keelwright.engine.fight.base import DISABLED
from keelwright.exchange.documents import read_design
from keelwright.rules import rule_set
from keelwright.rules.d20.fight.duties import AngleShields
from keelwright.rules.d20.fight.tables import STATIONARY
from keelwright.rules.d20.model.condition import D20Condition
from support.d20 import Table, gun, launcher, ship

UMPIRE = rule_set("d20").umpire()
BROADSIDES = gun(arc="2 left, 3 right")


def start(condition, *weapons, placed=None, **keys):
    placement = ship("A", *weapons, condition=condition, **keys) | {"condition": placed or {}}
    return Table(placement, ship("B", gun(), gun("Ion", kind="ion"), at=(0, 1)))


def working(table):
    return [table["A"].working(bank) for bank in table["A"].blueprint.banks]


def kept(table):
    return UMPIRE.condition(table.fight, table["A"], D20Condition(damage=10, burn_points=5))


def test_the_ships_own_harm_and_the_placements_add_up():
    spent = [{"name": "launcher", "spent": 1}]
    own = {"hull_points": 30, "shield_points": 5, "weapons": spent}
    each = start(own, launcher(), placed=own | {"damage": 10, "shields": 50}, shields=100)["A"]
    assert (each.hull, each.shields, each.ammo, each.rounds_left) == (840, 40, [2], 2)


def test_harm_that_no_longer_fits_the_ship_is_clamped_or_passed_over():
    weapons = [{"name": "Launcher", "spent": 9}, {"name": "Gone", "lost": 1}, {"name": "Laser", "lost": 9}]
    table = start({"hull_points": 5_000, "shield_points": 5, "ion": 500, "weapons": weapons}, launcher(), BROADSIDES)
    each = table["A"]
    assert (each.hull, each.shields, each.ion, each.ammo[0], working(table)) == (1, 0, 60, 0, [1, 0, 0])
    assert not each.is_armed()


def test_systems_of_one_name_and_arcs_of_one_system_are_told_apart():
    table = start({"weapons": [{"name": "Laser (2)", "lost": 1, "arc": "left"}]}, BROADSIDES, BROADSIDES)
    assert working(table) == [2, 3, 1, 3]


def test_an_ionized_ship_starts_dead_in_space():
    each = start({"ion": 11}, speed="attack")["A"]
    assert (each.is_ionized, each.speed) == (True, STATIONARY)


def test_the_next_fight_starts_exactly_where_this_one_ended():
    table = start({"damage": 10}, launcher(), BROADSIDES, shields=100)
    table.turn("A", AngleShields(0)).fire("A", "B", attack=1).fire("B", "A", attack=19, damage=7)
    UMPIRE.turn_dial(table.fight, table["A"], "mounts 1", 1)
    again = start(kept(table), launcher(), BROADSIDES, shields=100)
    assert (again["A"].hull, again["A"].shields, again["A"].ammo[0], working(again)) == (900, 65, 3, [1, 1, 3])
    assert kept(table).burn_points == 5


def test_a_hulk_starts_with_one_point_but_a_ship_that_was_only_ionized_keeps_its_hull():
    holed = start({}, hull=100).fire("B", "A", attack=19, damage=12)
    assert (kept(holed).state, start(kept(holed), hull=500)["A"].hull) == ("disabled", 1)
    dark = start({}).fire("B", None, "A", attack=19, damage=12)
    assert (dark["A"].fate, kept(dark).state, start(kept(dark))["A"].hull) == (DISABLED, "serviceable", 1_000)


def test_the_sheet_crosses_off_what_is_gone():
    condition = {"hull_points": 45, "weapons": [{"name": "Launcher", "spent": 3}, {"name": "Laser", "lost": 1}]}
    design = read_design(ship("A", launcher(), BROADSIDES, hull=600, condition=condition)["ship"])
    blocks = {getattr(each, "title", ""): each for each in rule_set("d20").sheet(design)}
    hull, missiles = blocks["Damage"].tracks[0], blocks["Ammunition"].tracks[0]
    assert (hull.note, hull.crossed, missiles.crossed) == ("555 of 600", (4,), (3,))
    assert blocks["Condition"].paragraphs == (("2. Laser.", "Out of action: 1 right."),)


def test_harm_goes_to_one_system_though_another_is_named_like_a_namesake():
    guns = [gun(name, ammo=9) for name in ("Laser", "Laser (2)", "Laser")]
    assert start({"weapons": [{"name": "Laser (2)", "spent": 4}]}, *guns)["A"].ammo == [9, 5, 9]
