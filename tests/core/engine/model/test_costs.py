import pytest

from keelwright.display.plain import as_tables
from keelwright.engine.model import costs
from keelwright.exchange.documents import read_design
from keelwright.exchange.starters import starter_ships, starter_weapons
from keelwright.fields import revise
from keelwright.rules import rule_sets

GUNS = [{"count": 4, "price": "2,500 credits"}, {"count": 2}]


def ship(name="Ship", **keys):
    return read_design({"name": name, "rules": "mdc", "hull": 100, **keys})


def test_the_total_is_the_hull_each_priced_mount_and_each_craft():
    craft = [
        {"ship": ship("Built", hull_price=1_000, weapons=GUNS, cost="99"), "count": 2},
        {"ship": ship("Bought", cost="1.5 million (new)", weapons=GUNS)},
        {"ship": ship("Stolen", cost="Not for sale"), "count": 9},
    ]
    assert costs.total(ship(hull_price=50_000, weapons=GUNS, hangar={"craft": craft})) == 60_000 + 22_000 + 1_510_000


def test_a_ship_with_only_a_list_price_starts_its_bill_there():
    bought = ship(cost="100,000 credits (new), 25,000 (used)", budget=105_000)
    assert costs.total_text(bought) == "100,000 of 105,000 credits, 5,000 left"
    armed = revise(bought, ("weapons",), GUNS)
    assert costs.cost_warnings(armed) == ["It is 5,000 credits over its budget of 105,000."]
    assert costs.total(revise(armed, ("hull_price",), 0)) == 10_000


@pytest.mark.parametrize(
    ("text", "tons"),
    [
        ("90 metric tons", 90),
        ("12,000 tons", 12_000),
        ("100 kg", 0.1),
        ("40", 40),
        ("2.5t", 2.5),
        ("3 crates", None),
        ("None", None),
    ],
)
def test_capacity_is_read_from_a_stat_blocks_words(text, tons):
    assert costs.capacity(ship(cargo=text)) == tons


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_going_over_budget_or_capacity_warns_and_is_printed(rules):
    design = starter_ships(rules)[0]
    for key, value in {
        "hull_price": 900,
        "budget": 900,
        "cargo": "10 tons",
        "manifest": [{"count": 4, "tons": 2.5}],
    }.items():
        design = revise(design, (key,), value)
    design = revise(design, ("hangar",), {})
    assert rules.warnings(design) == []
    over = revise(revise(design, ("budget",), 750), ("manifest", 0, "count"), 5)
    assert rules.warnings(over) == [
        "It is 150 credits over its budget of 750.",
        "Its cargo is 2.5 tons more than its hold takes.",
    ]
    titles = [table.title for table in as_tables(rules.sheet(over))]
    assert {"Cost: 900 of 750 credits, 150 over", "Cargo: 12.5 of 10 tons, 2.5 over"} <= set(titles)


def test_fractions_do_not_overrun_a_budget():
    assert costs.cost_warnings(ship(hull_price=0.1, weapons=[{"price": 0.2}], budget=0.3)) == []


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_the_starter_catalogue_is_priced(rules):
    assert all(weapon.price for weapon in starter_weapons(rules))
