"""Which Keelwright this is."""

from importlib.metadata import version

from keelwright.engine.fight.base import build


def version_line() -> str:
    engine = "compiled engine" if build() == "compiled" else "interpreted engine, which is slower"
    return f"Keelwright {version('keelwright')} ({engine})"
