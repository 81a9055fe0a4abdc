"""The bundled fonts, and which of them draws each character."""

from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from keelwright_resources import BOLD_FONT, FALLBACK_FONTS, FOLDER, REGULAR_FONT

# Stands in for a character that no font has.
MISSING = "□"


@cache
def _font(file: str) -> TTFont:
    font = TTFont(file.removesuffix(".ttf"), str(FOLDER / "fonts" / file))
    pdfmetrics.registerFont(font)
    return font


def regular() -> str:
    return str(_font(REGULAR_FONT).fontName)


@cache
def _font_for(character: str, bold: bool) -> str | None:
    for file in (BOLD_FONT if bold else REGULAR_FONT, *FALLBACK_FONTS):
        font = _font(file)
        if font.face.charToGlyph.get(ord(character)):
            return str(font.fontName)
    return None


def unprintable(text: str) -> set[str]:
    return set() if text.isascii() else {character for character in text if _font_for(character, False) is None}


@lru_cache(maxsize=8192)
def runs(text: str, bold: bool) -> tuple[tuple[str, str], ...]:
    """The text in pieces, each with the name of a font that has all its characters."""
    drawn = (character if _font_for(character, bold) else MISSING for character in text)
    return tuple((font or "", "".join(run)) for font, run in groupby(drawn, lambda each: _font_for(each, bold)))


@lru_cache(maxsize=8192)
def measure(text: str, size: float, bold: bool) -> float:
    return sum(pdfmetrics.stringWidth(run, font, size) for font, run in runs(text, bold))
