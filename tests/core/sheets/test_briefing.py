import math

import pytest

from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_encounters, starter_ships
from keelwright.fields import revise
from keelwright.odds.story import tell
from keelwright.rules import rule_sets
from keelwright.sheets.choices import Choices, Forecast, Part, Style
from keelwright.sheets.paper import Paper
from support import example, face_off
from support.pdf import read_back
from support.ships import WORDY, outlandish

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


def events(scene, kind):
    return [each for each in tell(scene, 1).to_json()["events"] if each["kind"] == kind]


def only(*parts, **choices):
    return Choices(parts=frozenset(parts), **choices)


@every_game
def test_every_starter_encounter_prints_a_tidy_pack_with_every_ship_on_each_part(rules):
    for number, encounter in enumerate(starter_encounters(rules)):
        pdf = read_back(encounter, paper=list(Paper)[number % 2])
        pdf.assert_tidy()
        assert pdf.titles[:4] == [encounter.name, "Briefing", "Round tracker", "Rules reference"]
        pages = [page for _, page in pdf.bookmarks]
        assert (pages[4] - pages[3], pdf.titles[-1]) == (1, "Counters")
        for berth in rules.roster(encounter):
            for first, end in ((pages[2], pages[3]), (pages[4], pages[-1]), (pages[-1], None)):
                assert any(page.has(berth.name) for page in pdf.pages[first:end]), (encounter.name, berth.name, first)


def test_the_briefing_has_the_roster_goals_odds_house_rules_and_notes():
    scene = revise(revise(example("ambush"), ("options", "strike_on"), 5), ("notes",), "They want the relay.")
    scene = revise(revise(scene, ("sides", 0, "goal"), "hold-out"), ("sides", 1, "ships", 0, "arrives"), 3)
    pdf = read_back(
        scene, odds={0: Forecast("Fair.", (("Us", 0.7, "70.0%"), ("Them", 0.3, "30.0%")), "From 9 fights.")}
    )
    facts = ("must hold out for 10 melees", "Strike on: 5", "They want the relay.", "Us 70.0%", "arrives in melee 3")
    assert all(map(pdf.page("Briefing").has, (*facts, "A1 Resolute", "5,000 6 × 1,000", "From 9 fights.")))
    assert all(map(pdf.page("Round tracker").has, ("3 Arriving as it starts: B1–B4", "B4 Jackal 4 +0 – –")))
    assert pdf.page("Rules reference").has("To strike 5")


def test_the_map_keeps_directions_and_proportions():
    ship = to_table(example("resolute"))
    places = {"Us": [[0, 0]], "Them": [[40, 0], [0, 20]]}
    sides = [{"name": name, "ships": [{"ship": ship, "at": at} for at in spots]} for name, spots in places.items()]
    page = read_back(read_encounter({"sides": sides}), choices=only(Part.BRIEFING)).pages[0]
    origin, east, north = (next(word for word in page.words if word.text == tag) for tag in ("A1", "B1", "B2"))
    assert (east.top, north.left) == pytest.approx((origin.top, origin.left), abs=1)
    assert east.left - origin.left == pytest.approx(2 * (north.top - origin.top), rel=0.03)
    assert east.left > origin.left


def test_the_combined_firing_chart_has_a_box_on_each_second_of_the_encounters_own_row():
    scene = revise(
        face_off(example("resolute"), revise(example("jackal"), ("hull",), 90_000), ("hold", "passive")),
        ("options", "firing_rows"),
        "3: 2, 9, 15",
    )
    page = read_back(scene, choices=only(Part.TRACKER)).pages[0]
    label = next(word for word in page.words if word.text.startswith("1. Heavy laser cannon"))
    header = [word for word in page.words if word.text.isdigit() and word.top > label.top]
    corners = zip(page.points, page.points[1:], strict=False)
    boxes = [
        (x + x2) / 2
        for (x, y), (x2, y2) in corners
        if math.isclose(x2 - x, 8.4, abs_tol=0.1) and y < label.top - 3 < y2
    ]
    printed = {min(header, key=lambda word: abs(word.left + word.right - 2 * x)).text for x in boxes}
    fired = {str(each["second"]) for each in events(scene, "strike") if each["weapon"] == "Heavy laser cannon"}
    assert printed == fired == {"2", "9", "15"}
    assert page.has("B1 · Jackal")


@every_game
def test_carried_craft_get_sheets_and_counters(rules):
    small, *_, large = sorted(starter_ships(rules), key=rules.bulk)
    carrier = revise(large, ("hangar", "craft"), [{"ship": small, "count": 3}])
    pdf = read_back(face_off(carrier, large))
    assert pdf.page("Briefing").has(f"A2–A4 3 × {small.name} aboard A1")
    assert pdf.page(f"3 × {small.name}").has(f"A4 {small.name} 3, aboard A1")
    assert pdf.page("Counters").has(f"A4 {small.name} 3")


@pytest.mark.parametrize("name", ["resolute", "kestrel", "vigil"])
def test_a_pack_with_outlandish_names_is_tidy(name):
    scene = revise(face_off(outlandish(name), example(name), count=3), ("name",), WORDY)
    scene = revise(revise(scene, ("sides", 0, "name"), WORDY), ("sides", 0, "goal"), {"kind": "reach", "at": [900, 5]})
    odds = {0: Forecast(WORDY, ((WORDY, 0.5, "50.0%"),))}
    pdf = read_back(scene, choices=only(Part.BRIEFING, Part.TRACKER, Part.COUNTERS), odds=odds)
    pdf.assert_tidy()
    assert pdf.page("Counters").has(f"A3 {WORDY} 3")


def test_a_fleet_action_flows_on_and_loses_no_ship():
    pdf = read_back(
        face_off(example("jackal"), example("jackal"), count=50), choices=only(Part.BRIEFING, Part.COUNTERS)
    )
    pdf.assert_tidy()
    words = [word.text for page in pdf.pages for word in page.words]
    assert all(words.count(f"Jackal {number}") == 2 for number in range(1, 101))


@every_game
def test_the_reference_is_one_page_at_full_size_or_larger_on_the_smaller_paper(rules):
    (page,) = read_back(starter_ships(rules)[0], paper=Paper.LETTER, choices=only(Part.REFERENCE)).pages
    page.assert_tidy()
    assert page.has(f"Plotting takes {rules.rounds_a_minute} {rules.round_name}s")
    assert next(word.top - word.bottom for word in page.words if word.text == "Jumps.") >= 0.92 * 8 - 0.01


def test_the_references_follow_house_rules():

    by_game = {ship.rules: face_off(ship, ship) for ship in map(example, ("vigil", "kestrel"))}
    changed = revise(by_game["d6"], ("options", "levels"), "3, 7, 11, 17, 23, 31")
    assert read_back(changed, choices=only(Part.REFERENCE)).has("Very Easy 3, Easy 7, Moderate 11")
    changed = revise(by_game["d20"], ("options", "collision_multiplier"), 7)
    assert read_back(changed, choices=only(Part.REFERENCE)).has("ramming), × 7;")


def test_a_d20_pack_has_the_bonuses_that_the_engine_rolls_with():
    ship = revise(example("kestrel"), ("weapons",), example("kestrel").weapons[:1])
    ship = revise(ship, ("officers",), {"helm": {"attack": 7, "initiative": 5}, "guns": {"attack": 7}})
    scene = revise(face_off(ship, ship, ("charge", "charge")), ("sides", 0, "ships", 0, "crew"), "elite")
    attack, initiative = (
        next(e for e in events(scene, kind) if e["ship"] == "Kestrel 1") for kind in ("attack", "initiative")
    )
    bonus = sum(each["value"] for each in attack["modifiers"] if each["reason"] not in ("speed", "range"))
    pdf = read_back(scene, choices=Choices(Style.CARDS))
    assert pdf.page("Kestrel 1").has(f"1. Laser cannon {bonus:+} for")
    assert pdf.page("Round tracker").has(f"A1 Kestrel 1 {initiative['total'] - initiative['roll']:+}")


def test_a_d6_card_has_the_dice_that_the_engine_rolls():
    ship = revise(example("vigil"), ("officers", "guns", "gunnery"), "6D+2")
    scene = revise(face_off(ship, ship, ("hold", "passive")), ("options", "combined_fire"), False)
    attack = events(scene, "attack")[0]
    assert read_back(scene, choices=Choices(Style.CARDS)).page("Vigil 1").has(f"× {attack['code']} for")
    assert attack["code"] == "9D+2"
