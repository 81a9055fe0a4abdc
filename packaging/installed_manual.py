"""Where the manual's pages are in a wheel, which holds this file as keelwright_resources/manual.py."""

from pathlib import Path

PAGES = Path(__file__).with_name("docs")
