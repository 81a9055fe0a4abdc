"""A D6 fight, by topic. These modules are compiled. A die code is a whole number of pips, three to the die."""
