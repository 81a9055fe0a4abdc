import pytest

from keelwright.display.blocks import Facts, Heat, Prose, Table, Track, Tracks
from keelwright.display.layout import Layout
from keelwright.display.shapes import Box, Text, stacked
from keelwright.exchange.starters import starter_ships
from keelwright.rules import rule_set, rule_sets
from keelwright.sheets.fonts import measure
from support.ships import outlandish

PAGE, PANEL = 539, 240


def laid(blocks, width=PAGE):
    return stacked(Layout(width, measure).strips(blocks))


def texts(strip):
    return [shape for shape in strip.shapes if isinstance(shape, Text)]


def extent(text):
    width = measure(text.text, text.size, text.bold)
    left = text.x - text.anchor * width
    return text.y - 0.72 * text.size, text.y + 0.2 * text.size, left, left + width, text.text


def assert_tidy(blocks, width):
    """Everything is within the strip, and no text touches any other."""
    strip = laid(blocks, width)
    words = sorted(map(extent, texts(strip)))
    boxes = [(s.y, s.y + s.height, s.x, s.x + s.width, s) for s in strip.shapes if isinstance(s, Box)]
    for top, bottom, left, right, what in words + boxes:
        assert min(top, left, strip.height - bottom, width - right) > -0.1, what
    for index, (_, bottom, left, right, what) in enumerate(words):
        for top, _, other_left, other_right, other in words[index + 1 :]:
            if top >= bottom:
                break
            assert right <= other_left + 0.01 or other_right <= left + 0.01, (what, other)


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_starter_sheets_and_panels_are_tidy(rules):
    for design in starter_ships(rules):
        assert_tidy(rules.sheet(design), PAGE)
        assert_tidy(rules.panels(design), PANEL)


@pytest.mark.parametrize("name", ["resolute", "kestrel", "vigil"])
def test_an_outlandish_ship_is_tidy_too(name):
    design = outlandish(name)
    assert_tidy(rule_set(design.rules).sheet(design), PAGE)
    assert_tidy(rule_set(design.rules).panels(design), PANEL)


def test_wide_titles_and_figures_shrink_to_their_columns():
    assert_tidy([Heat("Firepower", ("1,000,000 mi",) * 6, (("Front", (1e9,) * 6),))], PANEL)


def test_an_empty_block_takes_no_room():
    assert laid([Facts("A", ()), Table("B", ("C",), ()), Tracks("D", ()), Prose("E", (), True)]).height == 0


def test_wrapping_a_cell_loses_no_word():
    words = [f"word{number}" for number in range(60)]
    lines = [text.text for text in texts(laid([Table("T", ("A", "B"), (("a", " ".join(words)),))]))]
    assert " ".join(lines).split() == ["T", "A", "B", "a", *words]


def test_a_group_of_boxes_moves_whole_to_the_next_row():
    strip = laid([Tracks("T", (Track("Guns", "", (("a",) * 12, ("b",) * 12)),))])
    (first,), (second,) = ({text.y for text in texts(strip) if text.text == caption} for caption in "ab")
    assert first < second
