"""The batched environment against the readable rules. What it shows equals what `observe` makes of a view alone."""

import random
from dataclasses import replace

import numpy as np
import pytest

from kartentisch import bot, rl
from kartentisch.bots.thirtyone.expert.observing import mask
from kartentisch.bots.zuger.hand_evaluation import full_worth
from kartentisch.bots.zuger.numbering import CARDS, cards_of
from kartentisch.core.cards import PACKS, SUITS, without
from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.games.thirtyone.scoring import written
from kartentisch.games.zuger.bargaining import DECLINE
from kartentisch.match.position import Position
from tests.bots.thirtyone_play import TABLES
from tests.rules.prepared import random_options

ZUGER_TABLES = [
    ("zuger", 2, {"target": 30}),
    ("zuger", 3, {"target": 20}),
    ("zuger", 4, {"target": 20}),
    ("zuger", 3, {"target": 25, "ending": "first", "weis_saves": False, "stoeck": False, "low_fours": False}),
    ("zuger-fabrik", 2, {"target": 60, "ending": "first"}),
    ("zuger-fabrik", 4, {"target": 40, "weis_saves": False}),
    *(("zuger", 2 + n, random_options("zuger", 2 + n, random.Random(n))) for n in range(3)),
]


class Shadow:
    """One table at which the caller moves every seat, and beside it the readable rules, dealt the same cards."""

    def __init__(self, table):
        game, seats, options = table
        options = options | ({"bargaining": False} if "zuger" in game else {})
        self.setup = Setup.checked(game, seats, options)
        self.rules = self.setup.rules
        self.env = rl.vector_env(f"{game}_v1", 1, seats=seats, options=options, opponents="self", reward="deal")
        self.seen, self.infos = self.env.reset(seed=1)
        self.game, self.deals, self.matches = self.env._games[0], 0, 0
        self.begin_match()

    def begin_match(self):
        self.returns = np.zeros(self.setup.seats)
        self.begin(Standing(self.setup.standing().scores, int(self.env._matches["dealer"][0])))

    def begin(self, standing):
        self.standing = standing
        self.deal = self.shuffled(self.rules.begin(self.setup.options, standing))

    def view(self, seat=None):
        return Position(self.setup, self.standing, self.deal).view(self.deal.turn if seat is None else seat)

    def step(self, number):
        action = None if self.deal.turn is None else rl.move(self.view(), number)
        self.seen, _, over, cut, self.infos = self.env.step(np.array([number]))
        if action:
            self.deal = self.played(action)
        assert self.infos["deal_over"][0] == (self.deal.turn is None)
        if self.deal.turn is None:
            self.check_result(over[0])
        if over[0] or cut[0]:
            self.seen, *_, self.infos = self.env.step(np.array([0]))
            self.begin_match()

    def check_result(self, is_over):
        seats, result = self.setup.seats, self.result()
        assert tuple(self.infos["scores"][0, :seats]) == result.scores
        assert tuple(self.infos["changes"][0, :seats]) == self.written(result)
        standing = self.rules.advance(self.setup.options, self.standing, result.scores)
        assert is_over == standing.over
        self.deals, self.matches = self.deals + 1, self.matches + is_over
        self.returns += self.infos["rewards"][0, :seats]
        if is_over:
            shares = [(seat in standing.winners) / len(standing.winners) - 1 / seats for seat in range(seats)]
            assert self.returns == pytest.approx(shares, abs=1e-5)
        else:
            self.begin(standing)

    def check_observation(self):
        if self.deal.turn is None:
            assert self.seen["action_mask"].sum() == 1
            return
        assert self.infos["seat"][0] == self.deal.turn
        assert self.env.observation_space.contains(self.seen)
        for name, expected in rl.observe(self.view()).items():
            np.testing.assert_allclose(self.seen[name][0], expected, atol=1e-6, err_msg=name)

    def any_number(self, rng):
        return rng.choice(np.flatnonzero(self.seen["action_mask"][0]).tolist())


class ThirtyOne(Shadow):
    def shuffled(self, deal):
        kernel, pack = self.game["deal"], PACKS[self.setup.options.pack]
        piles = [*kernel["hands"][: len(deal.order)], kernel["middle"], kernel["stock"]]
        return self.rules.shuffled(deal, tuple(card for pile in piles for card in pack if mask([card]) & pile))

    def played(self, action):
        turned_up = int(self.game["deal"]["drawn" if action == "draw" else "middle"])

        def stacked(cards):
            return tuple(sorted(cards, key=lambda card: not mask([card]) & turned_up))

        deal = self.rules.apply(self.deal._replace(stock=stacked(self.deal.stock)), action)
        return self.rules.shuffled(deal, stacked(deal.to_shuffle)) if deal.phase == "reshuffling" else deal

    def result(self):
        if self.deal.result:
            return self.deal.result
        pack, scores = self.deal.to_shuffle, tuple(self.infos["scores"][0, : self.setup.seats])
        cuts = (self.rules.shuffled(self.deal, tuple(random.Random(n).sample(pack, len(pack)))) for n in range(200))
        return next(cut.result for cut in cuts if cut.result.scores == scores)

    def written(self, result):
        return written(self.setup.options, self.standing.scores, result.scores)


class Zuger(Shadow):
    def shuffled(self, deal):
        if not deal.to_shuffle:
            return deal
        trump, table = SUITS[self.game["trump"]], self.game["table"]
        shown = CARDS[trump][self.game["pile"][0]]
        hands = [sorted(cards_of(int(hand), trump), key=lambda card: card == shown) for hand in table["hands"]]
        order = [card for top in (0, 4, 8) for hand in hands for card in hand[top : top + 4]]
        if len(deal.order) == 2:
            order += [shown, *(card for pile in self.game["bessere"] for card in cards_of(int(pile), trump))]
            lying = cards_of(int(table["unplayed"]), trump)
            order += sorted(set(PACKS[36]) - set(order), key=lambda card: card not in lying)
        return self.rules.shuffled(deal, tuple(order))

    def played(self, action):
        return self.shuffled(self.rules.apply(self.deal, action))

    def result(self):
        assert list(self.infos["fell"][0, : self.setup.seats]) == [entry.fell for entry in self.deal.result.entries]
        return self.deal.result

    def written(self, result):
        return result.changes


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_the_31_games(table):
    shadow, rng = ThirtyOne(table), random.Random(0)
    for step in range(500):
        shadow.check_observation()
        may_push = shadow.seen["action_mask"][0, 10] and step // 40 % 2
        shadow.step(10 if may_push and rng.random() < 0.95 else shadow.any_number(rng))
    assert shadow.deals > 3


@pytest.mark.parametrize("table", ZUGER_TABLES, ids=str)
def test_zuger(table):
    shadow, rng = Zuger(table), random.Random(0)
    for _ in range(700):
        shadow.check_observation()
        shadow.step(shadow.any_number(rng) if rng.random() < 0.4 else int(shadow.env.actions_of("club")[0]))
    assert shadow.deals > 10


def test_a_seat_that_waits_sees_what_it_would_when_asked_about_an_offer():
    shadow, rng, compared = Zuger(ZUGER_TABLES[1]), random.Random(0), 0
    for _ in range(200):
        for seat in shadow.deal.playing if shadow.deal.phase == "tricks" else ():
            if seat != shadow.deal.turn:
                view, seen = replace(shadow.view(seat), legal=(DECLINE,)), shadow.env.observe(np.array([seat]))
                for name, expected in rl.observe(view).items():
                    np.testing.assert_allclose(seen[name][0], expected, atol=1e-6, err_msg=name)
                compared += 1
        shadow.step(shadow.any_number(rng))
    assert compared > 50


@pytest.mark.parametrize("table", ZUGER_TABLES[:3], ids=str)
def test_the_built_in_club_makes_clubs_moves_at_zuger(table):
    shadow, club, same = Zuger(table), bot("club"), []
    for _ in range(600):
        view, number = shadow.view(), int(shadow.env.actions_of("club")[0])
        built_in, real = rl.move(view, number), club.choose(view)
        if view.phase == "tricks":
            # The kernel learns of Stöck only from its second card, never from a Weis that shows it.
            same.append(built_in == real)
        elif built_in.verb == real.verb == "discard":
            worths = [full_worth(view, without(view.hand, *move.cards)) for move in (built_in, real)]
            assert worths[0] == pytest.approx(worths[1], abs=0.5)
        else:
            assert built_in == real
        shadow.step(number)
    assert np.mean(same) > 0.98
