"""The Zuger kernels and the array scoring, in lockstep with the readable rules."""

import copy
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from kartentisch import Match, bot
from kartentisch.bots.zuger.hand_evaluation import by_dispensability, full_worth
from kartentisch.bots.zuger.master import batches, bidding_model, worlds
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.master.kernels.features import ROWS, card_features, state_features, trick_context
from kartentisch.bots.zuger.master.kernels.rollout_policy import CLUB_POLICY, RANDOM_POLICY, choose_card, random_card
from kartentisch.bots.zuger.master.kernels.tricks import EVERY_CARD, PLACES, legal_cards, play_card
from kartentisch.bots.zuger.master.value_function import ValueFunction
from kartentisch.bots.zuger.numbering import CARDS, NUMBERS, cards_of, mask_of
from kartentisch.core.cards import SUITS, in_order
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import write
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import PACK
from kartentisch.games.zuger.scoring import played_out
from kartentisch.games.zuger.weis import find_weis, has_stoeck, total, valid_holder
from tests.rules.prepared import random_options

EVERYBODY = np.ones(PLACES, bool)


def first_lead(seats, seed):
    """A match in which everybody has come and announced, and the same deal as a kernel's table."""
    match = Match("zuger", seats, options={"bargaining": False, "compulsory": list(SUITS)}, seed=seed)
    while match.view(None).phase != "tricks":
        match.play(match.legal[0])
    view = match.view(None)
    masks = [mask_of(match.view(seat).hand, view.trump) for seat in view.order]
    hands = np.array([[*masks, 0][:PLACES]])
    extras = batches.extras_of(view.options, hands, EVERYBODY, EVERYBODY)
    table = batches.set_tables(view.options, hands, range(len(view.order)), extras)
    table["seed"] = seed
    return match, table


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_playout_is_a_deal_that_the_rules_accept_and_count_alike(seats):
    rules, nets = rule_tables(), batches.policy_nets()
    for seed in range(60):
        match, start = first_lead(seats, seed)
        start["policy"] = (
            [RANDOM_POLICY] * PLACES if seed % 2 else random.Random(seed).choices(range(-1, len(nets)), k=PLACES)
        )
        won, table, view = batches.play_out(start)[0], start[0], match.view(None)
        while match.view(None).deal == 1:
            assert view.order[table["turn"]] == match.turn
            assert cards_of(legal_cards(rules, table), view.trump) == tuple(action.cards[0] for action in match.legal)
            card = choose_card(rules, nets, table)
            play_card(rules, table, card)
            match.play(f"play {CARDS[view.trump][card]}")
        entries = match.view(None).last_result.entries
        assert [entries[seat].cards for seat in view.order] == list(won[: len(view.order)])


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_clubs_rules_in_a_playout_choose_the_card_that_club_does(seats):
    rules, nets, club, rng, compared = rule_tables(), batches.policy_nets(), bot("club"), random.Random(seats), 0
    for seed in range(120):
        match, (table,) = first_lead(seats, seed)
        table["policy"], played = CLUB_POLICY, 0
        while (view := match.view(match.turn)).deal == 1:
            table["unplayed"] = EVERY_CARD & ~played & ~worlds.out_of_play(view)
            action, holder = club.choose(view), view.holdings.stoeck_holder
            # A rollout learns of another's Stöck only when both cards are played, not from a Weis or the trump card.
            if holder in (None, view.seat) or not table["unplayed"] & table["stoeck"]:
                assert action == f"play {CARDS[view.trump][choose_card(rules, nets, table)]}"
                compared += 1
            action = rng.choice(view.legal) if rng.random() < 0.2 else action
            play_card(rules, table, NUMBERS[view.trump][action.cards[0]])
            played |= mask_of(action.cards, view.trump)
            match.play(action)
    assert compared > 2500


def test_an_imagined_opponent_keeps_as_much_at_the_bessere_as_club_does():
    kept = []
    for seed in range(100):
        view = (match := Match("zuger", 2, seed=seed)).view(match.turn)
        hand = mask_of(view.hand, view.trump)
        (after,) = bidding_model.with_bessere(
            view.options, np.array([hand]), np.array([EVERY_CARD ^ hand]), np.random.default_rng(0)
        )
        assert (int(after).bit_count(), int(after & hand).bit_count()) == (12, 9)
        kept.append(
            full_worth(view, cards_of(after & hand, view.trump))
            - full_worth(view, in_order(by_dispensability(view)[3:]))
        )
    assert kept.count(0) > 95


def test_features_stay_within_the_net_and_ignore_who_holds_the_unseen_cards():
    rules = rule_tables()

    def features(table):
        legal = [number for number in range(len(PACK)) if legal_cards(rules, table) >> number & 1]
        return [
            state_features(rules, table),
            *(card_features(rules, table, trick_context(table), card) for card in legal),
        ]

    for seed in range(30):
        table = first_lead(3, seed)[1][0]
        for _ in PACK:
            swapped, others = table.copy(), [place for place in range(PLACES) if place != table["turn"]]
            swapped["hands"][others] = table["hands"][others[::-1]]
            assert features(table) == features(swapped)
            assert all(0 <= row < ROWS for rows in features(table) for row in rows)
            play_card(rules, table, random_card(rules, table))
    assert batches.policy_nets().shape[1] == ROWS


def test_a_policy_gives_its_legal_cards_chances_that_add_up_to_one():
    match, table = first_lead(3, 1)
    numbers = [NUMBERS[match.view(None).trump][action.cards[0]] for action in match.legal]
    for policy in range(RANDOM_POLICY, len(batches.policy_nets())):
        table["policy"] = policy
        assert sum(batches.replay(table.copy(), [card])[0, 0] for card in numbers) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("low_fours", [True, False])
@pytest.mark.parametrize("trump", SUITS)
def test_the_valid_weis_and_stoeck_are_those_of_the_rules(trump, low_fours):
    rng, options, deals = random.Random(trump), ZugerOptions(low_fours=low_fours), []
    for number in range(400):
        # A pack that is only half shuffled is rich in long runs, or in fours.
        pack = sorted(PACK, key=lambda card: (card.number if number % 2 else card.rank * 4) + rng.gauss(0, number / 8))
        deals.append(rng.sample([in_order(pack[top : top + 12]) for top in (0, 12, 24)], PLACES))
    masks = np.array([[mask_of(hand, trump) for hand in hands] for hands in deals])
    extras = batches.extras_of(options, masks, EVERYBODY, EVERYBODY)
    for hands, weis, stoeck in zip(deals, *extras, strict=True):
        found = [find_weis(hand, trump, options) for hand in hands]
        holder = valid_holder({place: held[0] for place, held in enumerate(found) if held}, trump)
        assert list(weis) == [total(held) * (place == holder) for place, held in enumerate(found)]
        assert list(stoeck) == [20 * has_stoeck(hand, trump, options) for hand in hands]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_many_deals_at_once_are_written_as_the_rules_write_each(seats):
    rng, generator = random.Random(seats), np.random.default_rng(seats)
    for _ in range(40):
        options = random_options("zuger", seats, rng)
        scores, dealer = [rng.randrange(-5, options["target"]) for _ in range(seats)], rng.randrange(seats)
        view = Match("zuger", seats, options=options, scores=scores, dealer=dealer, seed=0).view(0)
        trump, playing = rng.choice(SUITS), sorted(rng.sample(range(len(view.order)), rng.randint(2, len(view.order))))
        won, weis, stoeck = (generator.choice(values, (25, PLACES)) for values in (range(15, 45), (0, 0, 50), (0, 20)))
        value_function = ValueFunction(view)
        forecast = value_function.forecast(
            value_function.played(playing, won, batches.Extras(weis, stoeck)), view.options.factors[trump]
        )
        for row, counts in enumerate(np.stack([won, weis, stoeck], axis=-1).tolist()):
            played = {view.order[place]: played_out(view.options, *counts[place]) for place in playing}
            entries = write(view.options, Standing(view.scores, dealer), trump, played)
            assert [entry.written for entry in entries] == list(forecast.written[row])
            assert [entry.fell for entry in entries] == list(forecast.fell[row])


def test_worlds_are_as_likely_as_a_fair_shuffle_makes_them():
    """Six cards are unseen in each hand; every way to deal them is checked against the announcements by the rules."""
    for seed in range(100):
        match, rng = (
            Match("zuger", 3, options={"bargaining": False, "compulsory": list(SUITS)}, seed=seed),
            random.Random(0),
        )
        while len((view := match.view(0)).tricks) < 6:
            match.play(match.legal[0] if view.phase == "announcing" else rng.choice(match.legal))
        if view.holdings.weis_holder == 0 and view.announced[1] and view.announced[2]:
            break
    played = {seat: [card for player, _, card in worlds.plays(view) if player == seat] for seat in range(3)}
    unseen = set(PACK) - {*view.hand, *played[0], *played[1], *played[2]}
    own, fitting = in_order((*view.hand, *played[0])), []
    for held in map(set, combinations(sorted(unseen), 6)):
        dealt = [in_order((*held, *played[1])), in_order((*unseen - held, *played[2])), own]
        if replays(view, dealt):
            fitting.append(mask_of(dealt[0], view.trump))
    drawn, weights = worlds.draw(view, 40_000, np.random.default_rng(0))
    shares = Counter()
    for hand, weight in zip(drawn[:, 0], weights / weights.sum(), strict=True):
        shares[hand] += weight
    assert len(fitting) > 5
    assert set(shares) == set(fitting)
    assert max(abs(share * len(fitting) - 1) for share in shares.values()) < 0.35


def replays(view, dealt):
    """Whether these hands, from Vorhand on, give the same view after the same moves."""
    if view.trump_card not in dealt[-1]:
        return False
    last = sorted(dealt[-1], key=lambda card: card == view.trump_card)
    order = [card for top in (0, 4, 8) for hand in (*dealt[:-1], last) for card in hand[top : top + 4]]
    match = Match("zuger", 3, options={"bargaining": False, "compulsory": list(SUITS)}, shuffle=lambda _: order)
    for move in ["weis"] * 3 + [f"play {card}" for _, _, card in worlds.plays(view)]:
        if move not in match.legal:
            return False
        match.play(move)
    return match.view(view.seat) == view


def best_end(match, needed):
    """By the readable rules: everybody's card points, if each plays for the greatest lead."""
    view = match.view(match.turn)
    ends = []
    for action in sorted(view.legal, key=lambda action: NUMBERS[view.trump][action.cards[0]]):
        after = copy.copy(match)
        after.play(action)
        result = after.view(None).last_result
        ends.append([result.entries[seat].cards for seat in view.order] if result else best_end(after, needed))

    def lead(points):
        written = [-10 if own < least else (own - least + 21) / 10 for own, least in zip(points, needed, strict=False)]
        own = written.pop(view.order.index(view.seat))
        return round(own - sum(written) * (0.5 if len(written) == 2 else 0.8), 6)

    return max(ends, key=lead)


@pytest.mark.parametrize("seats", [2, 3])
def test_the_last_tricks_are_solved_as_trying_every_card_does(seats):
    for seed in range(8):
        match, table = first_lead(seats, seed)
        while len((view := match.view(match.turn)).hand) > 3:
            action = random.Random(seed).choice(view.legal)
            batches.replay(table, [NUMBERS[view.trump][action.cards[0]]])
            match.play(action)
        assert batches.solve(table)[0, :seats].tolist() == best_end(match, table["needed"][0].tolist())
        table["policy"] = CLUB_POLICY
        assert (batches.solve(table) == batches.play_out(table)).all()
