"""The Table workspace."""
