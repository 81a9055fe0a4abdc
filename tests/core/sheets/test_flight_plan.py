import io

import pytest
from pypdf import PdfReader

from keelwright.fields import revise
from keelwright.sheets.binding import print_sheets
from keelwright.sheets.paper import Paper
from keelwright.trips.leg import KINDS
from support.pdf import read_back
from support.ships import WORDY
from support.voyages import courier, voyage


def page(made, paper=Paper.A4):
    (only,) = PdfReader(io.BytesIO(print_sheets([made], paper).pdf)).pages
    return " ".join(only.extract_text().split())


def test_a_flight_plan_holds_the_working_the_chances_and_the_house_rules():
    legs = ({"kind": "whip"}, {"kind": "coast", "burn_points": 500})
    text = page(voyage(*legs, name="ISS <Vega> II", speed=5, options={"tries": 3}, notes="Mind the moons."))
    for words in ("ISS <Vega> II", "FLIGHT PLAN", "= 21 km/s", "51,253 s", "97.2% success", "250 to spare"):
        assert words in text
    assert "Tries at a jump: 3" in text
    assert "Mind the moons." in text


def test_a_route_prints_without_a_ship():
    assert "384,400 km on 100 Burn Points" in page(voyage({"kind": "coast"}).route)


def test_a_voyage_with_no_legs_says_so():
    assert "No legs yet" in page(voyage())


@pytest.mark.parametrize(("legs", "rivals"), [(10, 1), (30, 20)])
def test_the_longest_voyage_is_still_one_page(legs, rivals):
    kinds = (list(KINDS) * 4)[:legs]
    made = voyage(*({"kind": kind, "name": WORDY} for kind in kinds), name=WORDY, speed=5, notes="x" * 900)
    assert f"{legs}. A very long" in page(revise(made, ("rivals",), [courier(name=WORDY)] * rivals), Paper.LETTER)


@pytest.mark.parametrize("name", ["Leg", WORDY])
def test_a_plan_is_shrunk_no_more_than_it_must_be(name):
    made = voyage(*({"kind": kind, "name": name} for kind in (list(KINDS) * 4)[:30]), speed=5)
    (only,) = read_back(revise(made, ("rivals",), [courier(name=name)] * 20)).pages
    only.assert_tidy()
    assert min(word.bottom for word in only.words if word.bottom > 32) < 0.11 * only.height


def test_long_notes_follow_the_plan_in_full():
    lines = [f"Note {number} of many." for number in range(100)]
    pdf = read_back(voyage({"kind": "coast"}, notes="\n".join(lines)))
    assert pdf.pages[0].has("On the next page.")
    assert all(map(pdf.has, lines))
