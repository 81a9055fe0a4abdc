"""The rules of a fight, by topic. Every module here is compiled."""
