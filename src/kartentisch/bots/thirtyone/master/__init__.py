"""`master` at the 31 games: Monte Carlo search over determinizations. Its modules load Numba."""
