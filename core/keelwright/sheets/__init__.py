"""Record sheets as PDF."""
