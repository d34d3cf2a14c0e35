"""Keeps the score of a table with real cards, through the games' own scoring."""
