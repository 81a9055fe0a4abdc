"""The GM's ships, weapon catalogue and encounters, in one SQLite file."""
