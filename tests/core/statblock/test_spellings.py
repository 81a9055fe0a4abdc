"""One value at a time: what is taken from it, and whether the GM is told that it was a guess."""

import pytest

from support.statblocks import figures, reading

SHIPS = {"d6": "Hull: 3D", "d20": "Hull Points: 100\nDefense: 20", "mdc": "Main Body: 900"}
GUNS = {
    "d6": {"Fire Arc": "Front", "Fire Control": "1D", "Space Range": "1/2/3", "Damage": "2D"},
    "d20": {"Fire Arc": "Front", "Attack Bonus": "+1", "Damage": "2d10", "Range Modifiers": "PB +0"},
    "mdc": {"Fire Arc": "Front", "Mega-Damage": "1D4", "Rate of Fire": "1", "Range": "1 mile", "Payload": "9"},
}


def cases(rules, table):
    """Each row is the text, the keys and their values. One that ends in ~ must be owned up to."""
    rows = (line.strip().split(" -> ") for line in table.strip().split("\n"))
    return [pytest.param(rules, *row, id=f"{rules} {row[0]}") for row in rows]


def check(read, model, keys, values):
    assert figures(model, keys) == values.removesuffix(" ~")
    assert not read.unread
    assert any("Not given" not in each for each in read.assumed) == values.endswith("~")


@pytest.mark.parametrize(
    ("rules", "line", "keys", "values"),
    cases(
        "d6",
        """
        Manuevrability: 2D -> maneuverability -> 2D ~
        Hyderdrive Multiplier: 1x -> hyperdrive.class -> 1 ~
        Hyperdrive: x2 (backup x12) -> hyperdrive.class hyperdrive.backup -> 2 | 12
        Hyperdrive Multiplier: x1/2 -> hyperdrive.class -> 0.5
        Hyperdrive: None -> hyperdrive.class -> None
        Shields: Ø -> shields -> 0D ~
        Shields = 2d + 1 -> shields -> 2D+1
        Shields: 3DSpace: 6 -> shields space -> 3D | 6
        Space: seven -> space -> 7
        Space: 7.5 -> space -> 7.5
        Space: 7 (10 with boosters) -> space -> 7 ~
        Move: 8 -> space -> 8
        Move: 225; 650 km/h -> space atmosphere -> 0 | 225; 650 km/h ~
        Scale: Capitol -> scale -> capital ~
        Scale: Death Star -> scale -> death-star
        Crew: 1, gunners: 2 -> complement crew.manning -> 1 | stations
        Crew: twenty-four -> complement -> 24
        Crew Skill: Piloting 5D, shields 4D -> crew.piloting crew.shields shields -> 5D | 4D | 0D
        Crew Skill: All skills 4D+1 -> crew.gunnery -> 4D+1
        Skill: Space transports: YT-9 -> skill crew.piloting -> Space transports: YT-9 | 3D
        Nav Computer: Uses an R2 unit -> hyperdrive.nav_computer hyperdrive.astromech -> False | True
        Starfighter Compliment: 24 fighters -> carried -> 24 fighters
        """,
    )
    + cases(
        "d20",
        """
        Shield Points: 1,200 (DR 40) -> shields dr -> 1200 | 40
        Size: Medium-size (150 feet long) -> size length -> medium | 45.72
        Crew: 2 (Expert +8) -> complement crew_quality -> 2 | expert
        Crew: 3 (+4) -> complement crew_quality -> 3 | skilled
        Crew: 1-4 (Normal +2) -> complement crew_quality -> 1 | normal ~
        Maximum Speed: Attack -> max_speed -> 8 ~
        Maximum Speed in Space: Ramming (12 sq./action) -> max_speed -> 12
        Initiative –2 -> initiative -> -2
        """,
    )
    + cases(
        "mdc",
        """
        Speed: Mach 2.5 -> top_speed -> 7.5
        Speed: 600 mph (960 km/h) in an atmosphere; Mach 10 in space -> top_speed -> 30
        Flying: Mach 8 in space (Mach 2 in an atmosphere) -> top_speed -> 24
        Speed: 2 miles per second -> top_speed -> 30
        Speed: 30 -> top_speed -> 30 ~
        Variable Force Field: 6,000 total -> shields.kind shields.points -> variable | 1000 ~
        Bridge (2) ....... 45 000 each -> locations.1.role locations.1.count locations.1.points -> bridge | 2 | 45000
        Radar dish - 60 -> locations.1.name -> Radar dish ~
        Crew: 1.2 million -> complement -> 1200000
        """,
    ),
)
def test_a_ships_value(rules, line, keys, values):
    read = reading(f"Probe\n{SHIPS[rules]}\n{line}\n")
    assert read.design.rules == rules
    check(read, read.design, keys, values)


@pytest.mark.parametrize(
    ("rules", "line", "keys", "values"),
    cases(
        "d6",
        """
        Twelve Ion Cannons -> name count kind -> Ion Cannons | 12 | ion
        Laser Cannons (4, fire linked) -> count fire_linked -> 4 | True
        4 Lasers (may be fire-linked) -> fire_linked -> False
        8 Launchers (4 sets of 2, fire-linked, 3 missiles each set) -> count set_size ammo -> 8 | 2 | 12
        2 Torpedo Tubes (total of 10 torpedoes) -> kind ammo -> missile | 10
        20 mm Gun -> name count -> 20 mm Gun | 1
        Fire Arc: 4F, 2L, 2R, 2B -> arc count -> 4 front, 2 left, 2 right, 2 rear | 10
        Fire Arc: front (2), aft (1) -> arc -> 2 front, 1 rear
        Fire Arc: 2 each left and right -> arc -> 2 left, 2 right
        Fire Arc: Partial turret (front, left, right) -> arc -> front/right/left
        Fire Arc: Rotating -> arc -> turret ~
        Space Range: 1-3/4-12/13-25 -> range -> 1-3/12/25
        Space Range: 1-3/12/2 -> range -> 1-3/12/12 ~
        Space Range: 100-300/1.2/2.5 km -> range -> 1-3/12/25 ~
        Damage: 7D/6D/5D -> damage damage_medium damage_long -> 7D | 6D | 5D
        Damage: 5D (6D if fire-linked) -> damage other_damage -> 5D | 5D (6D if fire-linked) ~
        Damage: 4D ionization -> damage kind -> 4D | ion
        Damage: 8D (character scale) -> damage scale -> 8D | character
        Fire Rate: 1/2 -> rate -> 1 ~
        """,
    )
    + cases(
        "d20",
        """
        Turbolasers (2 fire-linked sets of 4) -> count mount set_size -> 8 | fire-linked | 4
        Lasers (1 battery of 3) -> count mount -> 3 | battery
        Range Modifiers: Point Blank +0, Short –2, Medium/Long n/a -> range -> +0/-2/-/-
        Range Modifiers: Medium -> range -> +0/-2/-4/- ~
        Attack Bonus: –1 (–4 size, +3 fire control) -> attack fire_control -> -1 | 3
        """,
    )
    + cases(
        "mdc",
        """
        Rate of Fire: Four (4) times per melee -> rate -> 4
        Rate of Fire: Once every three melee rounds -> rate -> 1/3
        Rate of Fire: Once every 2 minutes -> rate -> 1/8
        Rate of Fire: 40 per melee -> rate -> 15 ~
        Rate of Fire: Equal to the pilot's attacks (usually 6) -> rate -> 6 ~
        Range: 16,5 km -> range -> 10.253
        Range: 5,280 feet -> range -> 1
        Range: 2 miles (4 miles in space) -> range -> 4 ~
        Range: 7 miles in an atmosphere, 16 miles in space -> range -> 16
        Mega-Damage: 2D4 x 1,000 M.D. -> damage -> 2D4x1000
        Mega-Damage: 200 M.D. -> damage -> 200
        Mega-Damage: Dual blast 6D6, single 3D6 -> damage -> 3D6 ~
        Payload: 12 per launcher, for a total of 48 -> ammo -> 48
        """,
    ),
)
def test_a_weapons_value(rules, line, keys, values):
    label, is_field, value = line.partition(": ")
    fields = "\n".join(
        f"{each}: {value}" for each, value in (GUNS[rules] | ({label: value} if is_field else {})).items()
    )
    read = reading(f"Probe\n{SHIPS[rules]}\nWeapons:\n{'Gun' if is_field else line}\n{fields}\n")
    (weapon,) = read.design.weapons
    check(read, weapon, keys, values)


@pytest.mark.parametrize("line", ["Space: 99,999,999", "Shields: lots", "Space: 4\nSpace: 9", "Cloak: 3D"])
def test_a_value_that_cannot_be_taken_is_not_understood(line):
    read = reading(f"Probe\nHull: 3D\n{line}")
    assert read.unread == (line.split("\n")[-1],) == (read.design.notes,)


def test_a_hull_alone_does_not_say_which_game_it_is():
    assert reading("Probe\nHull: 300").assumed[0].startswith("Nothing tells which game it is for, so took mdc.")
    assert reading("Probe\nRules: d20\nHull: 300").design.rules == "d20"
