"""Ships and encounters as files."""
