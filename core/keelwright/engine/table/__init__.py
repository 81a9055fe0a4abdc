"""What play at the table asks of a rule set."""
