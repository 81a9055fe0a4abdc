"""Starter ships, weapons and encounters, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent

REGULAR_FONT = "Roboto-Regular.ttf"
BOLD_FONT = "Roboto-Bold.ttf"
FALLBACK_FONTS = ("DejaVuSans.ttf", "DroidSansFallbackFull.ttf")
