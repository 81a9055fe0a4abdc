"""Painting shapes on a PDF page, in black and greys."""

from collections.abc import Iterable

from reportlab.lib.rl_accel import escapePDF
from reportlab.pdfgen.canvas import Canvas

from keelwright.display.shapes import EDGE_WIDTH, Box, Ink, Polygon, Strip, Text
from keelwright.sheets import fonts

# How far a curve's control points stand from its ends, for a quarter circle of radius 1.
_BEND = 0.5523
_GREY = {
    Ink.TEXT: 0.0,
    Ink.MUTED: 0.32,
    Ink.RULE: 0.5,
    Ink.FAINT: 0.86,
    Ink.GROUND: 1.0,
    Ink.SHADE: 0.55,
    Ink.MARK: 1.0,
    Ink.MARK_EDGE: 0.0,
    Ink.HULL: 0.86,
    Ink.PLATE: 0.55,
}


class Painter:
    """Writes a page's operators itself: a sheet has a thousand shapes, and the canvas's methods take thrice as long."""

    def __init__(self, canvas: Canvas, left: float, top: float) -> None:
        self.canvas = canvas
        self.left = left
        self.top = top
        self.unprintable: set[str] = set()
        self._spelt: dict[tuple[str, float, bool], str] = {}

    def paint(self, strips: Iterable[Strip], scale: float = 1.0) -> str:
        """Text goes on last, over the outlines."""
        outlines = [f"q {scale} 0 0 {scale} 0 0 cm {EDGE_WIDTH} w 1 j"]
        words = ["BT"]
        left, top = self.left / scale, self.top / scale
        ink = pen = None
        style = ""
        for strip in strips:
            for shape in strip.shapes:
                if isinstance(shape, Text):
                    x, y, text, size, wanted, bold, anchor = shape
                    if wanted is not ink:
                        ink = wanted
                        words.append(f"{_GREY[ink]} g")
                    x -= anchor and anchor * fonts.measure(text, size, bold)
                    spelt = self._spelt.get((text, size, bold)) or self._spell(text, size, bold)
                    words.append(f"1 0 0 1 {left + x:.2f} {top - y:.2f} Tm {spelt}")
                    continue
                if (shape.fill, shape.edge, shape.opacity) != pen:
                    pen = fill, edge, opacity = shape.fill, shape.edge, shape.opacity
                    style = "B" if fill and edge else "f" if fill else "S"
                    # A lighter grey rather than transparency, which some printers handle badly.
                    outlines.append(f"{1 - (1 - _GREY[fill or Ink.TEXT]) * opacity:.3f} g {_GREY[edge or Ink.TEXT]} G")
                outlines.append(f"{_path(shape, left, top)} {style}")
            top -= strip.height
        return "\n".join((*outlines, *words, "ET Q"))

    def _spell(self, text: str, size: float, bold: bool) -> str:
        """In the subsets of the fonts that this file embeds."""
        self.unprintable |= fonts.unprintable(text)
        document = self.canvas._doc  # type: ignore[attr-defined]
        self._spelt[text, size, bold] = spelt = " ".join(
            f"{font.getSubsetInternalName(subset, document)} {size:.3f} Tf ({escapePDF(codes)}) Tj"
            for font, run in fonts.runs(text, bold)
            for subset, codes in font.splitString(run, document)
        )
        return spelt


def _path(shape: Box | Polygon, left: float, top: float) -> str:
    if isinstance(shape, Polygon):
        first, *rest = [f"{left + x:.2f} {top - y:.2f}" for x, y in shape.points]
        return f"{first} m {' l '.join(rest)} l h"
    x, y, radius = left + shape.x, top - shape.y - shape.height, shape.radius
    if radius * 2 != shape.width:
        return f"{x:.2f} {y:.2f} {shape.width:.2f} {shape.height:.2f} re"
    steps = (0, radius * (1 - _BEND), radius, radius * (1 + _BEND), 2 * radius)
    x0, x1, x2, x3, x4 = (f"{x + step:.2f}" for step in steps)
    y0, y1, y2, y3, y4 = (f"{y + step:.2f}" for step in steps)
    return (
        f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c h"
    )
