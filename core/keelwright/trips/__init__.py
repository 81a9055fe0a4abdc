"""Voyages: legs chained for a ship of any rule set, planned with exact chances or rolled."""
