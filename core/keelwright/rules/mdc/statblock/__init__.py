"""Reading and writing M.D.C. stat blocks."""
