"""Learns the others' habits from each finished deal, whose showdown tells what they held at every turn."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Record
from kartentisch.bots.thirtyone.club import mark_in_lap
from kartentisch.bots.thirtyone.master import candidates, encoding
from kartentisch.bots.thirtyone.master.candidates import Habits
from kartentisch.bots.thirtyone.master.kernels.inference import fit_habits
from kartentisch.bots.thirtyone.master.kernels.rules import DRAW, SWITCH
from kartentisch.core.events import Events
from kartentisch.games.thirtyone.view import ThirtyOneView

FORGETS: Final = 0.02  # the chance that a player changes a habit between two deals
FORGETS_WITH_NEW_MARK: Final = 0.4  # and the habit of knocking, when a seat has gone out
LIKE_THE_OTHERS: Final = 0.5  # the chance that a player shares a habit with the rest of the table
UNLIKELY: Final = 1e-5

Held = list[tuple[int, int]]  # for each turn the hand before it, and the card drawn


class Acquaintance:
    """What one seat has learnt of the others in one match."""

    def __init__(self) -> None:
        self._fits: dict[int, Habits] = {}  # by seat: how well each candidate explains its play
        self._habits: dict[int, Habits] = {}
        self._table: object = None
        self._deal = 0
        self._last_history: Events = ()

    def habits(self, view: ThirtyOneView) -> dict[int, Habits]:
        """The other seats' expected habits."""
        table = (view.options, view.seat, len(view.scores))
        if table != self._table or view.deal < self._deal or not self._is_same_deal(view):
            self._fits, self._table, self._deal = {}, table, 0
        if view.deal != self._deal:
            self._deal, self._last_history = view.deal, view.last_history
            self._learn(view)
            self._habits = {seat: self._expected(view, seat) for seat in view.order if seat != view.seat}
        return self._habits

    def _is_same_deal(self, view: ThirtyOneView) -> bool:
        return view.deal != self._deal or view.last_history == self._last_history

    def _learn(self, view: ThirtyOneView) -> None:
        if view.last_result is None:
            return
        shown = {seat: hand.cards for seat, hand in enumerate(view.last_result.hands) if hand}
        rules, tried = encoding.rules_for(view.options), candidates.candidates(view.options.exchange == "stock")
        mark, priors = _mark(view, len(shown)), _priors(view, len(shown))
        forgets = (FORGETS if mark == _mark(view, len(view.order)) else FORGETS_WITH_NEW_MARK, FORGETS, FORGETS)
        for seat, trail in encoding.trails(view.last_history, view.options, list(shown)).items():
            if seat == view.seat:
                continue
            known = self._habits[seat] if seat in self._fits and seat in self._habits else _blend(tried, priors)
            fits = self._fits.setdefault(seat, Habits(*map(np.ones_like, priors)))
            single = Habits(*(table[None] for table in known))
            held = _likeliest_hands(rules, single, trail, encoding.mask(shown[seat]))
            for habit, fit in enumerate(fits):
                trial = single._replace(**{Habits._fields[habit]: tried[habit]})
                for turn, (hand, drawn) in zip(trail, held, strict=True):
                    if turn["move"] != SWITCH:
                        fit_habits(rules, *trial, hand, turn, drawn, fit)
                        fit /= (fit * priors[habit]).sum()
                fit += forgets[habit] * (1 - fit)

    def _expected(self, view: ThirtyOneView, seat: int) -> Habits:
        beliefs = []
        for habit, prior in enumerate(_priors(view, len(view.order))):
            shared = prior
            for other, fits in self._fits.items():
                shared = shared if other == seat else _normalised(shared * fits[habit])
            belief = LIKE_THE_OTHERS * shared + (1 - LIKE_THE_OTHERS) * prior
            beliefs.append(_normalised(belief * self._fits[seat][habit]) if seat in self._fits else belief)
        return _blend(candidates.candidates(view.options.exchange == "stock"), Habits(*beliefs))


def _mark(view: ThirtyOneView, seats: int) -> int:
    return mark_in_lap(view.options, seats, 0)


def _priors(view: ThirtyOneView, seats: int) -> Habits:
    return candidates.priors(view.options.exchange == "stock", _mark(view, seats))


def _normalised(weights: Floats) -> Floats:
    normalised: Floats = weights / weights.sum()
    return normalised


def _blend(candidates: Habits, beliefs: Habits) -> Habits:
    """Sums in a fixed order: a matrix product would round differently from one processor to the next."""
    blended = []
    for table, belief in zip(candidates, beliefs, strict=True):
        likely = np.flatnonzero(belief > UNLIKELY)
        rows = table[likely]
        rows *= _normalised(belief[likely]).reshape(-1, *[1] * (table.ndim - 1))
        blended.append(rows.sum(axis=0))
    return Habits(*blended)


def _likeliest_hands(rules: Record, habits: Habits, trail: Record, shown: int) -> Held:
    """Works back from the showdown. Only the order of a seat's draws stays in doubt."""
    paths: dict[int, tuple[float, Held]] = {shown: (1.0, [])}
    taken_openly = _taken_openly(trail)
    for step in reversed(range(len(trail))):
        turn = trail[step]
        earlier: dict[int, tuple[float, Held]] = {}
        for after, (chance, path) in paths.items():
            for hand, drawn in _hands_before(rules, turn, after, taken_openly[step]):
                fit = np.full(1, chance)
                if rules["has_stock"]:
                    fit_habits(rules, *habits, hand, turn, drawn, fit)
                if hand not in earlier or fit[0] > earlier[hand][0]:
                    earlier[hand] = (float(fit[0]), [(hand, drawn), *path])
        best = max(chance for chance, _ in earlier.values())
        paths = {hand: (chance / best, path) for hand, (chance, path) in earlier.items()}
    return max(paths.values())[1]


def _taken_openly(trail: Record) -> list[int]:
    """Before each turn, the cards that the seat is known to hold."""
    known = [0]
    for move, middle, discarded in trail[["move", "middle", "discarded"]].tolist():
        known.append((known[-1] & ~move) | (move & middle) if move > 0 else known[-1] & ~discarded)
    return known


def _hands_before(rules: Record, turn: Record, after: int, known: int) -> Iterator[tuple[int, int]]:
    move, middle, discarded = int(turn["move"]), int(turn["middle"]), int(turn["discarded"])
    if move != DRAW:
        if move < 0 or after & move == move & middle:
            yield (after ^ move if move > 0 else after), 0
        return
    if after & discarded:
        return
    cards = (after | discarded if rules["return_drawn"] else after) & ~known
    while cards:
        drawn = cards & -cards
        cards ^= drawn
        yield (after | discarded) ^ drawn, drawn
