"""What the GM writes down: a d20 design, its condition, and an encounter."""
