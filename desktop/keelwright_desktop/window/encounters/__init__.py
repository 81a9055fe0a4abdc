"""The Encounters workspace: who fights whom, the odds, and the log of a fight."""
