import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[3] / "docs" / "voyages.md"
HOME = '"The long way home"'


@pytest.mark.parametrize(
    ("line", "facts"),
    [
        ("jump --hours 10 --class 2", {"hours": 20}),
        ("jump --hours 10 --class x0.5", {"hours": 5}),
        ("coast --km 384400 --burn-points 500 --efficiency 1", {"seconds": pytest.approx(51_253.333)}),
        ("coast --km '384,400,000 m' --burn-points 500 --efficiency 0.5", {"seconds": pytest.approx(102_506.667)}),
        ("coast --km 384400 --within '1 d'", {"burn_points": 297}),
        ("whip --speed 5 --body-speed 13 --angle 0", {"threshold": 2, "success": 21, "failure": 13}),
        ("whip --speed 5 --body Jupiter --angle 45", {"threshold": 2, "success": 27.3, "failure": 16.9}),
        ("whip --speed 30 --body-speed 13", {"success": -4}),
    ],
)
def test_the_sums(keelwright, library_path, line, facts):
    answer = keelwright(f"voyage {line} --json").json
    assert {key: answer[key] for key in facts} == facts
    assert not library_path.exists()


def test_people_get_the_working(keelwright):
    assert keelwright("voyage jump --hours 26 --class 2").out == "26 h × class 2 = 52 h, or 2 d 4 h.\n"
    assert "5 + 2 × (13 − 5) = 21 km/s" in keelwright("voyage whip --speed 5 --body-speed 13").out


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("jump --hours nan --class 1", "hours: must be a number"),
        ("jump --hours 5 --class 0", "class: must be a number from 0.01"),
        ("coast --km 5 --burn-points 0", "burn_points: On zero Burn Points"),
        ("coast --km 5 --burn-points 5 --efficiency 1.5", "efficiency: An efficiency of 1.5 is above 1"),
        ("coast --km -5 --burn-points 5", "km: must be a distance"),
        ("coast --km 5", "Give either --burn-points"),
        ("whip --speed 5 --body-speed 13 --angle 20", "angle: must be 0°, 15°, 30° or 45°"),
        ("whip --speed 5", "Give either --body-speed"),
        ("plan 'The serum rnu'", 'Did you mean "The serum run"?'),
        ("plan kestrel.toml", "must be a single voyage"),
        (f"roll {HOME} --dice 7", "A d6 cannot show 7"),
        (f"roll {HOME} --ship Tollgate", "Leg 1: This ship has no overthrust"),
        (f"roll {HOME} --ship resolute.toml --keep", "--keep has nowhere to write"),
    ],
)
def test_bad_input_is_named(keelwright, library, line, words):
    ended = keelwright(f"voyage {line}")
    assert (ended.code, ended.out) == (2, "")
    assert words in ended.err


def test_the_manuals_file_is_planned_imported_printed_and_exported(keelwright, library):
    Path("moons.toml").write_text(re.search("```toml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1], "utf-8")
    plan = keelwright("voyage plan moons.toml --json").json
    assert [(leg["speed"], leg["burn_points"]) for leg in plan["legs"]] == [(23.1, 0), (23.1, 297)]
    assert plan["unharmed"] == plan["legs"][0]["success"] == pytest.approx(35 / 36)
    assert keelwright("import moons.toml").code == 0
    assert "Out to the moons" in [each["name"] for each in keelwright("voyage list --json").json]
    assert keelwright("sheet 'Out to the moons' -o plan.pdf").out == "Wrote plan.pdf: 1 page.\n"
    assert keelwright("export 'Out to the moons' -o again.json").code == 0
    assert keelwright("voyage plan again.json --json").json == plan


def test_a_wrong_leg_is_named_with_its_file(keelwright):
    Path("bad.toml").write_text('[[legs]]\nkind = "coast"\ndistanse = 5\n')
    assert keelwright("voyage plan bad.toml").err.startswith(
        'bad.toml: legs.1.distanse: is not a known key. The nearest is "distance".'
    )


def test_a_seed_gives_the_same_trip_and_only_keep_changes_the_ship(keelwright, library):
    line = f"voyage roll {HOME} --seed 4 --dice '3 2  4 4  4 4  4 4  1 1 2'"
    assert keelwright(f"{line} --json").json == keelwright(f"{line} --json").json
    assert library.ships.named("Marigold").document.condition.is_sound
    assert "Kept on Marigold: 435 Burn Points spent, 20% of its hull lost and 2 MP" in keelwright(f"{line} --keep").out
    condition = library.ships.named("Marigold").document.condition
    assert (condition.burn_points, condition.damage, condition.overthrust) == (435, 20, 2)


def test_a_race_takes_any_ships(keelwright, library):
    race = keelwright("voyage race 'The serum run' Tollgate Halberd Moray --json").json
    assert [(each["ship"], bool(each["seconds"])) for each in race] == [
        ("Moray", True),
        ("Halberd", True),
        ("Tollgate", False),
    ]
    assert "Moray gets there first, by 7 h." in keelwright("voyage race 'The serum run'").out
