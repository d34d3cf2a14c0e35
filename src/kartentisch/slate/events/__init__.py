"""Series, tournaments and seasons: the draw, results and the ranking."""
