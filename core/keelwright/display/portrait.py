"""The GM's picture of a ship. It is small enough to live in the design, and so goes wherever the ship goes."""

import base64
import io
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import ClassVar, Self

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.fields import Written

# Spelt out, it still fits in one cell of a spreadsheet.
MOST_BYTES = 24_000
LONGEST_SIDE = 640
MOST_PIXELS = 50_000_000
ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_PREFIX = "data:image/jpeg;base64,"
# Longest side and quality, from the best down. Even noise fits at the last.
_TRIALS = ((LONGEST_SIDE, 85), (LONGEST_SIDE, 65), (520, 65), (520, 45), (400, 50), (300, 45), (200, 40))


@dataclass(frozen=True)
class Portrait(Written):
    wanted: ClassVar[str] = (
        f"a picture as Keelwright writes it: {_PREFIX} and a JPEG of up to {MOST_BYTES // 1_000} kB and "
        f"{LONGEST_SIDE} pixels a side"
    )

    jpeg: bytes = field(repr=False)
    width: int
    height: int

    @classmethod
    def read(cls, value: object) -> Self:
        """Unlike other written values, it is long and its case matters."""
        return value if isinstance(value, cls) else cls.parse(str(value))

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            if not text.startswith(_PREFIX) or len(text) > len(_PREFIX) + MOST_BYTES * 4 // 3:
                raise cls.unreadable(text)
            jpeg = base64.b64decode(text.removeprefix(_PREFIX), validate=True)
            return cls(jpeg, *_size(jpeg))
        except (OSError, ValueError, SyntaxError):
            raise cls.unreadable(text) from None

    @classmethod
    def of_file(cls, path: Path) -> Self:
        """Scaled down, turned upright, and with white behind whatever was transparent."""
        from PIL import Image, ImageOps

        too_many = BadInput.at((), f"is over the limit of {MOST_PIXELS // 1_000_000} million pixels.").within(path)
        try:
            if path.stat().st_size > limits.FILE_BYTES:
                raise BadInput.at((), f"is over the limit of {limits.FILE_BYTES // 1_000_000} MB.").within(path)
            with Image.open(path, formats=_FORMATS) as image:
                if image.width * image.height > MOST_PIXELS:
                    raise too_many
                image.draft(None, (2 * LONGEST_SIDE, 2 * LONGEST_SIDE))
                upright = ImageOps.exif_transpose(image)
                # Converting 16-bit grey would clip it to white.
                upright = (upright.point(lambda grey: grey / 256) if upright.mode == "I;16" else upright).convert(
                    "RGBA"
                )
        except Image.DecompressionBombError:
            raise too_many from None
        except (OSError, ValueError, SyntaxError) as error:
            cause = getattr(error, "strerror", "") or "it is not a whole PNG, JPEG, WebP, GIF or BMP picture"
            raise BadInput.at((), f"cannot be read: {cause}.").within(path) from error
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        flat = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
        for side, quality in _TRIALS:
            flat.thumbnail((side, side))
            flat.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if file.tell() <= MOST_BYTES:
                break
        return cls(file.getvalue(), *flat.size)

    def stored(self) -> object:
        return _PREFIX + base64.b64encode(self.jpeg).decode()

    def __str__(self) -> str:
        return f"{self.width} × {self.height} pixels"


@lru_cache(maxsize=64)
def _size(jpeg: bytes) -> tuple[int, int]:
    """It is decoded once, so that a broken picture is refused as it comes in and not at the printer."""
    from PIL.JpegImagePlugin import JpegImageFile

    with JpegImageFile(io.BytesIO(jpeg)) as image:
        if max(image.size) > LONGEST_SIDE:
            raise ValueError
        image.load()
        return image.size
