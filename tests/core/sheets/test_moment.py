import pytest

from keelwright.engine.fight.base import DESTROYED
from keelwright.exchange.starters import starter_encounters
from keelwright.play.record import Setup
from keelwright.play.session import Session
from keelwright.rules import rule_sets
from keelwright.sheets.cast import cast_of
from keelwright.sheets.choices import Choices
from keelwright.sheets.moment import Moment


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_only_the_ship_that_was_lost_is_marked(rules):
    encounter = starter_encounters(rules)[0]
    session = Session.begin(Setup.of(encounter, 1, "Tonight"))
    lost = session.table.fight.roster[0]
    lost.fate = DESTROYED
    moment = Moment.of(session)
    vessels = cast_of(encounter, Choices(moment=moment)).vessels
    assert [each.name for each in vessels if "destroyed" in each.remarks] == [lost.name]
    assert [each.name for each in vessels if not each.design.condition.is_sound] == [lost.name]
    assert all(
        each.design.condition.is_sound for each in cast_of(encounter, Choices(blank=True, moment=moment)).vessels
    )


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_ships_start_on_paper_where_the_fight_puts_them(rules):
    for encounter in starter_encounters(rules):
        ships = {ship.name: ship for ship in Session.begin(Setup.of(encounter, 1, "Tonight")).table.fight.roster}
        for vessel in filter(lambda each: each.place, cast_of(encounter, Choices()).vessels):
            ship = ships[vessel.name]
            assert vessel.place == pytest.approx((ship.x, ship.y, ship.facing_degrees() % 360), abs=0.01)
