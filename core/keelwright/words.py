"""Numbers and names as a GM reads them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence


def figure(value: float) -> str:
    """`12,000` or `0.5`."""
    return f"{value:,.3f}".rstrip("0").rstrip(".").replace("-", "−")


def short_figure(value: float) -> str:
    """`450k` or `2.5M` where that is shorter and still exact."""
    spellings = [f"{value:.0f}"]
    for size, suffix in ((1_000_000, "M"), (1_000, "k")):
        if abs(value) >= max(size, 100_000) and value * 100 % size == 0:
            spellings.append(f"{value / size:.15g}{suffix}")
    return min(spellings, key=len).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+,}".replace("-", "−")


def counted(count: float, noun: str, plural: str = "") -> str:
    return f"{figure(count)} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    *others, final = items
    return f"{', '.join(others)} {last} {final}" if others else final


def percent(share: float) -> str:
    """Never rounds a possibility to 0% or 100%."""
    if 0 < share < 0.001:
        return "<0.1%"
    return ">99.9%" if 0.999 < share < 1 else f"{share:.1%}"


def percents(shares: Sequence[float]) -> list[str]:
    """Shares of one whole, rounded so that they still add up to 100%."""
    tenths = [int(share * 1000 + 1e-9) for share in shares]
    by_remainder = sorted(range(len(shares)), key=lambda each: tenths[each] - shares[each] * 1000)
    for each in by_remainder[: round(sum(shares) * 1000) - sum(tenths)]:
        tenths[each] += 1
    return [
        percent(rounded / 1000 if 0 < rounded < 1000 else share) for rounded, share in zip(tenths, shares, strict=True)
    ]


def quoted(value: object) -> str:
    """A wrong value, short enough to repeat in a message."""
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    text = str(value).lower() if isinstance(value, bool) else one_line(str(value)[:60])
    return f'"{text[:40]}…"' if len(text) > 40 else f'"{text}"'


def one_line(text: str) -> str:
    """Accents are composed, so that a name is the same name whichever system it was typed on."""
    return unicodedata.normalize("NFC", " ".join(printable(text).split()))


# Control codes but the line feed, the no-break space of web pages, and halves of characters.
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\xa0\ud800-\udfff]")


def printable(text: str) -> str:
    """Control codes would drive a terminal, and mean nothing on paper."""
    return _UNPRINTABLE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))


class _Plain(dict[int, str]):
    """Each letter as it is searched for, worked out when it is first met."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", chr(code))
        self[code] = "".join(part for part in parts if not unicodedata.combining(part)).translate(_UNMARKED)
        return self[code]


# Unicode does not count these marks as accents.
_UNMARKED = str.maketrans(dict(zip("øłđðħıæœþ‘’", [*"olddhi", "ae", "oe", "th", "'", "'"], strict=True)))
_PLAIN = _Plain()


def folded(text: str) -> str:
    """Without case or accents, for searching."""
    return printable(text).casefold().translate(_PLAIN)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spellings = {folded(each): each for each in known}
    matches = difflib.get_close_matches(folded(word[:100]), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None
