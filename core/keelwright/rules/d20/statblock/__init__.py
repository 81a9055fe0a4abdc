"""Reading and writing d20 stat blocks."""
