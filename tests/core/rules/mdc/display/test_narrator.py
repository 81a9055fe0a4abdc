"""The log shows each roll with its modifiers, and what came of it."""

from keelwright.rules.mdc.fight.orders import ChangeTarget, Evade, MoveShields, Rotate, SwitchEcm
from support.mdc import duel, gun, launcher

VARIABLE = {"kind": "variable", "points": 100}


def test_a_strike_a_dodge_and_the_damage():
    table = duel(gun(count=4, strike=2), a={"strike": 1}, dodge=3, shields=VARIABLE).act("B", Evade())
    table.script(evasion=2, strike=12, dodge=14, percentile=20, damage=5).wait_for(1).aim("A", "B").dodge("B").play()
    assert [table.told(kind) for kind in ("evade", "dodge-declared", "strike", "dodge", "dodged", "damage")] == [
        "B starts evasive maneuvers, good for 2 melees (1D6).",
        "B declares an emergency dodge against A, spending its action at second 4.",
        "A fires 4 × Laser at B, 5 miles: d20 12 +1 crew +2 weapon −4 evasive = 11, needs 8. Hit.",
        "B tries to dodge: d20 14 +3 dodge −5 emergency = 12, against 11. Success.",
        "B avoids 1 of 4 × Laser (d100 20%).",
        "B takes 150 M.D. (1D6x10 rolls 50 × 3 guns): 100 to the front shield (0 left), "
        "50 to the main body (9,950 left).",
    ]


def test_a_natural_20_through_a_bare_facing():
    table = duel(shields=VARIABLE, hull=100).act("B", MoveShields([0, 0, 600, 0, 0, 0])).wait_for(1)
    table.aim("A", "B").dodge("B").script(strike=20, dodge=19, damage=6).play()
    assert [table.told(kind) for kind in ("shields", "dodge", "damage", "destroyed")] == [
        "B moves its shields: 600 rear.",
        "B tries to dodge: d20 19 −5 emergency = 14, against a natural 20. It fails.",
        "B takes 120 M.D. (1D6x10 rolls 60 × 2 for the natural 20): no front shield, 120 to the main body (now −20).",
        "B is destroyed.",
    ]


def test_missiles_against_point_defence_and_ecm():
    table = duel(launcher(), a={"eccm": 1}, at=(20, 0), ecm=3, weapons=[gun()]).act("B", SwitchEcm(True))
    table.aim("A", "B").script(strike=9, percentile=45, missile=6).wait_for(2)
    table.aim("B", table.fight.salvos[0]).wait_for(0)
    assert [table.told(kind) for kind in ("launch", "strike", "shot-down", "missile-strike")] == [
        "A launches 4 missiles from Launcher at B, 20 miles (36 left).",
        "B fires 1 × Laser at A’s missiles, 15 miles: d20 9, needs 8. Hit.",
        "3 missiles from A shot down (d100 45: one and half the rest), 1 left.",
        "1 missile from A reaches B: d20 6 +3 guidance −3 ECM +1 ECCM = 7, needs 8. Miss.",
    ]


def test_called_shots():
    table = duel(gun(damage=100), locations=[{"name": "Bridge", "role": "bridge"}]).script(strike=[11, 12])
    bridge = table["B"].locations[0]
    table.aim("A", "B", called=bridge).play()
    assert table.told("strike").endswith(
        "Bridge, 5 miles: d20 11, needs 8. Hit, but short of the 12 for a called shot."
    )
    table.aim("A", "B", called=bridge).play()
    assert table.told("knocked-out") == "B loses its Bridge. Its combat rolls are at −2."


def test_each_melee_begins_with_how_the_ships_stand():
    table = duel(gun(damage=30), shields=VARIABLE, initiative=2).aim("A", "B").script(strike=10)
    table.free("B", ChangeTarget(table["A"])).act("B", Rotate(0)).melees().script(initiative=[3, 9]).melees()
    assert [table.told(kind) for kind in ("rotate", "status", "initiative")] == [
        "B rotates to face 0°, its left toward A.",
        "B: main body 10,000 of 10,000, shields 570 (70 front, 100 right, 100 rear, 100 left, 100 top, 100 bottom), "
        "speed 0, 5 miles from A.",
        "B rolls initiative: d20 9 +2 bonus = 11.",
    ]
