import pytest

from keelwright.exchange.starters import starter_ships
from keelwright.rules import rule_sets
from keelwright_desktop.window.ships.footer import ShipFooter
from keelwright_desktop.window.ships.stores import BillEditor, ManifestEditor


def embark(gm, name):
    gm.turn_to("Hold")
    gm.press("Add craft")
    gm.pick(name)


def aboard(design):
    return [(each.name, each.count) for each in design.hangar.craft]


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_craft_are_picked_from_the_library_and_no_circle_is_offered(gm, rules):
    carrier, craft, *_ = (each.name for each in starter_ships(rules) if not each.hangar.craft)
    gm.open(carrier)
    embark(gm, craft)
    embark(gm, craft)
    assert aboard(gm.stored(carrier)) == [(craft, 2)]
    gm.space.undo.trigger()
    assert aboard(gm.stored(carrier)) == [(craft, 1)]
    gm.press("Open this craft's design")
    gm.enter(("name",), "Midge")
    assert aboard(gm.stored(carrier)) == [("Midge", 1)]
    gm.turn_to("Hold")
    gm.press("Add craft")
    offered = gm.picker().list.entries
    assert {entry.rules for entry in offered} == {rules.key}
    assert not {carrier, "Midge"} & {entry.name for entry in offered}


def test_the_running_cost_follows_the_catalogue_and_warns_without_blocking(gm):
    cost = gm.space.findChild(ShipFooter).cost
    assert cost.text() == ""
    gm.enter(("hull_price",), "1,000,000")
    gm.enter(("budget",), "1,250,000")
    assert cost.text() == "250,000 left to spend"
    gm.turn_to("Weapons")
    gm.press("Catalogue…")
    gm.pick("Rail gun")
    assert cost.text() == "⚠ 50,000 over budget"
    assert gm.stored("Halberd").weapons[-1].price == 300_000
    gm.turn_to("Cost")
    assert gm.editor.findChild(BillEditor).rows.cells[-1] == ("4. Rail gun", "1", "300,000", "300,000")


def test_the_manifest_is_weighed_against_the_hold(gm):
    gm.enter(("cargo",), "40 tons")
    gm.press("Add cargo")
    gm.enter(("manifest", 0, "count"), "30")
    gauge = gm.editor.findChild(ManifestEditor).gauge
    assert (gauge.text.text(), gauge.bar.value()) == ("30 of 40 tons, 10 free", 750)
    gm.enter(("manifest", 0, "tons"), "2")
    assert gauge.warning.isVisible()


def test_a_new_entry_at_the_foot_of_a_page_is_scrolled_into_view(gm):
    embark(gm, "Sandpiper")
    gm.editor.findChild(ManifestEditor).add_new()
    box = gm.field("manifest", 0, "name").input
    gm.qtbot.waitUntil(lambda: box.visibleRegion().boundingRect() == box.rect())
