"""`expert`: a net that has learned by self-play, and needs neither search nor Numba."""
