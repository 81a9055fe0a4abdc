import pytest
from pypdf import PdfReader

from support import EXAMPLES

RATE = ("weapons", 0, "rate")


@pytest.mark.parametrize("fights", [150])
def test_open_an_ambush_change_a_ship_watch_the_odds_read_a_fight_print_and_restart(gm, tmp_path):
    gm.keys("Ctrl+O")
    gm.choose_file(EXAMPLES / "ambush.toml")
    assert gm.document.name == "Ambush at the relay"
    before = gm.odds().odds.outcomes[0]

    gm.press("Edit design")
    assert gm.document.name == "Resolute"
    assert gm.odds().odds.outcomes[0] == before
    gm.enter(RATE, "8")
    odds = gm.odds()
    assert odds.odds.outcomes[0].low > before.high
    assert f"▲ from {before.share:.1%}" in odds.movement.text()

    gm.turn_to("Read a fight")
    log = gm.read(gm.space.results.reader)
    assert log.lines[0].text == "Melee 1"
    assert any("−4 evasive" in line.text for line in log.lines)

    gm.turn_to("Record sheet")
    gm.press("Save PDF…")
    gm.choose_file(tmp_path / "resolute")
    (page,) = PdfReader(tmp_path / "resolute.pdf").pages
    assert "Resolute" in page.extract_text()

    gm.restart()
    assert gm.document.name == "Resolute"
    assert gm.field(*RATE).input.text() == "8"
    gm.keys("Ctrl+2")
    assert gm.document.placements[0].ship.weapons[0].rate.shots == 8


def test_the_first_start_shows_a_starter_ship_with_its_odds(gm):
    assert gm.window.windowTitle() == "Keelwright"
    assert gm.document.name == "Halberd"
    assert gm.odds().share.text().endswith("%")
    assert "Firing chart" in gm.space.results.panels.accessibleDescription()


def test_it_reopens_where_it_was_left(gm):
    gm.open("Shrike")
    gm.keys("Ctrl+2")
    gm.open("Dawn patrol")
    gm.turn_to("Scene")
    gm.restart()
    assert gm.document.name == "Dawn patrol"
    assert gm.editor.tabs.currentIndex() == 1
    gm.keys("Ctrl+1")
    assert gm.document.name == "Shrike"
