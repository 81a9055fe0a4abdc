"""Which Keelwright this is."""

from importlib.metadata import version
from pathlib import Path

from keelwright.engine.fight.base import build


def version_line() -> str:
    engine = "compiled engine" if build() == "compiled" else "interpreted engine, which is slower"
    return f"Keelwright {version('keelwright')} ({engine})"


def about_text(library: Path) -> str:
    paragraphs = [version_line(), "Design, test and print starships for tabletop games. An unofficial fan tool."]
    if build() != "compiled":
        paragraphs.insert(1, "The odds are the same, but take longer. “Installing”, in the manual, has the remedy.")
    credit = "Built with Qt and PySide6, © The Qt Company Ltd. and others, under the GNU LGPL version 3."
    return "\n\n".join([*paragraphs, f"Your library is {library}", credit])
