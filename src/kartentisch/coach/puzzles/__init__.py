"""Puzzles: a position, and the figures by which an answer is judged and explained without a search."""
