"""Decisions in Zuger's tricks, as the rollout nets see them: watched at real tables, or tried out in rollouts."""

import random
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numba import njit

import kartentisch
from kartentisch.bots.kernels.jit import Array, Record
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NETS, NOBODY, extras_of, set_tables
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.master.kernels.endgame import lead_of
from kartentisch.bots.zuger.master.kernels.features import card_features, state_features, trick_context
from kartentisch.bots.zuger.master.kernels.intrinsics import count_bits, lowest_bit
from kartentisch.bots.zuger.master.kernels.rollout_policy import choose_card
from kartentisch.bots.zuger.master.kernels.rollouts import NO_CARD, play_out
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, TABLE, legal_cards, play_card
from kartentisch.bots.zuger.master.opponent_model import played_deal
from kartentisch.games.zuger.options import ZUGER
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK
from kartentisch.games.zuger.scoring import FALL, NEEDED

OPPONENTS = {
    "master": 0.35,
    "expert": 0.15,
    "common": 0.1,
    "club": 0.16,
    "casher": 0.08,
    "grabber": 0.08,
    "saver": 0.08,
}
compiled = njit(error_model="numpy", _nrt=False)


class Decisions(NamedTuple):
    """By decision: the net's rows for the state, and for each of its `counts` legal cards the rows and the worth."""

    states: Array
    cards: Array
    counts: Array
    worths: Array
    players: Array

    @classmethod
    def room_for(cls, count: int) -> "Decisions":
        shapes = ((6,), np.int32), ((HAND_SIZE, 4), np.int32), ((), np.int64), ((HAND_SIZE,), np.float32), ((), np.int8)
        return cls(*(np.zeros((count, *shape), kind) for shape, kind in shapes))

    def pick(self, rows: Array | slice) -> "Decisions":
        return Decisions(*(column[rows] for column in self))


@compiled
def _note(rules: Record, table: Record, legal: int, found: Decisions, at: int) -> None:
    found.counts[at], context = count_bits(legal), trick_context(table)
    for index, row in enumerate(state_features(rules, table)):
        found.states[at, index] = row
    for number in range(found.counts[at]):
        for index, row in enumerate(card_features(rules, table, context, lowest_bit(legal))):
            found.cards[at, number, index] = row
        legal &= legal - 1


@compiled
def _follow(rules: Record, table: Record, cards: Array, players: Array, found: Decisions, at: int) -> int:
    for card in cards:
        legal = legal_cards(rules, table)
        if legal & (legal - 1):
            _note(rules, table, legal, found, at)
            found.worths[at, count_bits(legal & (1 << card) - 1)], found.players[at] = 1, players[table.turn]
            at += 1
        play_card(rules, table, card)
    return at


def watched(models: Mapping[str, Callable[[random.Random], Any]], deals: int, rng: random.Random) -> Decisions:
    """Among these players. The card that was played has the worth 1, and `players` has its player's index in `NETS`."""
    found, at = Decisions.room_for(deals * len(PACK)), 0
    for deal in range(deals):
        names = [rng.choice(list(models)) for _ in range(2 + (deal % 4 > 0))]
        players = [models[name](rng) for name in names]
        match = kartentisch.Match("zuger", len(names), options={"bargaining": False}, seed=rng.getrandbits(48))
        while (view := match.view(match.turn)).deal == 1:
            match.play(players[match.turn].choose(view))
        if played := played_deal(view.options, view.last_history):
            by_place = np.array([NETS.index(names[seat]) for seat in played.seats])
            at = _follow(rule_tables(), played.table[0], np.array(played.cards), by_place, found, at)
    return found.pick(slice(at))


@compiled
def _try_out(
    rules: Record, nets: Array, tables: Array, lines: Array, block: Array, won: Array, found: Decisions
) -> int:
    at = 0
    for deal in range(len(tables)):
        table = tables[deal]
        while table.hands[table.turn]:
            legal = legal_cards(rules, table)
            if table.policy[table.turn] == MASTER_POLICY and legal & (legal - 1):
                _note(rules, table, legal, found, at)
                for index in range(found.counts[at]):
                    lines[index] = table
                    lines[index].searcher = table.turn
                    play_card(rules, lines[index], lowest_bit(legal))
                    legal &= legal - 1
                play_out(rules, nets, lines[: found.counts[at]], NO_CARD, block, won)
                for index in range(found.counts[at]):
                    found.worths[at, index] = lead_of(table, won[index], NEEDED, FALL)
                at += 1
            play_card(rules, table, choose_card(rules, nets, table))
    return at


def tried_out(nets: Array, deals: int, players: int, rng: np.random.Generator) -> Decisions:
    """Those of `master`'s net. Every legal card is played to the end with the same hands, and is worth its lead."""
    found, room = Decisions.room_for(deals * len(PACK)), np.zeros((2, HAND_SIZE), TABLE)
    tables, won = _dealt(deals, players, rng), np.zeros((HAND_SIZE, PLACES), np.int64)
    return found.pick(slice(_try_out(rule_tables(), nets, tables, *room, won, found)))


def _dealt(deals: int, players: int, rng: np.random.Generator) -> Array:
    order = rng.random((deals, len(PACK))).argsort(axis=1)
    hands = (1 << order).reshape(deals, PLACES, HAND_SIZE).sum(axis=2)
    if players == 2:
        # The hand that is out of play tends to be the poorest in trumps.
        trumps = (order < len(PACK) // 4).reshape(deals, PLACES, HAND_SIZE).sum(axis=2)
        hands = np.take_along_axis(hands, (-trumps + 2 * rng.random(trumps.shape)).argsort(axis=1), axis=1)
        hands[::2, :2] = hands[::2, 1::-1]
    plays = np.arange(PLACES) < players
    tables = set_tables(ZUGER, hands, range(players), extras_of(ZUGER, hands, plays, plays))
    tables["policy"] = rng.choice(list(map(NETS.index, OPPONENTS)), hands.shape, p=list(OPPONENTS.values()))
    tables["policy"][np.arange(deals), rng.integers(players, size=deals)] = MASTER_POLICY
    tables["seed"], tables["searcher"] = rng.integers(2**60, size=deals), NOBODY
    return tables
