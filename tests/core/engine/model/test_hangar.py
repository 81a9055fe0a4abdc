import pytest

from keelwright.engine.model.refits import refit_of
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design
from keelwright.exchange.formats import read_file, write_file
from keelwright.exchange.starters import starter_ships
from keelwright.fields import revise
from keelwright.rules import rule_set, rule_sets


def ship(name, *craft, **keys):
    return {
        "name": name,
        "hull": 100,
        "hangar": {"craft": [{"ship": each, "count": count} for each, count in craft]},
        **keys,
    }


def refusal(table):
    with pytest.raises(BadInput) as caught:
        read_design(table, "mdc")
    return str(caught.value)


def nested(levels):
    table = ship("Level 0")
    for level in range(1, levels + 1):
        table = ship(f"Level {level}", (table, 2))
    return table


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
@pytest.mark.parametrize("ending", ["toml", "json"])
def test_a_file_carries_a_refits_class_and_craft_whole(rules, ending, tmp_path):
    base, craft = starter_ships(rules)[:2]
    carrier = revise(refit_of(base, "Carrier"), ("hangar", "craft"), [{"ship": craft, "count": 6}])
    write_file(tmp_path / f"ship.{ending}", [carrier])
    (read,) = read_file(tmp_path / f"ship.{ending}")
    assert (read, read.base, read.hangar.craft[0].ship) == (carrier, base, craft)


def test_a_mistake_inside_a_craft_is_found_by_its_path():
    assert 'hangar.craft.1.ship.eccn: is not a known key. The nearest is "eccm"' in refusal(
        ship("A", (ship("B", eccn=1), 1))
    )
    assert "base.hull: must be a whole number" in refusal(ship("A", base=ship("B", hull=0)))


def test_a_ship_cannot_carry_itself_directly_or_not():
    assert "cannot carry itself" in refusal(ship("A", (ship("a"), 1)))
    assert "cannot carry itself" in refusal(ship("A", (ship("B", (ship("A"), 1)), 1)))


@pytest.mark.parametrize("path", [("base",), ("hangar", "craft")])
def test_a_ship_of_another_game_is_refused(path):
    stranger = starter_ships(rule_set("d6"))[0]
    with pytest.raises(BadInput, match='has rules = "d6"'):
        revise(read_design(ship("A"), "mdc"), path, stranger if path == ("base",) else [{"ship": stranger}])


def test_hangars_nest_three_deep():
    assert read_design(nested(3), "mdc").hangar.total == 2 + 4 + 8
    assert "limit of 3 levels" in refusal(nested(4))
    assert "limit of 3 levels" in refusal(nested(2_000))


def test_craft_inside_craft_count_towards_the_limit_of_ships():
    assert read_design(ship("A", (ship("B"), 499)), "mdc").hangar.total == 499
    assert "holds 500 craft" in refusal(ship("A", (ship("B", (ship("C"), 24)), 20)))
