"""Where the manual's pages are in a checkout. A wheel has packaging/installed_manual.py in place of this file."""

from pathlib import Path

PAGES = Path(__file__).parents[2] / "docs"
