"""One fight, step by step, with the GM answering."""
