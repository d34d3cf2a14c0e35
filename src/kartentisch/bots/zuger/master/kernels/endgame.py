"""Solves the last tricks of a world exactly (max^n): a strong player has counted the cards by then."""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array, Record, helper, kernel
from kartentisch.bots.zuger.master.kernels.intrinsics import lowest_bit
from kartentisch.bots.zuger.master.kernels.rollout_policy import choose_card
from kartentisch.bots.zuger.master.kernels.rollouts import NO_CARD
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, TABLE, legal_cards, play_card

SOLVED_TRICKS: Final = 3
_ROUNDING: Final = 1e-9
# A position on the line of play, the cards not yet tried there, and the best end so far for its mover.
NODE: Final = np.dtype([("table", TABLE), ("untried", "i8"), ("lead", "f8"), ("won", "i8", PLACES)], align=True)


@helper
def lead_of(table: Record, won: Array, needed: int, fall: int) -> float:
    """The mover's slate points over the others', without the rounding, which only adds noise."""
    lead, place = 0.0, table.turn
    for _ in range(table.players):
        spare = won[place] - table.needed[place]
        written = fall if spare < 0 else (spare + needed) / 10
        lead += written if place == table.turn else -written * (0.5 if table.players == 3 else 0.8)
        place = table.after[place]
    return lead


@helper
def _enter(rules: Record, nets: Array, strong: int, node: Record) -> None:
    table, node.lead = node.table, -1e9
    for place in range(PLACES):
        node.won[place] = table.won[place]
    policy = table.policy[table.turn]
    if not table.hands[table.turn]:
        node.untried = 0
    elif policy >= 0 and strong >> policy & 1:
        node.untried = legal_cards(rules, table)
    else:
        node.untried = 1 << choose_card(rules, nets, table)


@kernel
def solve(
    rules: Record,
    nets: Array,
    strong: int,
    scoring: tuple[int, int],
    tables: Array,
    first: int,
    line: Array,
    won: Array,
) -> None:
    """As `play_out`, but a place whose policy is in the mask `strong` finds its best card. `line` is working space."""
    for index in range(len(tables)):
        depth, line[0].table = 0, tables[index]
        if first != NO_CARD:
            play_card(rules, line[0].table, first)
        _enter(rules, nets, strong, line[0])
        while depth or line[0].untried:
            node = line[depth]
            if node.untried:
                depth += 1
                line[depth].table = node.table
                play_card(rules, line[depth].table, lowest_bit(node.untried))
                node.untried &= node.untried - 1
                _enter(rules, nets, strong, line[depth])
                continue
            depth -= 1
            lead = lead_of(line[depth].table, node.won, *scoring)
            if lead > line[depth].lead + _ROUNDING:
                line[depth].lead = lead
                for place in range(PLACES):
                    line[depth].won[place] = node.won[place]
        for place in range(PLACES):
            won[index, place] = line[0].won[place]
