"""One tolerant reader and one writer for stat blocks. Each rule set supplies a Dialect."""
