"""Bars on one scale: a timeline, a gauge, or chances side by side."""

from dataclasses import dataclass
from typing import NamedTuple

from keelwright.display.shapes import BODY_SIZE, LINE, Box, Ink, Measure, Shape, Strip, Text, wrap

_THICKNESS = 9.0
_GAP = 6.0
_KEY_SIZE = 7.2
_SWATCH = 6.5
# So that five minutes still show beside five days.
_THINNEST = 1.5
_WIDEST_LABEL = 0.38
_WIDEST_CAPTION = 0.28


class Tone(NamedTuple):
    """Tones differ in lightness, so that they tell apart on paper and without colour."""

    ink: Ink
    opacity: float = 1.0


STRONG = Tone(Ink.SHADE)
PALE = Tone(Ink.SHADE, 0.4)
DARK = Tone(Ink.TEXT)
HOLLOW = Tone(Ink.GROUND)


class Span(NamedTuple):
    """From and to, as shares of the bar. A span with a name is listed under its bar."""

    start: float
    end: float
    tone: Tone = STRONG
    name: str = ""


@dataclass(frozen=True)
class Bar:
    label: str
    spans: tuple[Span, ...]
    caption: str = ""
    # A line across the bar, at this share of it.
    mark: float | None = None


@dataclass(frozen=True)
class Bars:
    title: str
    bars: tuple[Bar, ...]
    legend: str = ""

    def described(self) -> tuple[tuple[str, str], ...]:
        """Each bar in words."""
        return tuple(
            (bar.label, ", ".join(filter(None, (bar.caption, *(span.name for span in bar.spans))))) for bar in self.bars
        )


def draw(block: Bars, width: float, measure: Measure) -> list[Strip]:
    def room(texts: list[str], bold: bool, most: float) -> float:
        widest = max((measure(text, BODY_SIZE, bold) for text in texts), default=0.0)
        return min(widest + _GAP, width * most) if widest else 0.0

    left = room([bar.label for bar in block.bars], False, _WIDEST_LABEL)
    right = room([bar.caption for bar in block.bars], True, _WIDEST_CAPTION)
    strips = []
    for bar in block.bars:
        shapes, height = _bar(bar, left, width - left - right), _THICKNESS + 4
        for text, x, extent, anchor in ((bar.label, 0.0, left, 0), (bar.caption, width, right, 1)):
            lines = wrap(text, extent - _GAP, measure, bold=bool(anchor))
            shapes += [
                Text(x, 9.3 + row * LINE, line, bold=bool(anchor), anchor=anchor) for row, line in enumerate(lines)
            ]
            height = max(height, 3.4 + len(lines) * LINE)
        key, depth = _key(bar, left, width, measure)
        strips.append(Strip(max(height, depth), shapes + key))
    return strips


def _bar(bar: Bar, left: float, length: float) -> list[Shape]:
    shapes: list[Shape] = [Box(left, 2, length, _THICKNESS, Ink.FAINT, opacity=0.55)]
    for span in bar.spans:
        if span.end > span.start:
            extent = max(_THINNEST, (span.end - span.start) * length)
            shapes.append(_patch(left + min(span.start * length, length - extent), 2, extent, _THICKNESS, span.tone))
    if bar.mark is not None:
        shapes.append(Box(left + bar.mark * length - 0.6, 0, 1.2, _THICKNESS + 4, Ink.TEXT))
    return shapes


def _key(bar: Bar, left: float, width: float, measure: Measure) -> tuple[list[Shape], float]:
    shapes: list[Shape] = []
    x, y = left, _THICKNESS + 12.5
    for span in bar.spans:
        if span.name:
            extent = _SWATCH + 3 + measure(span.name, _KEY_SIZE, False)
            if x > left and x + extent > width:
                x, y = left, y + LINE
            shapes.append(_patch(x, y - _SWATCH + 0.6, _SWATCH, _SWATCH, span.tone))
            shapes.append(Text(x + _SWATCH + 3, y, span.name, _KEY_SIZE))
            x += extent + 1.5 * _GAP
    return shapes, y + 4 if shapes else 0.0


def _patch(x: float, y: float, width: float, height: float, tone: Tone) -> Box:
    return Box(x, y, width, height, tone.ink, Ink.MUTED if tone == HOLLOW else None, opacity=tone.opacity)
