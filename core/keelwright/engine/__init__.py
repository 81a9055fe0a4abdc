"""What every rule set shares: designs, encounters, rolls, events and sides."""
