"""Painting shapes on a PDF page, in black and greys."""

from reportlab.pdfgen.canvas import Canvas

from keelwright.display.shapes import EDGE_WIDTH, Box, Ink, Polygon, Shape, Text
from keelwright.sheets import fonts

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


class PagePainter:
    """Text goes on last, over the outlines, in one text object: that is much quicker than one for each caption."""

    def __init__(self, canvas: Canvas, left: float, top: float) -> None:
        self.canvas = canvas
        self.left = left
        self.top = top
        self.unprintable: set[str] = set()
        self._fill = self._edge = -1.0

    def paint(self, shapes: list[Shape]) -> None:
        self.canvas.setLineWidth(EDGE_WIDTH)
        for shape in shapes:
            if not isinstance(shape, Text):
                self._outline(shape)
        self._write([shape for shape in shapes if isinstance(shape, Text)])

    def _outline(self, shape: Box | Polygon) -> None:
        canvas = self.canvas
        # A lighter grey rather than transparency, which some printers handle badly.
        if shape.fill and (fill := 1 - (1 - _GREY[shape.fill]) * shape.opacity) != self._fill:
            self._fill = fill
            canvas.setFillGray(fill)
        if shape.edge and _GREY[shape.edge] != self._edge:
            self._edge = _GREY[shape.edge]
            canvas.setStrokeGray(self._edge)
        stroke, filled = int(shape.edge is not None), int(shape.fill is not None)
        if isinstance(shape, Polygon):
            path = canvas.beginPath()
            for index, (x, y) in enumerate(shape.points):
                (path.lineTo if index else path.moveTo)(self.left + x, self.top - y)
            path.close()
            canvas.drawPath(path, stroke, filled)
            return
        corner = (self.left + shape.x, self.top - shape.y - shape.height)
        if shape.radius * 2 == shape.width:
            canvas.circle(corner[0] + shape.radius, corner[1] + shape.radius, shape.radius, stroke, filled)
        else:
            canvas.rect(*corner, shape.width, shape.height, stroke, filled)

    def _write(self, texts: list[Text]) -> None:
        writer = self.canvas.beginText()
        ink: Ink | None = None
        face = ("", 0.0)
        for text in texts:
            self.unprintable |= fonts.unprintable(text.text)
            if text.ink is not ink:
                ink = text.ink
                writer.setFillGray(_GREY[ink])
            shift = text.anchor * fonts.measure(text.text, text.size, text.bold) if text.anchor else 0.0
            writer.setTextOrigin(self.left + text.x - shift, self.top - text.y)
            for font, run in fonts.runs(text.text, text.bold):
                if (font, text.size) != face:
                    face = (font, text.size)
                    writer.setFont(*face)
                writer.textOut(run)
        self.canvas.drawText(writer)
