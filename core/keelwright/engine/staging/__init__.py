"""From an encounter to single ships, each with a place and its orders."""
