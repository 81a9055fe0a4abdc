"""What the GM writes down: a D6 design, its condition, and an encounter."""
