"""Starter ships, weapons and encounters, fonts and icons."""

from pathlib import Path

FOLDER = Path(__file__).parent
