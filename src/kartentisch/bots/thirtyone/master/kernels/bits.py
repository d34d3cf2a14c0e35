"""Sets of cards as bit masks, and counter-based random numbers.

Bit `n` is the card with `Card.number == n`. Constants that are passed on are NumPy integers, since Numba compiles a
function once more for each literal.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import lowest_bit

CARDS: Final = 52
HANDS: Final = 22100

register()


@helper
def unpack(cards: int) -> tuple[int, int, int]:
    """The numbers of three cards, rising."""
    rest = cards & (cards - 1)
    return lowest_bit(cards), lowest_bit(rest), lowest_bit(rest & (rest - 1))


@helper
def hand_index(hand: int) -> int:
    """Numbers all hands from 0 to `HANDS`, in the order of their masks."""
    low, mid, high = unpack(hand)
    return low + mid * (mid - 1) // 2 + high * (high - 1) * (high - 2) // 6


@helper
def random_bits(seed: int) -> int:
    """63 random bits from a seed (SplitMix64's mixer). Moves are compared on common random numbers: the same seeds."""
    bits = np.uint64(seed) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(1)))


@helper
def random_below(bits: int, limit: int) -> int:
    """A number from 0 to `limit - 1`, from the lowest 20 bits."""
    return ((bits & 0xFFFFF) * limit) >> 20


@helper
def uniform(bits: int) -> float:
    """A number between 0 and 1, from the lowest 12 bits."""
    return ((bits & 0xFFF) + 0.5) / 0x1000
