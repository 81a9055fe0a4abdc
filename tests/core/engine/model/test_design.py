import pytest

from keelwright.engine.model.weapon import WeaponSystem
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import revise, validate
from support import example
from support.refusals import refusal


def guns(weapon):
    return weapon.count, str(weapon.arc)


def test_numbered_arcs_give_the_count_and_must_agree_with_one():
    assert validate(WeaponSystem, {"arc": "3 front, 1 left"}).count == 4
    assert "adds up to 4, but count is 5" in refusal(validate, WeaponSystem, {"arc": "3 front, 1 left", "count": 5})


def test_editing_the_count_or_the_arcs_moves_the_other():
    weapon = validate(WeaponSystem, {"arc": "3 front, 1 left"})
    assert guns(revise(weapon, ("count",), "8")) == (8, "6 front, 2 left")
    assert guns(revise(weapon, ("arc",), "2 rear")) == (2, "2 rear")
    assert guns(revise(weapon, ("arc",), "turret")) == (4, "turret")
    assert refusal(revise, weapon, ("count",), "many").startswith("count: must be")


@pytest.mark.parametrize("name", ["resolute", "kestrel", "vigil"])
def test_the_limits_are_200_systems_of_10000_guns(name):
    def armed(systems, count):
        return read_design(to_table(example(name)) | {"weapons": [{"count": count}] * systems})

    assert sum(weapon.count for weapon in armed(200, 10_000).weapons) == 2_000_000
    assert refusal(armed, 201, 1) == "weapons: has more than the limit of 200 entries."
    assert refusal(armed, 1, 10_001).startswith("weapons.1.count: must be a whole number from 1 to 10,000")
