"""What a witness is told, and that it changes nothing."""

from collections import Counter
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE, Witness
from keelwright.engine.log import Log
from keelwright.engine.model.encounter import Priority, Tactics
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_ships
from keelwright.odds.replay import film
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_set
from support import example
from support.mdc import Table, assert_in_bounds, duel, gun, launcher, ship

MDC = rule_set("mdc")
STARTERS = [to_table(design) for design in starter_ships(MDC)]


class Notes(Witness):
    def __init__(self):
        self.volleys, self.damages, self.uses, self.moments = [], [], Counter(), 0

    def volley(self, ship, weapon, source, target, is_hit):
        self.volleys.append((ship.name, weapon, source.name, target.name, is_hit))

    def damage(self, ship, weapon, amount):
        self.damages.append((ship.name, weapon, amount))

    def shots(self, ship, weapon, shots, use):
        self.uses[weapon, use] += shots

    def moment(self, fight):
        self.moments += 1


def watch(table):
    table.fight.witness = Notes()
    return table.fight.witness


def test_a_volley_that_is_wholly_dodged_is_a_miss():
    table = duel(gun(), gun("Ion", damage=70)).aim("A", "B").aim("A", "B", system=1).dodge("B")
    notes = watch(table)
    table.script(strike=[9, 19], dodge=15).play()
    assert (notes.volleys, notes.damages) == ([("A", 0, "A", "B", False), ("A", 1, "A", "B", True)], [("A", 1, 70)])


def test_damage_counts_shields_and_stops_at_what_was_left():
    table = duel(gun(damage=900), hull=100, shields={"points": 50}).aim("A", "B").script(strike=10)
    notes = watch(table)
    table.play()
    assert notes.damages == [("A", 0, 150)]


def test_missiles_are_on_the_map_until_they_arrive_and_count_for_their_launcher():
    table = duel(gun(), launcher(damage=10), at=(12, 0)).aim("A", "B", system=1).script(missile=10)
    notes = watch(table)
    assert [(each.x, each.y) for each in table.wait_for(2).fight.missiles()] == [(5, 0)]
    assert (table.wait_for(4).fight.missiles(), notes.moments) == ([], 4)
    assert (notes.volleys, notes.damages) == ([("A", 1, "Launcher", "B", True)], [("A", 1, 40)])


def test_each_chance_to_fire_is_reported_once_with_its_use():
    weapons = [
        gun(count=3, rate=2),
        gun("Flak", rate=3, range=4),
        gun("Tail", rate=4, arc="rear"),
        launcher(count=3, rate=1, ammo=5),
        gun("Empty", ammo=0),
    ]
    table = Table(ship("A", *weapons), [ship("B", at=(5, 0)), ship("Far astern", at=(-30, 0))]).always(strike=1)
    notes = watch(table)
    table.aim("A", "B", guns=1).melees()
    assert notes.uses == {(0, FIRED): 1, (0, HELD): 5, (1, OUT_OF_RANGE): 3, (2, OUT_OF_ARC): 4, (3, HELD): 2}


def test_no_chance_is_lost_while_there_is_no_enemy():
    table = duel(placed={"arrives": 2})
    notes = watch(table)
    table.melees()
    assert notes.uses == {}
    table.melees()
    assert notes.uses == {(0, HELD): 15}


class Auditor(Notes):
    """Checks the reason for each silent gun against every enemy."""

    def __init__(self, fight):
        super().__init__()
        self.fight = fight

    def shots(self, ship, weapon, shots, use):
        system = ship.systems[weapon]
        enemies = [each for each in self.fight.roster if each.side != ship.side and each.fate == PRESENT]
        faces = {ship.face_toward(each) for each in enemies if ship.reaches(each, system.armament.range)}
        bearing = {any(map(bank.bears_on, faces)) for bank in system.banks if bank.due > 0}
        assert shots > 0
        assert {
            FIRED: True,
            OUT_OF_RANGE: enemies and not faces,
            OUT_OF_ARC: faces and False in bearing,
            HELD: True in bearing,
        }[use]


@st.composite
def planned(draw):
    """Any starter ships, with any goals and standing orders."""
    placement = st.fixed_dictionaries(
        {"ship": st.sampled_from(STARTERS), "count": st.integers(1, 2)},
        optional={
            "arrives": st.integers(1, 3),
            "speed": st.integers(0, 30),
            "condition": st.fixed_dictionaries({"damage": st.integers(0, 99), "shields": st.integers(0, 100)}),
        },
    )
    side = st.fixed_dictionaries(
        {"tactics": st.sampled_from(get_args(Tactics)), "ships": st.lists(placement, min_size=1, max_size=2)},
        optional={"priority": st.sampled_from(get_args(Priority)), "break_off": st.sampled_from([0, 50])},
    )
    sides = draw(st.lists(side, min_size=2, max_size=3))
    for each in sides:
        flagship = each["ships"][0]
        flagship["key_ship"] = True
        goals = ["defeat", "destroy", "protect", "hold-out", "reach", "escape"]
        can_jump = flagship["ship"].get("hyperdrive", {}).get("class")
        each["goal"] = draw(st.sampled_from([*goals, "jump"] if can_jump else goals))
    return read_encounter({"max_rounds": 10, "sides": sides})


@settings(max_examples=60)
@given(encounter=planned(), seed=st.integers(0, 2**40))
def test_in_any_planned_fight_a_witness_sees_every_volley_and_changes_nothing(encounter, seed):
    stage, log = MDC.stage(encounter), Log()
    alone, watched = stage.fight(SeededRoller(seed), None), stage.fight(SeededRoller(seed), log)
    watched.witness = notes = Auditor(watched)

    def result(fight):
        return fight.play(), fight.round, [(each.fate, each.x, each.y, each.hull) for each in fight.roster]

    assert result(alone) == result(watched)
    assert (len(notes.volleys), sum(each[-1] for each in notes.volleys)) == (alone.volleys, alone.hits)
    assert all(MDC.narrate(event).text for event in log.events)
    assert_in_bounds(watched)


def test_a_study_adds_up_to_the_fights_that_it_watched():
    encounter = example("ambush")
    odds = OddsRunner(0).run(encounter, 10, 1, studied=10)
    records = odds.study.weapon_records(encounter)
    assert sum(each.volleys for each in records) * 10 == pytest.approx(odds.volleys)
    assert all(each.damage > 0 and 0.3 < each.hit < 0.9 and each.fired > 0 for each in records)


def test_a_film_shows_each_second_with_its_volleys_and_missiles():
    replay = film(example("ambush"), 1)
    rolls = [each for each in replay.story.events if each.kind in ("strike", "missile-strike")]
    assert sum(len(frame.tracers) for frame in replay.frames) == len(rolls)
    assert sum(frame.round == 1 for frame in replay.frames) >= 16
    assert any(frame.missiles for frame in replay.frames)
