"""What a witness is told, and what a study and a replay make of it."""

from collections import Counter
from itertools import pairwise

import pytest

from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE, Witness
from keelwright.exchange.starters import starter_encounters
from keelwright.odds.replay import film
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_set
from support.d6 import Table, gun, ship

D6 = rule_set("d6")


class Notes(Witness):
    def __init__(self, table):
        self.uses, self.dealt = Counter(), Counter()
        table.fight.witness = self

    def shots(self, ship, weapon, shots, use):
        self.uses[weapon, use] += shots

    def damage(self, ship, weapon, amount):
        self.dealt[weapon] += amount


def test_each_loaded_gun_has_one_chance_a_round_however_often_it_fires():
    guns = gun(arc="3 front, 2 rear"), gun(range="1/2/3"), gun(ammo=0)
    table = Table(ship("A", *guns), ship("B", at=(0, 9))).unhurt()
    notes = Notes(table)
    table.order("A", fire=[[table.shot("A", "B", 2)], []]).play()
    assert notes.uses == {(0, FIRED): 2, (0, HELD): 1, (0, OUT_OF_ARC): 2, (1, OUT_OF_RANGE): 1}
    notes.uses.clear()
    table.order("A", fire=[[table.shot("A", "B", 3)]] * 2).play()
    assert notes.uses == {(0, FIRED): 3, (0, OUT_OF_ARC): 2, (1, OUT_OF_RANGE): 1}


def test_no_chance_is_lost_before_the_enemy_arrives():
    table = Table(ship("A", gun()), ship("B", at=(0, 90), placed={"arrives": 3}))
    notes = Notes(table)
    table.play(3)
    assert notes.uses == {(0, OUT_OF_RANGE): 1}


@pytest.mark.parametrize("kind", ["gun", "ion"])
@pytest.mark.parametrize(("margin", "steps"), [(-1, 0), (0, 1), (9, 3), (16, 5)])
def test_damage_is_the_row_of_the_chart_for_guns_and_ion_cannons_alike(kind, margin, steps):
    table = Table(ship("A", gun(), gun(kind=kind)), ship("B", at=(0, 9)), usual=4)
    notes = Notes(table)
    table.fire("A", "B", bank=1).script(damage=10 + margin, hull=10).play()
    assert notes.dealt[1] == notes.dealt.total() == steps


@pytest.mark.parametrize("encounter", starter_encounters(D6), ids=lambda encounter: encounter.name)
def test_a_study_changes_nothing_and_counts_every_volley(encounter):
    plain, studied = (OddsRunner(0).run(encounter, 8, 1, studied=number) for number in (0, 8))
    records = studied.study.weapon_records(encounter)
    assert (studied.by_fate, studied.rounds, studied.hits) == (plain.by_fate, plain.rounds, plain.hits)
    assert sum(each.volleys for each in records) == pytest.approx(plain.volleys / 8)
    assert all(bool(each.fired) == bool(each.volleys) for each in records)


def test_a_replay_shows_every_volley_and_one_ship_moving_at_a_time():
    encounter = next(each for each in starter_encounters(D6) if each.name == "Out of the sun")
    frames, fight = film(encounter, 1).frames, D6.stage(encounter).fight(SeededRoller(1), None)
    fight.play()
    ships = range(len(fight.roster))
    moved = [sum(one.place(n) != other.place(n) for n in ships) for one, other in pairwise(frames)]
    assert (sum(len(frame.tracers) for frame in frames), max(moved)) == (fight.volleys, 1)
