"""The slate for Zuger."""
