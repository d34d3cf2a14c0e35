"""What the matches of both families have in common: who sits there, and what a step reports."""

from typing import Any, Final

import numpy as np

from kartentisch.bots.kernels.jit import Record, helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import count_bits, lowest_bit, nth_bit
from kartentisch.bots.thirtyone.master.kernels.bits import random_bits

register()

SEATS: Final = 11
SELF, RANDOM, BEGINNER, CLUB, EXPERT, VARIED = range(6)  # as in `rl.PLAYERS`
EMPTY: Final = -1
MOST_CHOICES: Final = 32

# How matches are drawn. `seats` and `opponents` list the choices, of which there are so many.
LOBBY: Final = np.dtype(
    [
        ("seats", np.int64, MOST_CHOICES),
        ("opponents", np.int64, MOST_CHOICES),
        ("seat_choices", np.int64),
        ("opponent_choices", np.int64),
        ("rewards_deals", np.bool_),
    ],
    align=True,
)
# Arrays go by seat. All from `rewards` on tell of the last step alone.
MATCH: Final = np.dtype(
    [
        *((name, np.int64) for name in ("seed", "seats", "dealer", "deals", "seat", "legal")),
        ("scores", np.int64, SEATS),
        ("styles", np.int64, SEATS),  # which of the varied players a seat is
        ("chances", np.float64, SEATS),  # to win, as far as they have been paid out as rewards
        ("rewards", np.float32, SEATS),
        ("changes", np.int32, SEATS),
        ("players", np.int8, SEATS),
        ("fell", np.int8, SEATS),
        *((name, np.bool_) for name in ("deal_over", "terminated", "truncated")),
    ],
    align=True,
)


@helper
def draw(match: Record) -> int:
    """63 random bits."""
    match.seed += 1
    return random_bits(match.seed)


@helper
def uniform(match: Record) -> float:
    return (draw(match) >> 11) / (1 << 52)


@helper
def any_of(match: Record, mask: int) -> int:
    """The number of one of the mask's bits."""
    return lowest_bit(nth_bit(mask, draw(match) % count_bits(mask)))


@helper
def take_seats(lobby: Record, match: Record, score: int) -> None:
    """Seat 0 is the caller's, and anybody may deal first."""
    match.seats = lobby.seats[draw(match) % lobby.seat_choices]
    match.dealer, match.deals, match.seat = draw(match) % match.seats, 0, 0
    for seat in range(SEATS):
        is_taken = seat < match.seats
        opponent = lobby.opponents[draw(match) % lobby.opponent_choices]
        match.players[seat] = SELF if seat == 0 else opponent if is_taken else EMPTY
        match.scores[seat], match.chances[seat] = score * is_taken, is_taken / match.seats
        match.styles[seat] = draw(match)


@helper
def begin_step(match: Record) -> bool:
    """Clears the last step's report. Whether that step ended the match."""
    has_ended: bool = match.terminated or match.truncated
    if has_ended or match.deal_over:
        for seat in range(SEATS):
            match.rewards[seat], match.changes[seat], match.fell[seat] = 0, 0, 0
    match.deal_over = match.terminated = match.truncated = False
    return has_ended


@helper
def reward(lobby: Record, match: Record, weights: Any) -> None:
    """After a deal. Each seat's chance to win is now in proportion to its weight."""
    total = 0.0
    for seat in range(match.seats):
        total += weights[seat]
    for seat in range(match.seats if lobby.rewards_deals or match.terminated else 0):
        match.rewards[seat] = weights[seat] / total - match.chances[seat]
        match.chances[seat] = weights[seat] / total
    match.deal_over = True


@helper
def weigh_winners(match: Record, weights: Any) -> None:
    best = match.scores[0]
    for seat in range(match.seats):
        best = max(best, match.scores[seat])
    for seat in range(match.seats):
        weights[seat] = match.scores[seat] == best
