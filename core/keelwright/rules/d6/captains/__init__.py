"""The automatic captains. These modules are compiled."""
