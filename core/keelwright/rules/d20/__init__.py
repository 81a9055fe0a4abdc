"""d20 starships on a square grid: Star Wars d20, revised."""
