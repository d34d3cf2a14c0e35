"""The texts for the 31 games."""
