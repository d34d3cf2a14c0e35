"""The search's hot loops, on bit masks. `bots.kernels` says what they may import."""
