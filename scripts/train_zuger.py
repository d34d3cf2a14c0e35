"""Writes the nets of `master`'s rollouts at Zuger: python scripts/train_zuger.py [--imitate DEALS] [--practise STEPS]

The plain nets imitate the players of zuger_models.py. `master`'s net then practises against them and itself:
at each of its turns every legal card is played out, and the net leans towards those that wrote more. Each stage goes
on from the stored nets, if they still fit the features. No player of bench/ takes part.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from numba import njit
from zuger_models import MODELS

import kartentisch
from kartentisch.bots.zuger import master
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NETS, NOBODY, extras_of, set_tables
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.master.kernels.features import ROWS, card_features, state_features, trick_context
from kartentisch.bots.zuger.master.kernels.intrinsics import LANES, count_bits, lowest_bit
from kartentisch.bots.zuger.master.kernels.rollout_policy import SCORE_UNIT, choose_card
from kartentisch.bots.zuger.master.kernels.rollouts import play_out
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, TABLE, legal_cards, play_card
from kartentisch.bots.zuger.master.opponent_model import played_deal
from kartentisch.games.zuger.options import ZUGER
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK
from kartentisch.games.zuger.scoring import FALL, NEEDED

FILE = Path(master.__file__).with_name("policies.npz")
SEED = 1_000_000
DEALS_A_STEP = 256
OPPONENTS = {"master": 0.3, "common": 0.2, "club": 0.2, "casher": 0.1, "grabber": 0.1, "saver": 0.1}
compiled = njit(fastmath=True, error_model="numpy", _nrt=False)


@compiled
def forward(rules, net, table, hidden, chances):
    """Fills `hidden` and `chances` for the legal cards, from the lowest up, and returns their number."""
    legal = legal_cards(rules, table)
    count, situation = count_bits(legal), hidden[-1]
    situation[:] = 0
    for row in state_features(rules, table):
        for lane in range(net.shape[1]):
            situation[lane] += net[row, lane]
    for index in range(count):
        a, b, c, d = card_features(rules, table, trick_context(table), lowest_bit(legal))
        legal &= legal - 1
        score = 0.0
        for lane in range(net.shape[1]):
            hidden[index, lane] = situation[lane] + net[a, lane] + net[b, lane] + net[c, lane] + net[d, lane]
            score += max(hidden[index, lane], 0) * (1 - 2 * (lane & 1))
        chances[index] = np.exp(min(max(score, -300.0), 300.0))
    total = chances[:count].sum()
    for index in range(count):
        chances[index] /= total
    return count


@compiled
def backward(rules, table, hidden, pulls, gradient):
    """Adds the gradient that raises each legal card's score by its pull."""
    legal, situation = legal_cards(rules, table), hidden[-1]
    situation[:] = 0
    for index in range(count_bits(legal)):
        pull = hidden[index]
        for lane in range(len(pull)):
            pull[lane] = pulls[index] * (1 - 2 * (lane & 1)) * (pull[lane] > 0)
            situation[lane] += pull[lane]
        for row in card_features(rules, table, trick_context(table), lowest_bit(legal)):
            for lane in range(len(pull)):
                gradient[row, lane] += pull[lane]
        legal &= legal - 1
    for row in state_features(rules, table):
        for lane in range(len(situation)):
            gradient[row, lane] += situation[lane]


@compiled
def imitation_gradient(rules, net, tables, cards, teachers, hidden, pulls, gradient):
    loss = decisions = 0
    for deal in range(len(tables)):
        table = tables[deal]
        for card in cards[deal, : HAND_SIZE * table.players]:
            if teachers[deal, table.turn]:
                played = count_bits(legal_cards(rules, table) & ((1 << card) - 1))
                count = forward(rules, net, table, hidden, pulls)
                loss, decisions = loss - np.log(pulls[played] + 1e-9), decisions + 1
                for index in range(count):
                    pulls[index] = (index == played) - pulls[index]
                backward(rules, table, hidden, pulls, gradient)
            play_card(rules, table, card)
    return loss / decisions


@compiled
def lead_of(table, won):
    """The mover's slate points over the others', without the rounding, which only adds noise."""
    lead, place = 0.0, table.turn
    for _ in range(table.players):
        spare = won[place] - table.needed[place]
        written = FALL if spare < 0 else (spare + NEEDED) / 10
        lead += written if place == table.turn else -written * (0.5 if table.players == 3 else 0.8)
        place = table.after[place]
    return lead


@compiled
def practice_gradient(rules, nets, net, tables, entropy_bonus, lines, block, won, hidden, pulls, gradient):
    """The policy gradient over all legal cards, with `entropy_bonus` slate points for each nat of entropy."""
    for deal in range(len(tables)):
        table = tables[deal]
        while table.hands[table.turn]:
            legal = legal_cards(rules, table)
            if table.policy[table.turn] == MASTER_POLICY and legal & (legal - 1):
                count = forward(rules, net, table, hidden, pulls)
                for index in range(count):
                    lines[index] = table
                    lines[index].searcher = table.turn
                    play_card(rules, lines[index], lowest_bit(legal))
                    legal &= legal - 1
                play_out(rules, nets, lines[:count], -1, block, won)
                values, mean = pulls[HAND_SIZE:], 0.0
                for index in range(count):
                    values[index] = lead_of(table, won[index]) - entropy_bonus * np.log(pulls[index] + 1e-9)
                    mean += pulls[index] * values[index]
                for index in range(count):
                    pulls[index] *= values[index] - mean
                backward(rules, table, hidden, pulls, gradient)
            play_card(rules, table, choose_card(rules, nets, table))


class Learner:
    """A net in floating point, with Adam's moments and the kernels' working room."""

    def __init__(self, net):
        self.net = (net / SCORE_UNIT).astype(np.float32)
        self.gradient, self.mean, self.square = np.zeros((3, ROWS, LANES), np.float32)
        self.room = np.zeros((HAND_SIZE + 1, LANES), np.float32), np.zeros(2 * HAND_SIZE), self.gradient
        self.steps = 0

    def step(self, rate, decay):
        self.steps += 1
        self.mean += 0.1 * (self.gradient - self.mean)
        self.square += max(0.002, 1 / self.steps) * (self.gradient**2 + 1e-12 - self.square)
        self.net += rate * (self.mean / (np.sqrt(self.square) + 0.01) - decay * self.net)
        self.mean += 1e-20  # keeps unused rows clear of denormals, which are slow
        self.gradient[:] = 0

    def rounded(self):
        return np.rint(self.net * SCORE_UNIT).astype(np.int16)


def watch_models(deals, rng):
    """Deals among the models: the tables before the first lead, the cards played, and each place's model."""
    tables, cards, models = [], [], []
    for deal in range(deals):
        seats, options = 2 + (deal % 4 > 0), {"bargaining": False}
        names = [rng.choice(list(MODELS)) for _ in range(seats)]
        players = [MODELS[name](rng) for name in names]
        match = kartentisch.Match("zuger", seats, options=options, seed=SEED + deal)
        while (view := match.view(match.turn)).deal == 1:
            match.play(players[match.turn].choose(view))
        if played := played_deal(view.options, view.last_history):
            tables.append(played.table)
            cards.append(played.cards + [0] * (len(PACK) - len(played.cards)))
            models.append(([names[seat] for seat in played.seats] + [""])[:PLACES])
    return np.concatenate(tables, dtype=TABLE), np.array(cards), np.array(models)


def imitate(nets, deals, rng):
    tables, cards, models = watch_models(deals, random.Random(SEED))
    for policy in ("common", *MODELS):
        learner = Learner(nets[NETS.index("common")])
        teachers = models != "" if policy == "common" else models == policy
        steps, losses = deals // 8, []
        for step in range(steps):
            batch = rng.integers(len(tables), size=64)
            seen = tables[batch], cards[batch], teachers[batch]
            losses.append(imitation_gradient(rule_tables(), learner.net, *seen, *learner.room))
            learner.step(0.02 * (1 - step / steps), decay=0.05)
        nets[NETS.index(policy)] = learner.rounded()
        print(f"{policy}: {np.mean(losses[-100:]):.3f} nats a card")


def deal_tables(playing, rng):
    order = rng.random((DEALS_A_STEP, len(PACK))).argsort(axis=1)
    hands = (1 << order).reshape(DEALS_A_STEP, PLACES, HAND_SIZE).sum(axis=2)
    if len(playing) == 2:
        # The hand that is out of play tends to be the poorest in trumps.
        trumps = (order < len(PACK) // 4).reshape(DEALS_A_STEP, PLACES, HAND_SIZE).sum(axis=2)
        hands = np.take_along_axis(hands, (-trumps + 2 * rng.random(trumps.shape)).argsort(axis=1), axis=1)
        hands[::2, :2] = hands[::2, 1::-1]
    plays = np.arange(PLACES) < len(playing)
    tables = set_tables(ZUGER, hands, playing, extras_of(ZUGER, hands, plays, plays))
    tables["policy"] = rng.choice([NETS.index(policy) for policy in OPPONENTS], hands.shape, p=list(OPPONENTS.values()))
    tables["policy"][np.arange(DEALS_A_STEP), rng.integers(len(playing), size=DEALS_A_STEP)] = MASTER_POLICY
    tables["seed"], tables["searcher"] = rng.integers(2**60, size=DEALS_A_STEP), NOBODY
    return tables


def practise(nets, steps, rate, rng):
    learner = Learner(nets[MASTER_POLICY])
    lines = np.zeros(HAND_SIZE, TABLE), np.zeros(HAND_SIZE, TABLE), np.zeros((HAND_SIZE, PLACES), np.int64)
    for step in range(steps):
        left = 1 - step / steps
        tables = deal_tables(range(2 if step % 4 == 0 else 3), rng)
        practice_gradient(rule_tables(), nets, learner.net, tables, 0.04 + 0.06 * left, *lines, *learner.room)
        learner.step(rate * left, decay=0.003)
        nets[MASTER_POLICY] = learner.rounded()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--imitate", type=int, default=10_000, metavar="DEALS")
    parser.add_argument("--practise", type=int, default=20_000, metavar="STEPS")
    parser.add_argument("--rate", type=float, default=0.02)
    arguments = parser.parse_args()
    rng = np.random.default_rng(SEED + arguments.practise)
    nets = np.rint(rng.normal(0, 0.1 * SCORE_UNIT, (len(NETS), ROWS, LANES))).astype(np.int16)
    if FILE.exists() and (stored := np.load(FILE))[NETS[0]].shape == nets[0].shape:
        nets = np.stack([stored[policy] for policy in NETS])
    if arguments.imitate:
        imitate(nets, arguments.imitate, rng)
    practise(nets, arguments.practise, arguments.rate, rng)
    np.savez_compressed(FILE, **dict(zip(NETS, nets, strict=True)))


if __name__ == "__main__":
    main()
