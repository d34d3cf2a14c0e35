"""Sets the kernels up for matches of Zuger."""

from typing import Any, Final

import numpy as np

from kartentisch.bots.kernels.jit import Record
from kartentisch.bots.kernels.nets import record_of
from kartentisch.bots.zuger.beginner import MISJUDGEMENT
from kartentisch.bots.zuger.club import THREE_UNKNOWN_CARDS
from kartentisch.bots.zuger.expert import features, player
from kartentisch.bots.zuger.expert.observing import SUIT_POINTS
from kartentisch.bots.zuger.hand_evaluation import ENOUGH_AGAINST, card_worth, chance_to_count
from kartentisch.bots.zuger.master.batches import NETS, policy_nets
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.numbering import CARDS, TRUMP
from kartentisch.bots.zuger.pace import pace_of
from kartentisch.core.cards import SUITS
from kartentisch.games.zuger.ending import OBLIGATORISCH_WITHIN
from kartentisch.games.zuger.options import ZugerOptions, seat_range
from kartentisch.games.zuger.scoring import ALONE_BONUS, FALL, INHERITANCE, NEEDED
from kartentisch.rl.batch import Engine
from kartentisch.rl.kernels import zuger as kernels
from kartentisch.rl.kernels.zuger_deals import GAME, HOUSE
from kartentisch.rl.kernels.zuger_seeing import NET, WORK

_STYLES: Final = ("beginner", "common", "casher", "grabber", "saver")


def engine(options: ZugerOptions) -> Engine:
    return Engine(
        game=GAME,
        actions=features.ACTIONS,
        wait=kernels.WAIT,
        table_features=features.TABLE_FEATURES,
        move_features=features.MOVE_FEATURES,
        state_features=kernels.STATE_FEATURES,
        rules=(rule_tables(options.low_fours), _house(options)),
        players=_players,
        kernels=kernels,
    )


def _house(options: ZugerOptions) -> Record:
    house: Record = np.zeros(1, HOUSE)[0]
    facts = {
        "target": options.target,
        "needed": NEEDED,
        "fall": FALL,
        "inheritance": INHERITANCE,
        "alone_bonus": ALONE_BONUS,
        "obligatorisch_within": OBLIGATORISCH_WITHIN,
        "factors": [options.factors[suit] for suit in SUITS],
        "compulsory": [suit in options.compulsory for suit in SUITS],
        "worth": [card_worth(card, TRUMP) for card in CARDS[TRUMP]],
        "chance_to_count": list(map(chance_to_count, range(len(house["chance_to_count"])))),
        "enough_against": ENOUGH_AGAINST,
        "three_unknown_cards": THREE_UNKNOWN_CARDS,
        "misjudgement": MISJUDGEMENT,
        "styles": list(map(NETS.index, _STYLES)),
        "is_par": options.ending == "par",
        "weis_saves": options.weis_saves,
        "stoeck": options.stoeck,
    }
    for name, fact in facts.items():
        house[name] = fact
    for seats in seat_range(options):
        house["pace"][seats] = pace_of(options, seats)
    return house


def _players(with_expert: bool) -> tuple[Any, ...]:
    work: Record = np.zeros(1, WORK)[0]
    work["seen"]["suit_points"] = [[points[cards] for cards in range(features.TRUMPS + 1)] for points in SUIT_POINTS]
    return policy_nets(), record_of(player.policy() if with_expert else (), NET), work
