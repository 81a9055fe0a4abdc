"""The Voyages workspace."""
