"""Damage that outlasts a fight."""

from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import revise
from keelwright.rules import rule_set
from keelwright.rules.d6.fight.tables import CAUTIOUS, HEAVY, NO_EFFECT, SEVERE, WRECKED
from keelwright.rules.d6.model.condition import D6Condition
from support.d6 import Table, gun, ship

WEAPONS = gun(arc="3 front, 2 left"), gun("Torpedo", ammo=6), gun(count=2, arc="top")
LASTING = "worst_damage lost_moves maneuverability shields has_hyperdrive plots_slowly astrogation_penalty"
HARM = {
    "level": "heavy",
    "lost_moves": 1,
    "maneuverability_lost": "1D",
    "shields_blown": "2D",
    "plots_slowly": True,
    "astrogation": 10,
    "hyperdrive_out": True,
    "backup_out": True,
    "weapons": [
        {"name": "Laser", "arc": "left", "destroyed": 1, "offline": 1},
        {"name": "Torpedo", "fired": 4},
        {"name": "Laser", "namesake": 2, "arc": "turret", "offline": 1},
    ],
}


def hulk(*weapons, **keys):
    return ship("Hulk", *(weapons or WEAPONS), shields="2D+1", hyperdrive={"class": 1, "backup": 9}, **keys)


def kept(table, before=None):
    return rule_set("d6").umpire().condition(table.fight, table["Hulk"], before or D6Condition())


def guns(table):
    return [bank.guns for bank in table["Hulk"].banks]


def test_a_fight_starts_from_the_condition_and_gives_the_same_one_back():
    table = Table(hulk(condition=HARM))
    assert [getattr(table["Hulk"], key) for key in LASTING.split()] == [HEAVY, 1, 3, 1, False, True, 10]
    assert (guns(table), table["Hulk"].banks[2].magazine.shots) == ([3, 0, 1, 1], 2)
    assert kept(table, D6Condition(**HARM)) == D6Condition(**HARM)


def test_it_reads_plainly_in_a_file_and_an_unhurt_ship_has_none():
    assert to_table(read_design(hulk(condition=HARM)["ship"]))["condition"]["weapons"][1] == HARM["weapons"][1]
    assert kept(Table(hulk())).is_sound


def test_weapons_may_be_reordered_removed_or_cut_down():
    table = Table(hulk(gun("Torpedo", ammo=3), gun("Maser"), gun(arc="rear"), condition=HARM))
    assert (guns(table), table["Hulk"].banks[0].magazine.shots) == ([1, 1, 0], 0)


def test_a_placements_harm_adds_to_the_ships_own():
    more = {"level": "heavy", "lost_moves": 3, "shields_blown": "1D", "weapons": [{"name": "torpedo", "fired": 1}]}
    hurt = Table(hulk(condition=HARM, speed="all-out", placed={"condition": more}))["Hulk"]
    assert (hurt.worst_damage, hurt.lost_moves, hurt.speed, hurt.shields) == (SEVERE, 3, CAUTIOUS, 0)
    assert hurt.banks[2].magazine.shots == 1


def test_light_damage_does_not_add_up_and_a_voyages_damage_counts():
    light, design = D6Condition(level="light"), read_design(hulk()["ship"])
    assert light.plus(light) == light
    assert Table(hulk(condition={"level": "light", "damage": 25}))["Hulk"].worst_damage == HEAVY
    assert D6Condition(level="heavy").share_lost(design) == 0.33
    assert D6Condition(**HARM).jump_hindrances() == [("damaged hyperdrive", 10)]


def test_a_wreck_starts_again_barely_alive_and_a_prize_as_it_was():
    table = Table(hulk())
    table.fight.retire(table["Hulk"], DISABLED)
    assert Table(hulk(condition=kept(table)))["Hulk"].worst_damage == NO_EFFECT
    table["Hulk"].worst_damage = WRECKED
    table.fight.retire(table["Hulk"], DESTROYED)
    wreck = Table(hulk(condition=kept(table)))["Hulk"]
    assert (wreck.worst_damage, wreck.top_speed(1)) == (SEVERE, CAUTIOUS)


def test_the_sheet_crosses_off_what_is_lost():
    blocks = rule_set("d6").sheet(revise(read_design(hulk()["ship"]), ("condition",), HARM))
    crossed = {track.label: track.crossed for block in blocks for track in getattr(block, "tracks", ())}
    assert [crossed[label] for label in ("Damage", "Lost moves", "Maneuverability", "Shields")] == [
        (2,),
        (1,),
        (1,),
        (2,),
    ]
    assert [crossed[label] for label in ("1. Laser", "2. Ammunition", "3. Laser")] == [(0, 2), (4,), (1,)]
