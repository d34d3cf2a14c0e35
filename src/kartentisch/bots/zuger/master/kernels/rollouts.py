"""Plays many deals at once: through the cards that were played, and from there to the last trick."""

from typing import Final

from kartentisch.bots.kernels.jit import Array, Record, kernel
from kartentisch.bots.zuger.master.kernels.club import club_card
from kartentisch.bots.zuger.master.kernels.intrinsics import count_bits
from kartentisch.bots.zuger.master.kernels.rollout_policy import (
    CLUB_POLICY,
    RANDOM_POLICY,
    chance_of,
    choose_card,
    random_card,
)
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, legal_cards, play_card

NO_CARD: Final = -1
# Nobody follows a policy exactly: this share of anybody's cards is taken to be random.
_EPSILON: Final = 0.1


@kernel
def replay(rules: Record, nets: Array, tables: Array, cards: Array, chances: Array) -> None:
    """Plays `cards` at each table. `chances[table, place]` is multiplied by how likely that place was to play so."""
    for card in cards:
        for index in range(len(tables)):
            table = tables[index]
            turn = table.turn
            if turn != table.searcher:
                legal = legal_cards(rules, table)
                chance = 1 / count_bits(legal)
                if chance < 1 and table.policy[turn] != RANDOM_POLICY:
                    if table.policy[turn] == CLUB_POLICY:
                        by_policy = 1.0 * (club_card(rules, table, legal) == card)
                    else:
                        by_policy = chance_of(rules, nets[table.policy[turn]], table, legal, card)
                    chance = _EPSILON * chance + (1 - _EPSILON) * by_policy
                chances[index, turn] *= chance * (legal >> card & 1)
            play_card(rules, table, card)


@kernel
def play_out(rules: Record, nets: Array, tables: Array, first: int, block: Array, won: Array) -> None:
    """Fills `won[table, place]` with the card points at the end. All tables are at the same move, and stay there.

    A `block` of tables moves in step, so that the processor works on several at once.
    """
    moves = 0
    for place in range(PLACES):
        moves += count_bits(tables[0].hands[place])
    for start in range(0, len(tables), len(block)):
        size, is_random = min(len(block), len(tables) - start), True
        for index in range(size):
            block[index] = tables[start + index]
            for place in range(PLACES):
                is_random &= block[index].policy[place] == RANDOM_POLICY
        for move in range(moves):
            if is_random and (move or first == NO_CARD):
                for index in range(size):
                    play_card(rules, block[index], random_card(rules, block[index]))
                continue
            for index in range(size):
                card = choose_card(rules, nets, block[index]) if move or first == NO_CARD else first
                play_card(rules, block[index], card)
        for index in range(size):
            for place in range(PLACES):
                won[start + index, place] = block[index].won[place]
