"""The slate for the 31 games."""
