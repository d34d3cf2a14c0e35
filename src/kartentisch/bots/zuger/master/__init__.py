"""`master` at Zuger: Monte Carlo search over determinizations. Its modules load Numba."""
