"""What every fight shares: sides, rounds, dice, goals and witnesses. Every module here is compiled."""
