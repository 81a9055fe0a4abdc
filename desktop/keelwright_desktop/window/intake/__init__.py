"""Ships on their way in: reading them, showing what was made of them, and storing them."""
