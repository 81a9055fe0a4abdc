"""The bundled fonts, and which of them draws each character."""

import threading
from functools import cache, lru_cache
from itertools import groupby
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from keelwright_resources import BOLD_FONT, FALLBACK_FONTS, FOLDER, REGULAR_FONT

# Stands in for a character that no font has.
MISSING = "□"
# A reportlab font keeps its place in its file, so two threads cannot embed it at once.
ONE_AT_A_TIME = threading.Lock()


@cache
def _font(file: str) -> TTFont:
    name = file.removesuffix(".ttf")
    with ONE_AT_A_TIME:
        pdfmetrics.registerFont(TTFont(name, str(FOLDER / "fonts" / file)))
    # If two threads loaded it, both must use the one that was registered.
    return cast(TTFont, pdfmetrics.getFont(name))


def regular() -> str:
    return str(_font(REGULAR_FONT).fontName)


@cache
def _font_for(character: str, bold: bool) -> TTFont | None:
    for file in (BOLD_FONT if bold else REGULAR_FONT, *FALLBACK_FONTS):
        font = _font(file)
        if font.face.charToGlyph.get(ord(character)):
            return font
    return None


def unprintable(text: str) -> set[str]:
    return set() if text.isascii() else {character for character in text if _font_for(character, False) is None}


@lru_cache(maxsize=8192)
def runs(text: str, bold: bool) -> tuple[tuple[TTFont, str], ...]:
    """The text in pieces, each with a font that has all its characters."""
    drawn = (character if _font_for(character, bold) else MISSING for character in text)
    return tuple((font, "".join(run)) for font, run in groupby(drawn, lambda each: _font_for(each, bold)) if font)


@lru_cache(maxsize=8192)
def measure(text: str, size: float, bold: bool) -> float:
    return sum(font.stringWidth(run, size) for font, run in runs(text, bold))
