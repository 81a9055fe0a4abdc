"""The three examples in the source texts."""

from keelwright.rules.mdc.fight.orders import Evade
from support.mdc import Table, gun, launcher, ship


def test_two_systems_at_three_targets_make_four_strike_rolls():
    attacker = ship("Attacker", gun("Laser", count=4, rate=4), gun("Ion", count=5, rate=4))
    table = Table(attacker, [ship(name, at=(5, y)) for y, name in enumerate("ABC")]).wait_for(3)
    table.aim("Attacker", "A", 3).aim("Attacker", "B", 1).aim("Attacker", "A", 2, system=1).aim(
        "Attacker", "C", 3, system=1
    )
    table.script(strike=[10, 10, 10, 10])
    table.play()
    assert sorted((each["target"], each["weapon"], each["guns"]) for each in table.events("strike")) == [
        ("A", "Ion", 2),
        ("A", "Laser", 3),
        ("B", "Laser", 1),
        ("C", "Ion", 3),
    ]
    assert table.dice.unused == {}


def test_a_dodge_of_15_avoids_the_ion_cannon_and_43_percent_of_thirteen_lasers():
    attacker = ship("Attacker", gun("Ion"), gun("Laser", count=13), gun("Particle beam", count=30))
    table = Table(attacker, ship("Defender", at=(5, 0)))
    for system in range(3):
        table.aim("Attacker", "Defender", system=system)
    table.script(strike=[10, 12, 19], dodge=20, percentile=43)
    table.dodge("Defender").play()
    assert table.last("dodge")["total"] == 15
    assert [(each["weapon"], each["dodged"]) for each in table.events("dodged")] == [("Ion", 1), ("Laser", 6)]
    assert [each["struck"] for each in table.events("damage")] == [7, 30]
    assert table.dice.asked.count("percentile") == 1


def test_ship_a_against_ship_b():
    frigate = ship("A", launcher(rate=1), gun(count=2, rate=3, arc="front"), combat_actions=4)
    lasers = gun(count=6, rate=5, arc="4 front, 1 left, 1 right")
    table = Table(frigate, ship("B", lasers, combat_actions=2, at=(8, 0), facing=270))

    # The opening phase: B fires three lasers, and A's dodge fails.
    table.script(initiative=[6, 12], strike=9, dodge=7)
    table.aim("B", "A", 3).dodge("A").play()
    assert [each.name for each in table.fight.ships] == ["B", "A"]
    assert (table.last("dodge")["total"], table.last("damage")["struck"]) == (2, 3)

    # Second 2: B's other three come up, and one bears.
    table.script(strike=11)
    table.wait_for(2).aim("B", "A", 1).play()
    assert table.last("damage")["struck"] == 1

    # Second 3: the early three fire again, and A dodges two of them with its action of second 4.
    table.script(strike=10, dodge=16, percentile=50)
    table.aim("B", "A", 3).dodge("A").play()
    assert (table.last("dodged")["dodged"], table.last("dodge-declared")["action"]) == (2, 4)

    # Second 4: B starts evading, A fires at -4, and A's action is forfeit.
    table.script(evasion=3, strike=13)
    happened = table.act("B", Evade()).aim("A", "B", system=1).play()
    assert [(each.kind, each.facts.get("ship")) for each in happened[:3]] == [
        ("evade", "B"),
        ("forfeit", "A"),
        ("strike", "A"),
    ]
    assert (table.last("strike")["guns"], table.last("strike")["total"]) == (2, 9)

    table.wait_for(0)
    assert [second for _, second in table.orders.actions_due["A"]] == [8, 12]
    assert {second: guns for (_, second), guns in table.orders.guns_due["B"].items()} == {
        0: 6,
        **dict.fromkeys((2, 5, 8, 11, 14), 3),
        **dict.fromkeys((3, 6, 10, 13), 3),
    }
