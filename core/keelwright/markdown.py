"""Users' text in a Markdown file."""

import re

_SIGNS = re.compile(r"[\\`*_\[\]<>#|~&]")


def escaped(text: str) -> str:
    """So that a name is never read as emphasis, a link or HTML."""
    return _SIGNS.sub(r"\\\g<0>", text)
