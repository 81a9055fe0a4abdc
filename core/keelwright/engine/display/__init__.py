"""What every game shows alike: blocks of the sheet, lines of the log and firepower."""
