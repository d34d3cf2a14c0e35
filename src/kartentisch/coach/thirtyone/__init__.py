"""The coach for the 31 games."""
