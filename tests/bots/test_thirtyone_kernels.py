"""The kernels of the 31 games against the readable rules, and against each other."""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

import numba
import numpy as np
import pytest

from kartentisch import Match, bot
from kartentisch.bots.thirtyone.club import _utility, knock_threshold
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.bots.thirtyone.master import encoding
from kartentisch.bots.thirtyone.master.candidates import policy_of
from kartentisch.bots.thirtyone.master.encoding import deal_of, mask, move_of, rules_for
from kartentisch.bots.thirtyone.master.kernels import rules as kernels
from kartentisch.bots.thirtyone.master.kernels.bits import random_bits
from kartentisch.bots.thirtyone.master.kernels.inference import update_likelihoods
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import TURN, sample_move
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.core.cards import PACKS
from kartentisch.games.thirtyone import rules as readable
from kartentisch.games.thirtyone.hands import evaluate
from kartentisch.games.thirtyone.options import MOST_SEATS, SCHWIMMEN, SPECS
from kartentisch.games.thirtyone.play import PUSH
from kartentisch.games.thirtyone.scoring import settle
from tests.bots.thirtyone_play import TABLES, positions
from tests.rules.prepared import random_move

STATE = ("middle", "aside", "stock", "stock_size", "drawn", "turn", "turns", "lap", "pushes", "knocker", "choosing")


def packed(view, deal):
    kernel_deal = deal_of(view)[0]
    kernel_deal["hands"][: len(deal.order)] = [mask(deal.hands[seat]) for seat in deal.order]
    kernel_deal["middle"], kernel_deal["stock"] = mask(deal.middle), mask(deal.stock)
    return kernel_deal


def follow(deal, action, kernel_deal):
    """Applies a move by the readable rules, with those cards on top of the stock that the kernel has turned up."""
    turned_up = int(kernel_deal["drawn"] if action == "draw" else kernel_deal["middle"])

    def stacked(cards):
        return tuple(sorted(cards, key=lambda card: not mask([card]) & turned_up))

    deal = readable.apply(deal._replace(stock=stacked(deal.stock)), action)
    return readable.shuffled(deal, stacked(deal.to_shuffle)) if deal.phase == "reshuffling" else deal


def assert_same_result(rules, kernel_deal, deal):
    outcome = kernels.outcome(rules, kernel_deal)
    seats = [seat for place, seat in enumerate(deal.order) if outcome >> place & 1]
    if deal.phase == "cutting":
        cuts = (readable.shuffled(deal, tuple(random.Random(n).sample(deal.to_shuffle, 32))) for n in range(200))
        deal = next(cut for cut in cuts if list(cut.result.seats) == seats)
    doubled = outcome >> kernels.PLACES
    settled = settle(deal.options, deal.standing.scores, seats, deal.order[doubled - 1] if doubled else None)
    assert (tuple(sorted(seats)), settled.scores) == (deal.result.seats, deal.result.scores)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_kernels_keep_in_lockstep_with_the_rules(table):
    rng, club, endings = random.Random(1), bot("club"), 0
    for match in positions(table, 500):
        position, view = match._position, match.view(match.turn)
        rules = rules_for(view.options)
        for action in {"push", "knock", random_move(view.legal, rng), club.choose(view)} & set(view.legal):
            action = position.check(action)
            kernel_deal = packed(view, position.deal)
            kernel_deal["seed"] = view.turns
            kernels.apply(rules, kernel_deal, move_of(action, view))
            deal = follow(position.deal, action, kernel_deal)
            assert kernel_deal["over"] == (deal.turn is None)
            if deal.turn is None:
                assert_same_result(rules, kernel_deal, deal)
                endings += 1
                continue
            expected = packed(type(position)(position.setup, position.standing, deal).view(deal.turn), deal)
            assert [kernel_deal[name] for name in STATE] == [expected[name] for name in STATE]
            assert list(kernel_deal["hands"]) == list(expected["hands"])
    assert endings > 0


# Every value of every flag and choice, so that a new option is covered without a word here.
HOUSE_RULES = [
    {spec.name: value}
    for spec in SPECS
    for value in ((False, True) if spec.kind == "flag" else spec.choices)
    if value != getattr(SCHWIMMEN, spec.name)
]


def hands_by_kind(options):
    """Of each kind the hands with its best values, among which ties are common."""
    by_kind = defaultdict(list)
    for cards in combinations(PACKS[options.pack], 3):
        hand = evaluate(cards, options)
        if hand.kind != "suit" or hand.value >= 29:
            by_kind[hand.kind].append(cards)
    return list(by_kind.values())


def deal_kinds(kinds, seats, rng):
    hands = []
    while len(hands) < seats:
        cards = rng.choice(rng.choice(kinds))
        if not any(set(cards) & set(hand) for hand in hands):
            hands.append(cards)
    return tuple(hands)


@pytest.mark.parametrize(
    "options",
    [{}, *HOUSE_RULES]
    + [{"fire": fire, "thirty_one": "all-pay"} for fire in ("ends", "best", "triple")]
    + [{"scoring": "strokes", "ties": "cut", "thirty_one": "plain"}, {"triples": False, "knocker_pays_double": True}],
    ids=str,
)
def test_kernels_end_and_judge_deals_with_every_kind_of_hand_as_the_rules_do(options):
    rng = random.Random(2)
    match = Match("schwimmen", 4, options=options | {"dealer_choice": False}, seed=1)
    view, start = match.view(match.turn), match._position.deal
    rules, kinds = rules_for(view.options), hands_by_kind(view.options)
    for _ in range(300):
        # The push ends the deal if the knocker is next, and otherwise only if the hand does.
        knocker = rng.choice((1, 1, 2))
        deal = start._replace(hands=deal_kinds(kinds, 4, rng), knocker=view.order[knocker])
        kernel_deal = packed(view, deal)
        kernel_deal["knocker"], kernel_deal["seed"] = knocker, rng.getrandbits(40)
        kernels.apply(rules, kernel_deal, kernels.PUSH)
        deal = readable.apply(deal, PUSH)
        assert kernel_deal["over"] == (deal.turn is None)
        if deal.turn is None:
            assert_same_result(rules, kernel_deal, deal)


def test_kernels_have_a_place_for_every_seat():
    assert kernels.PLACES >= MOST_SEATS


def rules_with_sevens_worth(value, monkeypatch):
    def evaluate_sevens(cards, options):
        hand = evaluate(cards, options)
        return replace(hand, value=value, kind="fire") if {card.rank for card in cards} == {7} else hand

    monkeypatch.setattr(encoding, "evaluate", evaluate_sevens)
    return rules_for.__wrapped__(SCHWIMMEN)


def test_a_new_best_hand_reaches_the_kernels_whatever_its_value(monkeypatch):
    rules = rules_with_sevens_worth(1000, monkeypatch)
    sevens, aces = ([card.number for card in PACKS[32] if card.rank == rank][:3] for rank in (7, 14))
    strengths = rules["utility"][kernels.STRENGTH]
    assert strengths[*sevens] == strengths.max() > strengths[*aces]
    assert rules["ends_deal"][strengths[*sevens] // kernels.STEP]


@pytest.mark.parametrize("value", [30.75, 30])
def test_a_hand_that_the_kernels_cannot_tell_from_another_is_refused(value, monkeypatch):
    with pytest.raises(ValueError, match="kernels cannot follow"):
        rules_with_sevens_worth(value, monkeypatch)


@numba.njit
def sampled_moves(rules, knocks, takes, picks, deal, count):
    moves = np.empty(count, np.int64)
    for number in range(count):
        moves[number] = sample_move(rules, knocks, takes, picks, deal, random_bits(number))
    return moves


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_clubs_policy_makes_clubs_move_or_one_that_it_likes_as_much(table):
    (game, seats, options), club, rng, match = table, bot("club"), random.Random(1), None
    for _ in range(500):
        while match is None or match.turn is None:
            match = Match(game, seats, options=options, seed=rng.getrandbits(32))
        view = match.view(match.turn)
        chosen, after = club.choose(view), hands_after(view)
        if view.phase != "choosing":
            exchanges = [action for action in after if action not in ("push", "knock")]
            alike = [
                each
                for each in exchanges
                if chosen in exchanges and _utility(after[each], view) == _utility(after[chosen], view)
            ]
            policy = policy_of("club", view.options.exchange == "stock", knock_threshold(view))
            moves = sampled_moves(rules_for(view.options), *policy, packed(view, match._position.deal), 8)
            assert set(moves) <= {move_of(action, view) for action in (chosen, *alike)}
        match.play(chosen if rng.random() < 0.8 else random_move(view.legal, rng))


@pytest.mark.parametrize("table", TABLES[:3] + TABLES[7:8], ids=str)
def test_a_policy_plays_each_legal_move_as_often_as_inference_assumes(table):
    for match in positions(table, 60):
        view = match.view(match.turn)
        if view.phase == "choosing":
            continue
        rules, policy = rules_for(view.options), next(iter(OpponentModel().policies(view).values()))
        played = Counter(sampled_moves(rules, *policy, packed(view, match._position.deal), 4000).tolist())
        drawn, chances = mask([view.drawn] if view.drawn else []), {}
        for move in (move_of(action, view) for action in view.legal):
            lap, facts = view.turns // len(view.order), ("knock" in view.legal, view.knocker is not None)
            turn = (kernels.DRAW if drawn else move, mask(view.middle), lap, knock_threshold(view), move, 0, *facts)
            likelihood = np.ones(1)
            tables = (table[None] for table in policy)
            update_likelihoods(rules, *tables, mask(view.hand) ^ drawn, np.array([turn], TURN)[0], drawn, likelihood)
            chances[move] = likelihood[0]
        total = sum(chances.values())
        assert drawn or total == pytest.approx(1, abs=0.01)
        assert set(played) <= set(chances)
        for move, chance in chances.items():
            assert played[move] / 4000 == pytest.approx(chance / total, abs=0.04)
