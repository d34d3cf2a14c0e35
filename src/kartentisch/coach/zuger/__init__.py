"""The coach for Zuger."""
