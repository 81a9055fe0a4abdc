"""Reading a PDF back: each word, and where it stands by the widths in the file's own fonts."""

import io
import re
from functools import cached_property
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream

from keelwright.sheets.binding import print_sheets
from keelwright.sheets.choices import Choices
from keelwright.sheets.paper import Paper

# What a home printer can reach.
EDGE = 18
# Nothing but the footer is written outside this.
MARGIN = 28
USUAL = Choices()


class Word(NamedTuple):
    bottom: float
    top: float
    left: float
    right: float
    text: str


def squeezed(text):
    return "".join(text.split())


class Page:
    def __init__(self, page):
        self.width, self.height = map(float, page.mediabox[2:])
        self.words, self.points, self.strokes = [], [], 0
        fonts = {name: _glyphs(font) for name, font in page["/Resources"]["/Font"].items()}
        scales = [1.0]
        for operands, operator in ContentStream(page.get_contents(), page.pdf, "bytes").operations:
            match operator:
                case b"q":
                    scales.append(scales[-1])
                case b"Q":
                    scales.pop()
                case b"cm":
                    scales[-1] *= operands[0]
                case b"Tf":
                    glyphs, size = fonts[operands[0]], operands[1] * scales[-1]
                case b"Tm":
                    x, y = operands[4] * scales[-1], operands[5] * scales[-1]
                case b"Tj":
                    letters, widths = zip(*(glyphs[code] for code in operands[0]), strict=True)
                    left, x = x, x + sum(widths) * size / 1000
                    self.words.append(Word(y - 0.2 * size, y + 0.72 * size, left, x, "".join(letters)))
                case b"m" | b"l":
                    self.points.append((operands[0] * scales[-1], operands[1] * scales[-1]))
                    self.strokes += operator == b"m"
                case b"re":
                    left, bottom, width, height = (each * scales[-1] for each in operands)
                    self.points += [(left, bottom), (left + width, bottom + height)]
                case b"rg" | b"RG" | b"k" | b"K":
                    raise AssertionError("it is printed in colour")
        self.text = " ".join(word.text for word in self.words)
        self._squeezed = squeezed(self.text)

    def has(self, text):
        """However it is broken into lines."""
        return squeezed(text) in self._squeezed

    def assert_tidy(self):
        """Everything is on the paper, and no text touches any other."""
        assert all(min(x, y, self.width - x, self.height - y) > EDGE for x, y in self.points)
        words = sorted(word for word in self.words if word.text.strip())
        for index, word in enumerate(words):
            assert min(word.left, self.width - word.right, self.height - word.top) > MARGIN - 0.1, word
            assert word.bottom > MARGIN + 3 or (word.bottom > EDGE and index < 4), word
            for other in words[index + 1 :]:
                if other.bottom >= word.top:
                    break
                assert word.right <= other.left + 0.05 or other.right <= word.left + 0.05, (word, other)


class Pdf:
    def __init__(self, content):
        self.reader = PdfReader(io.BytesIO(content))

    @cached_property
    def pages(self):
        return [Page(page) for page in self.reader.pages]

    @property
    def bookmarks(self):
        entries = (each for entry in self.reader.outline for each in (entry if isinstance(entry, list) else [entry]))
        return [(entry.title, self.reader.get_destination_page_number(entry)) for entry in entries]

    @property
    def titles(self):
        return [title for title, _ in self.bookmarks]

    def page(self, bookmark):
        return Page(self.reader.pages[dict(self.bookmarks)[bookmark]])

    def has(self, text):
        return any(page.has(text) for page in self.pages)

    def assert_tidy(self):
        for page in self.pages:
            page.assert_tidy()


def read_back(*documents, paper=Paper.A4, choices=USUAL, odds=None):
    return Pdf(print_sheets(documents, paper, choices, odds or {}).pdf)


def _glyphs(font):
    pairs = re.findall(r"<(\w\w)> <(\w{4,})>", font["/ToUnicode"].get_data().decode())
    widths = font["/Widths"]
    return {int(code, 16): (chr(int(letter, 16)), widths[int(code, 16)]) for code, letter in pairs}
