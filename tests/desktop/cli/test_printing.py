import pytest

from keelwright_desktop import packs
from keelwright_desktop.cli import runs
from support import example, shares
from support.pdf import Pdf


@pytest.fixture
def sheet(keelwright, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "_MOST_FIGHTS", 20)
    monkeypatch.setattr(runs, "cores", lambda: 1)

    def run(line):
        ended = keelwright(f"sheet {line} -o out.pdf")
        assert ended[0] == 0, ended
        return Pdf((tmp_path / "out.pdf").read_bytes())

    return run


def test_an_encounter_prints_as_its_whole_pack_with_the_engines_odds(sheet):
    pdf, ambush = sheet("ambush.toml"), example("ambush")
    assert pdf.titles[1:4] + pdf.titles[-1:] == ["Briefing", "Round tracker", "Rules reference", "Counters"]
    side = ambush.sides[0].name
    assert pdf.page("Briefing").has(f"{side} {shares(ambush, 20)[side]:.1%}")
    assert not sheet("ambush.toml --no-odds --part briefing").has("Odds")


def test_the_choices_reach_the_pages(sheet):
    assert sheet("ambush.toml --players --part ships --part counters").titles[1:] == ["Resolute", "Counters"]
    cards = sheet("jackal.toml --count 3 --style cards --paper letter")
    assert cards.bookmarks == [(f"Jackal {number}", 0) for number in (1, 2, 3)]
    assert cards.pages[0].width == 612


def test_a_side_makes_it_a_players_copy(sheet):
    assert "Resolute" not in sheet(f"ambush.toml --side '{example('ambush').sides[1].name}'").titles


def test_an_encounter_that_cannot_be_fought_still_prints_and_says_why(sheet, tmp_path):
    (tmp_path / "half.toml").write_text('[[sides]]\nname = "Us"\nships = ["jackal.toml"]\n[[sides]]\nname = "Them"')
    assert sheet("half.toml").page("Briefing").has('It cannot be fought yet. "Them" has no ships.')


def test_a_refusal_leaves_the_old_file(keelwright, tmp_path):
    (tmp_path / "out.pdf").write_text("old")
    code, _, error = keelwright("sheet ambush.toml --side Nobody -o out.pdf")
    assert (code, (tmp_path / "out.pdf").read_text()) == (2, "old")
    assert 'no side called "Nobody"' in error
