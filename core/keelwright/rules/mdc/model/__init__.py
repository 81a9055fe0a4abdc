"""What the GM writes down: an M.D.C. design, its condition, and an encounter."""
