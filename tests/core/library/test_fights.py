import signal
import subprocess
import sys

import pytest

from keelwright.engine.table.questions import Weight
from keelwright.errors import StorageError
from keelwright.fields import revise
from keelwright.library.aftermath import harm_done, keep_harm
from keelwright.library.library import Library
from keelwright.library.records import ChangedElsewhere
from keelwright.limits import NAME_LENGTH
from keelwright.play.record import Setup
from keelwright.play.session import Session
from support.table import events
from support.toy import SKIFF, encounter

HAMMER = SKIFF | {
    "name": "Hammer",
    "hull": 9_000,
    "weapons": [{"rate": 6, "damage": "1D6x10", "arc": "turret", "ammo": 90}],
}
NAIL = HAMMER | {"name": "Nail"}


@pytest.fixture
def scene(library):
    sides = [
        {"tactics": "hold", "ships": [{"ship": ship, "count": count, "at": [count * 3, 0]}]}
        for ship, count in ((HAMMER, 1), (NAIL, 2))
    ]
    return library.encounters.get(library.take_in([encounter(*sides, name="Forge")])[-1].id)


def played(library, scene, *paces):
    session = Session.begin(Setup.of(scene.document, 1, "Friday"))
    saved = library.fights.begin(session.record, session.where, scene.ship_ids)
    session.record = saved.record
    for pace in paces:
        session.accept(pace)
        saved = library.fights.keep(saved, session.record, session.where)
    return session, saved


def test_a_fight_is_read_back_at_the_same_question_with_its_redo(library, scene):
    session, saved = played(library, scene, Weight.ROUND, Weight.ROUND, None)
    for _ in range(2):
        session.undo()
        saved = library.fights.keep(saved, session.record, session.where)
    again = Session(library.fights.open(saved.stored.id).record)
    assert (again.stop.key, events(again), len(again.record.undone)) == (session.stop.key, events(session), 2)
    assert [each.summary for each in library.fights.entries()] == ["Melee 2"]


def test_editing_or_deleting_a_ship_cannot_alter_a_saved_fight(library, scene):
    session, saved = played(library, scene, Weight.ROUND, None)
    hammer, nail = (library.ships.named(name) for name in ("Hammer", "Nail"))
    library.ships.save(library.ships.revised(hammer, revise(hammer.document, ("hull",), 1)))
    library.ships.set_in_bin(nail.id, True)
    library.ships.delete_for_good(nail.id)
    again = Session(library.fights.open(saved.stored.id).record)
    assert (again.was_set_back, again.record.setup.encounter) == (False, scene.document)
    assert events(again) == events(session)


def test_two_tables_cannot_overwrite_each_other(library, scene):
    session, saved = played(library, scene)
    session.accept()
    library.fights.keep(saved, session.record, session.where)
    with pytest.raises(ChangedElsewhere):
        library.fights.keep(saved, session.record, session.where)


def test_a_copy_goes_its_own_way_and_deleting_it_leaves_the_first(library, scene):
    session, saved = played(library, scene, Weight.ROUND)
    copy = library.fights.copy(saved.stored.id)
    assert events(Session(library.fights.open(copy).record)) == events(session)
    library.fights.set_in_bin(copy, True)
    library.fights.delete_for_good(copy)
    assert (library.fights.open(copy), len(library.fights.open(saved.stored.id).record.chapters)) == (None, 2)


def test_a_damaged_fight_is_named(library, scene):
    _, saved = played(library, scene)
    with library.database.transaction(write=True) as session:
        session.connection().exec_driver_sql("UPDATE fight_round SET state = x'00'")
    with pytest.raises(StorageError, match='The fight "Friday"'):
        library.fights.open(saved.stored.id)


@pytest.mark.skipif(sys.platform == "win32", reason="no kill -9")
def test_after_kill_9_it_resumes_at_the_same_question(library, library_path, scene):
    _, saved = played(library, scene)
    program = f"""
import pathlib
from keelwright.library.library import Library
from keelwright.play.session import Session
fights = Library(pathlib.Path({str(library_path)!r})).fights
saved = fights.open({saved.stored.id})
session = Session(saved.record)
while True:
    session.accept()
    saved = fights.keep(saved, session.record, session.where)
    print(session.replies, flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, text=True) as table:
        shown = [table.stdout.readline() for _ in range(12)]
        table.send_signal(signal.SIGKILL)
        shown += table.stdout.readlines()
    with Library(library_path) as reopened:
        again = Session(reopened.fights.open(saved.stored.id).record)
    assert again.replies - int(shown[-1]) in (0, 1)
    steady, _ = played(library, scene, *[None] * again.replies)
    assert (again.stop.key, events(again)) == (steady.stop.key, events(steady))


def test_harm_goes_on_the_named_ship_and_never_on_its_class(library, scene):
    session, saved = played(library, scene, Weight.ROUND, Weight.ROUND)
    harms = harm_done(library, session.table, saved.stored.ship_ids)
    assert [(each.name, each.is_itself, each.is_usual) for each in harms] == [
        ("Hammer", True, True),
        ("Nail 1", False, False),
        ("Nail 2", False, False),
    ]
    take_back = keep_harm(library, harms[:2])
    hammer, nail, first = (library.ships.named(name) for name in ("Hammer", "Nail", "Nail 1"))
    assert (nail.document.condition.is_sound, first.document.condition.is_sound) == (True, False)
    assert library.ships.followers(nail.id) == {first.id}
    next_time = Session.begin(Setup.of(library.encounters.get(scene.id).document, 2)).table
    for table in (next_time, session.table):
        assert (
            table.umpire.condition(table.fight, table.fight.roster[0], hammer.document.condition) == harms[0].condition
        )
    assert next_time.fight.roster[0].hull_share() == session.table.fight.roster[0].hull_share() < 1
    take_back()
    assert (library.ships.named("Hammer").document.condition.is_sound, library.ships.named("Nail 1")) == (True, None)


def test_a_ship_that_only_spent_ammunition_is_not_summed_up_by_its_hull_alone(library, scene):
    session, saved = played(library, scene)
    session.table.fight.roster[0].systems[0].ammo -= 1
    (harm,) = harm_done(library, session.table, saved.stored.ship_ids)
    assert harm.summary == "hull whole, with other losses"


def test_keeping_harm_does_not_give_back_the_fuel_of_a_voyage_made_since(library, scene):
    session, saved = played(library, scene, Weight.ROUND, Weight.ROUND)
    hammer, fuel = library.ships.named("Hammer"), {"burn_points": 500, "overthrust": 2}
    library.ships.save(library.ships.revised(hammer, revise(hammer.document, ("condition",), fuel)))
    harm = harm_done(library, session.table, saved.stored.ship_ids)[0]
    keep_harm(library, [harm])
    assert library.ships.named("Hammer").document.condition == harm.condition.model_copy(update=fuel)


def test_harm_is_kept_on_ships_whose_numbers_make_their_names_too_long(library, scene):
    nail = library.ships.named("Nail")
    library.ships.save(library.ships.revised(nail, revise(nail.document, ("name",), "N" * NAME_LENGTH)))
    session, saved = played(library, library.encounters.get(scene.id), Weight.ROUND, Weight.ROUND)
    harms = harm_done(library, session.table, saved.stored.ship_ids)[1:]
    keep_harm(library, harms)
    kept = [library.ships.get(id).document.condition for id in sorted(library.ships.followers(nail.id))]
    assert (len(kept), kept) == (2, [each.condition for each in harms])


def test_a_ship_that_another_encounter_fields_by_the_squadron_is_a_class(library, scene):
    library.take_in([encounter({"ships": [{"ship": HAMMER, "count": 3}]}, {"ships": [{}]}, name="Squadron")])
    session, saved = played(library, scene, Weight.ROUND)
    assert not harm_done(library, session.table, saved.stored.ship_ids)[0].is_itself


@pytest.mark.parametrize(("left", "kept"), [(2_250, 4_500), (1, 8_998), (0, 9_000)])
def test_harm_to_a_ship_that_fought_with_half_its_hull_is_kept_as_a_share(library, scene, left, kept):
    frail = revise(scene.document, ("sides", 0, "ships", 0, "hull"), 50)
    session = Session.begin(Setup.of(frail, 1))
    dials = session.table.umpire.dials(session.table.fight, session.table.fight.roster[0])
    session.overrule((0, next(each.key for group in dials for each in group.blanks if each.value == 4_500), left))
    (harm,) = harm_done(library, session.table, scene.ship_ids)
    assert harm.condition.main_body == kept
    again = revise(frail, ("sides", 0, "ships", 0, "ship", "condition"), harm.condition).placements[0].design
    assert again.condition.hull_left(again) == left
