"""Playing d20 at the table: its questions, its dials and its umpire."""
