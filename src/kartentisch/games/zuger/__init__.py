"""Zuger and Zuger mit Fabrik, for two, three and four."""
