"""Travel between fights, which is the same for a ship of any rule set."""
