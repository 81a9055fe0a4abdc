"""Whole blocks of invented ships, in the layouts of books, wikis and forums."""

import re
import textwrap

import pytest

from keelwright.odds.runner import OddsRunner
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from keelwright.statblock.reading import Status
from support import face_off
from support.statblocks import BLOCKS, block, figures, reading, readings, told

SHIPS = {
    "d6-run-together": """
        THE LONG ODDS | starfighter | 4D+2 | 1D | 5 | 1.5
        Laser Cannons | 2 | gun | True | 1 front, 1 rear | 2D | 1-3/12/25 | 5D
        Tractor Beam Projector | 1 | tractor | False | front | 1D | 1-5/15/30 | 2D""",
    "d6-scanned-page": """
        Petrel Courier | starfighter | 3D+1 | 1D | 8 | 1
        Light Ion Cannons | 2 | ion | True | front | 2D | 1-3/7/36 | 4D
        Pulse Lasers | 6 | gun | True | 2 front, 2 left, 2 right | 1D-1 | 0.5-3/15/30 | 7D""",
    "d6-no-colons": """
        CINDER HAWK | capital | 5D+1 | 2D | 6 | 2
        Turbolasers | 12 | gun | False | 4 front, 4 left, 4 right | 3D | 3-15/35/75 | 5D
        Flak Guns | 4 | gun | False | turret | 0D+2 | 1/3/7 | 6D""",
    "d6-one-paragraph": """
        Dust Mite | starfighter | 2D | 1D | 9 | None
        laser cannons | 2 | gun | True | front | 2D | 1-3/12/25 | 5D
        torpedo launcher | 1 | missile | False | front | 1D | 1/3/7 | 9D
        Grey Widow | starfighter | 4D | 2D | 7 | None
        Blaster Cannons | 2 | gun | False | turret | 1D | 1-5/10/17 | 4D
        Ion Cannon | 1 | ion | False | front | 3D | 1-3/7/36 | 3D+2""",
    "d6-forum-markdown": """
        The Tin Parrot | starfighter | 5D | 0D | 4 | 0.75
        Cutting Laser | 2 | gun | False | front/left | 1D | 1-2/4/8 | 5D""",
    "d6-web-table": """
        Saltmarsh | capital | 6D | 2D+1 | 3 | None
        Mass Drivers | 10 | gun | False | 5 left, 5 right | 2D | 2-10/25/50 | 6D+2""",
    "d20-paragraph": """
        Marlin Gunboat | small | 150 | 60 | 20 | 7 | 21
        Laser cannons | 2 | gun | fire-linked | turret | 7 | +0/+0/-/- | 5D10x2 | None
        Missile tubes | 2 | missile | single | front | None | +0/-2/-4/-6 | 8D10x2 | 12""",
    "d20-two-columns": """
        Bastion Cruiser | huge | 480 | 250 | 30 | 4 | 18
        Turbolasers | 20 | gun | battery | 10 front, 5 left, 5 right | 8 | -6/-4/-2/+0 | 4D10x5 | None
        Ion cannons | 6 | ion | single | 3 left, 3 right | 4 | +0/-/-/- | 3D10x2 | None""",
    "d20-field-a-line": """
        Osprey Interceptor | diminutive | 70 | 0 | 5 | 9 | 26
        Blaster cannons | 4 | gun | fire-linked | front | 24 | +0/+0/-/- | 4D10x2 | None
        Proton torpedo launchers | 2 | missile | single | front | None | +0/-2/-4/-6 | 9D10x2 | 16""",
    "d20-wrapped-column": """
        Lodestar Carrier | gargantuan | 600 | 300 | 30 | 3 | 16
        Turbolasers | 30 | gun | battery | 15 front, 10 left, 5 right | 8 | -6/-4/-2/+0 | 5D10x5 | None
        Point laser cannons | 12 | gun | single | 6 left, 6 right | 4 | +0/-/-/- | 2D10x2 | None""",
    "mdc-book-layout": """
        Harrow Class Escort | 4500 | variable | 900 | 27
        Particle Cannons | 2 | gun | 2 | 14 | 1D6x100 | None | 700
        Point Defense Turrets | 8 | gun | 4 | 2 | 3D6x10 | None | 150
        Missile Launchers | 2 | missile | 1 | 400 | 4D6x10 | 96 | 400""",
    "mdc-wiki-layout": """
        Tessellate Monitor | 45000 | single | 10000 | 24
        Spinal lance | 1 | gun | 1/2 | 497.097 | 1D4x10000 | None | None
        Beam turret | 12 | gun | 3 | 99.419 | 4D4x100 | None | 900""",
    "mdc-fan-page": """
        Vanguard-class Destroyer | 6000 | variable | 1000 | 36
        Heavy Laser Turrets | 3 | gun | 3 | 16 | 2D6x100 | None | 600
        Cruise Missile Launchers | 2 | missile | 1 | 1000 | 4D6x10 | 40 | 350
        Rail Gun | 1 | gun | 4 | 2.273 | 1D4x10+10 | 400 | None""",
    "mdc-forum-post": """
        Grendel | 2400 | single | 800 | 15
        Plasma Cannon | 2 | gun | 2 | 7.456 | 1D4x100 | None | None
        Mini-Missile Pod | 1 | missile | 1/4 | 2 | 1D6x10 | 24 | None""",
}


def expected(*names):
    return [line.strip() for name in names for line in SHIPS[name].strip().split("\n")]


def test_every_sample_is_checked():
    assert {path.stem for path in BLOCKS.iterdir()} == set(SHIPS)


@pytest.mark.parametrize("name", SHIPS)
def test_a_block_gives_its_figures(name):
    assert told(block(name)) == expected(name)


@pytest.mark.parametrize("name", SHIPS)
@pytest.mark.parametrize(
    "respell",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: text.replace(": ", " : "),
        lambda text: "".join(f"> {line}\n" for line in text.split("\n")),
    ],
    ids=["upper", "lower", "crlf", "no-break", "spaced", "quoted"],
)
def test_case_spaces_and_quoting_change_no_figure(name, respell):
    # Scanners' slips and run-on titles are told by their capitals.
    text = block(name).replace("lD", "1D").replace("+l", "+1").replace("xl", "x1").replace(" l-", " 1-")
    text = text.replace("3O", "30").replace("5OO", "500").replace("4D Ion", "4D. Ion")
    assert [line.lower() for line in told(respell(text))] == [line.lower() for line in expected(name)]


PLAIN = """Heron
Type: Patrol ship
Scale: Capital
Skill: Capital ship piloting: Heron
Crew Skill: Astrogation 3D, capital ship gunnery 4D, capital ship shields 5D
Hyperdrive: x.5
Space: 6
Hull: 5D
Shields: 2D
Weapons:
12 Heavy Laser Cannons (fire-linked, wing mounted)
Fire Arc: 6 front, 2 right, 2 left, 2 back
Skill: Starship gunnery
Fire Control: 3D
Space Range: 2-10/25/50
Damage: 6D
"""


def relabelled(spelling):
    return lambda text: re.sub(r"(?m)^([A-Za-z ]+): *", spelling, text)


def wrapped(width):
    return lambda text: "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


RELAID = {
    "dash": relabelled(r"\1 - "),
    "em dash": relabelled(r"\1—"),
    "space": relabelled(r"\1 "),
    "tab": relabelled("\\1\t"),
    "next line": relabelled("\\1:\n"),
    "html": relabelled(r"<b>\1:</b> "),
    "narrow column": wrapped(28),
    "column": wrapped(34),
    "page numbers": lambda text: text.replace("\nSpace", "\n\n47\n\nSpace"),
    "one line": lambda text: text.replace("\n", " "),
    "no breaks": lambda text: re.sub(r"\n(?=Hull|Shields|Space|Damage|Fire Control)", "", text),
    "prose": lambda text: f"Its hull is 4 metres thick.\n\n{text}\nDamage from the war still shows.\nRange is poor.",
}


@pytest.mark.parametrize("layout", RELAID)
def test_one_block_laid_out_in_many_ways(layout):
    assert told(RELAID[layout](PLAIN)) == [
        "Heron | capital | 5D | 2D | 6 | 0.5",
        "Heavy Laser Cannons | 12 | gun | True | 6 front, 2 right, 2 left, 2 rear | 3D | 2-10/25/50 | 6D",
    ]


@pytest.mark.parametrize("between", ["", "\n", "\n-----\n\n"])
@pytest.mark.parametrize("step", [1, -1, 3, 5])
def test_ships_of_every_game_and_layout_can_share_a_text(between, step):
    names = [list(SHIPS)[place * step % len(SHIPS)] for place in range(len(SHIPS))]
    assert told(between.join(map(block, names))) == expected(*names)


@pytest.mark.parametrize("name", SHIPS)
def test_every_ship_fights_and_prints(name):
    for ship in (each.design for each in readings(block(name))):
        assert OddsRunner(0).run(face_off(ship, ship), 1, 1).volleys > 0
        assert print_sheets([ship], Paper.A4).pages > 0


@pytest.mark.parametrize("name", SHIPS)
def test_every_word_is_accounted_for_and_what_was_not_read_is_in_the_notes(name):
    for each in readings(block(name)):
        unmarked = list(each.text)
        for start, end, _ in each.marks:
            unmarked[start:end] = " " * (end - start)
        assert not any(letter.isalpha() for letter in "".join(unmarked).replace("[b]", ""))
        assert all(line in each.design.notes for line in each.unread)


def test_the_marks_tell_read_from_assumed_from_not_understood():
    read = reading(block("mdc-book-layout"))
    status = {read.text[start:end]: status for start, end, status in read.marks}
    assert status["Main Body — 4,500"] is Status.READ
    assert status["Primary Purpose: Anti-Ship"] is Status.KEPT
    assert status["Rate of Fire: One at a time or in volleys of 2, 4 or 8."] is Status.ASSUMED
    assert read.unread == ("* Losing the bridge costs -2 on all combat rolls.", "** At zero the ship drifts.")
    assert "Not given, so took Acceleration 6 miles/melee; Combat actions 1 per melee; ECM 0." in read.assumed


def test_numbered_bonuses_and_craft_are_not_weapons():
    ship = reading(block("mdc-fan-page")).design
    assert figures(ship, "strike dodge carried weapons.1.strike") == "1 | 2 | 6 Sparrow fighters | 2"
    assert [(each.name, each.role) for each in ship.locations[1:3]] == [
        ("Command Bridge", "bridge"),
        ("Main Engines", "engines"),
    ]


def test_a_device_that_does_no_damage_stays_in_the_notes():
    read = reading(block("d6-forum-markdown"))
    assert "Blocks hyperspace travel" in read.design.notes
    assert '"Gravity Well Projector" has no damage to roll, so it is only in the notes.' in read.assumed


def test_a_block_with_a_bad_hull_does_not_stop_the_others():
    bad, good = readings("Ghost\nType: Wreck\nScale: Capital\nHull: varies\n\n" + block("d6-run-together"))
    assert bad.error.startswith('Ghost: hull: must be a die code such as 4D or 3D+2, not "varies"')
    assert good.design.name == "THE LONG ODDS"


def test_a_block_with_no_hull_never_lends_its_weapons_to_the_ship_before():
    hulless = block("d6-run-together").replace("Hull: 4D+2\n", "")
    read = reading(block("d6-run-together") + "\n" + hulless)
    assert len(read.design.weapons) == 2
    assert "Tractor Beam Projector" in read.unread


def test_carried_craft_go_into_the_hangar_when_their_design_is_at_hand():
    *_, parrot = readings(block("d6-one-paragraph") + "\n" + block("d6-forum-markdown"))
    assert [(each.count, each.name) for each in parrot.design.hangar.craft] == [(2, "Dust Mite")]
    assert parrot.design.carried == "1 work pod"
    assert 'Took "2 Dust Mites" for the ship Dust Mite, and put them in the hangar.' in parrot.assumed


def test_a_carrier_read_again_is_the_same_ship_whatever_has_come_in_since():
    first = reading(block("d6-forum-markdown")).design
    library = {"The Tin Parrot": first, "Dust Mite": readings(block("d6-one-paragraph"))[0].design}
    assert readings(block("d6-forum-markdown"), in_library=library.get)[0].design == first
