"""Printing: the dialog and its choices, pages on screen, and the printer."""
