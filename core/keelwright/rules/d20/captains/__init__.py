"""The automatic captains. Every module here is compiled."""
