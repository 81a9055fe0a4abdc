import pytest

from keelwright.display.bars import PALE, Bar, Bars, Span, draw
from keelwright.display.shapes import Box, Ink, Text


def measure(text, size, bold):
    return len(text) * size / 2


def test_a_span_covers_its_share_and_the_briefest_still_shows():
    (strip,) = draw(Bars("", (Bar("", (Span(0.25, 0.75), Span(0.999999, 1), Span(0.5, 0.5))),)), 200, measure)
    spans = [(each.x, each.width) for each in strip.shapes if isinstance(each, Box) and each.fill is Ink.SHADE]
    assert spans == [(50, 100), (198.5, 1.5)]


@pytest.mark.parametrize("width", [170, 540])
def test_long_words_stay_inside_the_width(width):
    spans = tuple(Span(0, 0.25, PALE, "50.0% unharmed") for _ in range(4))
    (strip,) = draw(Bars("", (Bar("W" * 200, spans, "1,000,000,000 to spare", 0.5),)), width, measure)
    for text in (each for each in strip.shapes if isinstance(each, Text)):
        extent = measure(text.text, text.size, text.bold)
        assert 0 <= text.x - text.anchor * extent <= width - extent + 0.01
        assert text.y < strip.height
