"""The window. Each workspace has a folder, and what they share is beside them."""
