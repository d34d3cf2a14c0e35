"""The texts for Zuger."""
