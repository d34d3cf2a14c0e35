"""Whole matches on bit masks, for the batched environment. `bots.kernels` says what they may import."""
