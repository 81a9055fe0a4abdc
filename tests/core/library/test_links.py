import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from keelwright.engine.model.refits import differences, refit_of
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_encounter
from keelwright.fields import revise
from keelwright.library.library import Library
from keelwright.library.links import LONGEST_CHAIN
from keelwright.library.records import Arrival, Clash

CRAFT = ("hangar", "craft")


@pytest.fixture
def yard(library, ship):
    return Yard(library, ship)


class Yard:
    def __init__(self, library, ship):
        self.ships, self.ship = library.ships, ship

    def __getitem__(self, name):
        return self.ships.named(name).document

    def add(self, *names):
        for name in names:
            self.ships.add(self.ship(name))

    def refit(self, base, name):
        self.ships.add(refit_of(self[base], name))

    def edit(self, name, path, value, brought=None):
        stored = self.ships.named(name)
        self.ships.save(self.ships.revised(stored, revise(stored.document, path, value), brought))

    def carry(self, carrier, name, count=2):
        craft = self.ships.named(name)
        self.edit(carrier, CRAFT, [*self[carrier].hangar.craft, {"ship": craft.document, "count": count}], craft)

    def follow(self, name, base):
        self.edit(name, ("base",), self[base], self.ships.named(base))

    def erase(self, name):
        id = self.ships.named(name).id
        self.ships.set_in_bin(id, True)
        self.ships.delete_for_good(id)


def test_an_edit_reaches_refits_carriers_and_encounters_however_far_off(library, yard):
    yard.add("Flea", "Barn")
    yard.refit("Flea", "Flea II")
    yard.carry("Barn", "Flea II")
    yard.refit("Barn", "Old Barn")
    sides = [{"ships": ["Old Barn"]}, {"ships": ["Flea"]}]
    library.take_in([read_encounter({"name": "Raid", "sides": sides}, yard.__getitem__)])
    raid = library.encounters.named("Raid")
    yard.edit("Flea", ("hull",), 77)
    assert not library.encounters.is_current(raid)
    assert library.encounters.named("Raid").document.placements[0].ship.hangar.craft[0].ship.hull == 77
    assert differences(yard["Old Barn"]) == []


def test_the_list_and_the_ratings_follow_too(library, yard):
    yard.add("Flea")
    yard.refit("Flea", "Midge")
    midge = library.ships.named("Midge")
    library.ratings.keep(midge, 1, "figures", "1")
    yard.edit("Flea", ("tags",), "swarm")
    assert [each.name for each in library.ships.entries("swarm")] == ["Flea", "Midge"]
    assert midge.id in library.ratings.due("1")


def test_a_base_that_passes_through_a_refits_value_does_not_take_it_along(yard):
    yard.add("Flea")
    yard.refit("Flea", "Midge")
    yard.edit("Midge", ("hull",), 120)
    for typed in (1, 12, 120, 1200):
        yard.edit("Flea", ("hull",), typed)
    assert (yard["Midge"].hull, yard["Midge"].base.hull) == (120, 1200)


def test_renaming_breaks_nothing_and_brings_back_no_craft_that_a_refit_dropped(yard):
    yard.add("Flea", "Moth", "Barn")
    yard.carry("Barn", "Flea")
    yard.carry("Barn", "Moth")
    yard.refit("Barn", "Shed")
    yard.edit("Shed", CRAFT, [revise(yard["Shed"].hangar.craft[1], ("count",), 9)])
    for old, new in (("Flea", "Fly"), ("Moth", "Bat"), ("Barn", "Hall")):
        yard.edit(old, ("name",), new)
        yard.edit(new, ("hull",), 55)
    shed = yard["Shed"]
    assert [(each.name, each.count, each.ship.hull) for each in shed.hangar.craft] == [("Bat", 9, 55)]
    assert (shed.base.name, shed.hull) == ("Hall", 55)


def test_deleting_a_base_or_a_craft_loses_nothing(yard):
    yard.add("Flea", "Barn")
    yard.refit("Flea", "Midge")
    yard.carry("Barn", "Flea")
    stale = yard.ships.named("Midge")
    yard.edit("Flea", ("notes",), "Last word")
    before = yard["Midge"], yard["Barn"]
    yard.erase("Flea")
    assert (yard["Midge"], yard["Barn"]) == before
    assert yard.ships.followed(stale).document.notes == "Last word"


def test_a_ship_cannot_carry_itself_or_be_its_own_base(yard):
    yard.add("Flea", "Barn")
    yard.refit("Flea", "Midge")
    yard.carry("Barn", "Midge")
    before = yard["Flea"]
    for act, other, words in (
        (yard.follow, "Flea", "be its own base"),
        (yard.follow, "Midge", "be its own base"),
        (yard.carry, "Midge", "carry itself"),
        (yard.carry, "Barn", "carry itself"),
    ):
        with pytest.raises(BadInput, match=f"cannot {words}, directly or not"):
            act("Flea", other)
    assert yard["Flea"] == before


def test_a_craft_that_the_class_gave_up_may_carry_its_refit(yard):
    yard.add("Flea", "Barn")
    yard.carry("Barn", "Flea")
    yard.refit("Barn", "Shed")
    yard.edit("Barn", CRAFT, [])
    yard.carry("Flea", "Shed")
    assert yard["Flea"].hangar.total == 2


def test_an_edit_that_would_overfill_a_carrier_names_it(yard):
    yard.add("Flea", "Barn", "Ark")
    yard.carry("Barn", "Flea")
    yard.carry("Ark", "Barn", 100)
    with pytest.raises(BadInput, match='would not fit aboard "Ark", whose hangar holds 1,000 craft'):
        yard.edit("Barn", (*CRAFT, 0, "count"), 9)
    assert yard["Ark"].hangar.total == 300


def test_a_chain_of_refits_has_a_limit(library, yard):
    yard.add("1")
    with library.all_or_nothing():
        for number in range(1, LONGEST_CHAIN):
            yard.refit(str(number), str(number + 1))
    with pytest.raises(BadInput, match=f"limit of {LONGEST_CHAIN} ships"):
        yard.refit(str(LONGEST_CHAIN), "Last")


@pytest.fixture
def exported(ship):
    gnat = ship("Flea")
    midge = revise(refit_of(gnat, "Midge"), ("notes",), "Own")
    barn = ship("Barn", hangar={"craft": [{"ship": midge}]})
    return gnat, midge, barn, refit_of(barn, "Shed")


@pytest.mark.parametrize("batches", [[[3, 1]], [[3], [1]], [[0, 1, 2, 3]], [[3, 2, 1, 0]]])
def test_an_import_brings_in_and_relinks_bases_and_craft_once(library, yard, exported, batches):
    before = len(library.ships.entries())
    for _ in range(2):
        for batch in batches:
            arrivals = library.take_in([exported[each] for each in batch])
    assert {each.arrival for each in arrivals} == {Arrival.KNOWN}
    assert len(library.ships.entries()) == before + 4
    assert tuple(yard[each.name] for each in exported) == exported
    yard.edit("Flea", ("hull",), 77)
    assert yard["Shed"].hangar.craft[0].ship.hull == 77


def test_an_imported_refit_keeps_its_own_base_beside_a_different_namesake(library, yard, ship, exported):
    library.ships.add(ship("Flea", hull=5))
    assert [str(each) for each in library.take_in([exported[1]])] == [
        "Flea (2): added under a new name",
        "Midge: added",
    ]
    assert (yard["Flea"].hull, yard["Midge"].hull, yard["Midge"].base.name) == (5, 100, "Flea (2)")
    assert [each.arrival for each in library.take_in([exported[1]])] == [Arrival.KNOWN]


def test_a_refit_that_is_skipped_brings_nothing_in(library, yard, exported):
    yard.add("Midge")
    assert [each.arrival for each in library.take_in([exported[1]], Clash.SKIP)] == [Arrival.SKIPPED]
    assert library.ships.named("Flea") is None


NAMES = st.sampled_from("ABCD")


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(
    st.lists(st.tuples(st.sampled_from(["carry", "follow", "hull", "empty"]), NAMES, NAMES), min_size=4, max_size=10)
)
def test_whatever_is_done_every_copy_is_current_and_no_ship_follows_itself(library: Library, yard, steps):
    with library.rehearsal():
        yard.add(*"ABCD")
        for number, (act, one, other) in enumerate(steps):
            if act == "hull":
                yard.edit(one, ("hull",), 200 + number)
            elif act == "empty":
                yard.edit(one, CRAFT, [])
            elif yard.ships.named(other).id in yard.ships.followers(yard.ships.named(one).id) or one == other:
                with pytest.raises(BadInput):
                    getattr(yard, act)(one, other)
            elif act == "follow" or yard[other].hangar.depth + len(yard.ships.followers(yard.ships.named(one).id)) < 3:
                getattr(yard, act)(one, other)
        for name in "ABCD":
            stored = yard.ships.named(name)
            assert stored.id not in yard.ships.followers(stored.id)
            for copy in filter(None, (stored.document.base, *(each.ship for each in stored.document.hangar.craft))):
                assert copy == yard[copy.name].alone
