import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright import words


@pytest.mark.parametrize(
    ("write", "value", "text"),
    [
        (words.figure, 12_000, "12,000"),
        (words.figure, -0.5, "−0.5"),
        (words.figure, 0, "0"),
        (words.short_figure, 12_000, "12000"),
        (words.short_figure, 450_000, "450k"),
        (words.short_figure, -2_500_000, "−2.5M"),
        (words.short_figure, 10_000_010, "10000010"),
        (words.signed, 0, "+0"),
        (words.signed, -1_000, "−1,000"),
        (words.percent, 0, "0.0%"),
        (words.percent, 0.0001, "<0.1%"),
        (words.percent, 0.712, "71.2%"),
        (words.percent, 0.9999, ">99.9%"),
        (words.percent, 1, "100.0%"),
        (words.listed, ["a"], "a"),
        (words.listed, ["a", "b", "c"], "a, b and c"),
        (words.quoted, True, '"true"'),
        (words.quoted, "x" * 41, f'"{"x" * 40}…"'),
        (words.quoted, {"x": 1}, "a table"),
        (words.one_line, " Far\tand\xa0\r\naway\x1b ", "Far and away"),
        (words.one_line, "Zoe\u0308", "Zoë"),
        (words.printable, "a\r\nb\rc\x07", "a\nb\nc "),
        (words.folded, "ÉLAN Straße", "elan strasse"),
    ],
)
def test_how_things_are_written(write, value, text):
    assert write(value) == text


def test_only_one_is_singular():
    assert [words.counted(count, "ship") for count in (0, 1, 1.5)] == ["0 ships", "1 ship", "1.5 ships"]


@given(st.integers(-(10**9), 10**9), st.sampled_from([1, 10, 1000, 10_000]))
def test_a_short_figure_is_exact(value, step):
    value -= value % step
    text = words.short_figure(value).replace("−", "-").replace("k", "e3").replace("M", "e6")
    assert float(text) == value


@given(st.text(st.characters()))
def test_one_line_is_settled_at_once_and_can_be_stored(text):
    line = words.one_line(text)
    assert words.one_line(line) == line == line.encode().decode()


def test_the_nearest_word_keeps_its_own_spelling_and_must_be_near():
    known = ["Élan", "Halberd"]
    assert [words.nearest(word, known) for word in ("ELAN", "halbert", "zzz")] == ["Élan", "Halberd", None]


@pytest.mark.parametrize(
    ("shares", "shown"),
    [
        ([0.5676, 0.4257, 0.0067], ["56.7%", "42.6%", "0.7%"]),
        ([1 / 3] * 3, ["33.4%", "33.3%", "33.3%"]),
        ([0.9999, 0.0001], [">99.9%", "<0.1%"]),
    ],
)
def test_shares_of_a_whole_are_rounded_to_add_up(shares, shown):
    assert words.percents(shares) == shown
