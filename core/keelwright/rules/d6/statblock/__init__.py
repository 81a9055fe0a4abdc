"""Reading and writing D6 stat blocks."""
