"""What the GM writes down, in every game: designs, their condition, and encounters."""
