import pytest

AMBUSH = "'Wolves at the convoy'"


def test_a_fight_stopped_saved_and_resumed_is_the_fight_of_its_seed(keelwright):
    whole = keelwright(f"fight {AMBUSH} --seed 4 --json").json
    early = keelwright(f"fight {AMBUSH} --seed 4 --rounds 2 --save Friday --json").json
    assert (early["rounds"], early["outcome"], early["finished"]) == (2, "undecided", False)
    assert early["events"] == [each for each in whole["events"] if each["round"] <= 2]
    assert keelwright("fight friday --json").json == whole
    assert [each["summary"] for each in keelwright("fights --json").json] == ["Melee 3"]


def test_saving_under_its_own_name_moves_a_fight_on_and_under_another_copies_it(keelwright):
    keelwright(f"fight {AMBUSH} --seed 4 --rounds 1 --save Friday")
    assert 'Saved as "Friday".' in keelwright("fight Friday --rounds 1 --save Friday").out
    keelwright("fight Friday --rounds 2 --save Later")
    listed = {each["name"]: each["summary"] for each in keelwright("fights --json").json}
    assert listed == {"Friday": "Melee 3", "Later": "Melee 5"}


def test_the_odds_of_a_saved_fight_are_from_where_it_stands(keelwright):
    winner = keelwright(f"fight {AMBUSH} --seed 4 --save Done --json").json["outcome"]
    odds = keelwright("odds Done --fights 20 --seed 1 --jobs 1 --json").json
    assert {each["name"]: each["share"] for each in odds["outcomes"]}[winner] == 1
    assert odds["volleys"] == 0


def test_workers_give_a_saved_fight_the_same_odds(keelwright):
    keelwright(f"fight {AMBUSH} --seed 4 --rounds 3 --save Friday")
    one, two = (keelwright(f"odds Friday --fights 12 --seed 1 --jobs {jobs} --json").json for jobs in (1, 2))
    assert (one["ships"], one["volleys"]) == (two["ships"], two["volleys"])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (f"fight {AMBUSH} --rounds 1 --save Friday", "another fight"),
        (f"fight {AMBUSH} --rounds 1 --save {AMBUSH}", "an encounter"),
        (f"fight {AMBUSH} --rounds 1 --save ' '", "cannot be empty"),
        ("fight Friday --seed 5", "has seed 4"),
    ],
)
def test_what_would_lose_or_hide_a_fight_is_refused(keelwright, line, why):
    keelwright(f"fight {AMBUSH} --seed 4 --rounds 0 --save Friday")
    ended = keelwright(line)
    assert (ended.code, why in ended.err) == (2, True)
    assert [each["summary"] for each in keelwright("fights --json").json] == ["Melee 1"]
