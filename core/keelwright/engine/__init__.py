"""What every rule set shares. A rule set builds on each folder here with one of the same name."""
