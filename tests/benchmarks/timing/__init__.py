"""What all parts share: the inputs, the clock, the ways in and the report."""
