"""Hidden cards that fit a view of a 31 game."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from kartentisch import Match, bot, sample
from kartentisch.bots.thirtyone.master.candidates import policy_of
from kartentisch.bots.thirtyone.master.encoding import mask, rules_for
from kartentisch.bots.thirtyone.master.kernels.bits import CARDS
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.bots.thirtyone.master.worlds import WorldSampler
from kartentisch.core.cards import Card
from kartentisch.games.thirtyone.hands import evaluate
from tests.bots.thirtyone_play import CORNERS, TABLES, positions
from tests.rules.prepared import play, thirtyone


def cards_in(hand):
    return tuple(card for card in Card if hand & mask([card]))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_sample_shows_the_same_view_and_saves_as_a_valid_record(table, tmp_path):
    rng = random.Random(3)
    for number, match in enumerate(positions(table, 240)):
        if number % 12 == 0:
            seat = rng.choice([None, match.turn, rng.randrange(table[1])])
            view = match.view(seat)
            sampled = sample(view, seed=number)
            assert sampled.view(seat) == view
            sampled.save(tmp_path / "sampled.jsonl")
            assert Match.load(tmp_path / "sampled.jsonl").view(seat).history[1:] == view.history[1:]


def test_the_corner_tables_reshuffle_under_both_kinds_of_exchange():
    views = (match.view(None) for table in CORNERS for match in positions(table, 240))
    reshuffling = {view.options.exchange for view in views if any(event.kind == "reshuffled" for event in view.history)}
    assert reshuffling == {"middle", "stock"}


@pytest.mark.parametrize("time_up", [False, True])
def test_a_sample_fits_the_last_deal_and_the_end_of_a_match(time_up):
    match, club = Match("schwimmen", 3, options={"lives": 1, "ties": "cut"}, seed=4), bot("club")
    if time_up:
        match.call_time()
    while True:
        assert sample(match.view(0), seed=1).view(0) == match.view(0)
        if match.turn is None:
            break
        match.play(club.choose(match.view(match.turn)))


def test_a_view_that_no_deal_gives_is_refused():
    view = thirtyone("pulko", ["C7 S8 H9", "D7 C8 S9"]).view(0)
    with pytest.raises(ValueError, match="no deal fits this view"):
        sample(replace(view, pushes=1))


def test_a_sample_deals_every_unseen_card_equally_often():
    match = play(thirtyone("31er-jass", ["C7 S8 H9", "D7 C8 S9"], "HA"), "swap C7 HA")
    view = match.view(1)
    held = Counter(card for seed in range(900) for card in sample(view, seed=seed).view(0).hand)
    assert held.pop("HA") == 900
    assert len(held) == 36 - 5
    assert all(30 < count < 90 for count in held.values())


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_inferred_worlds_fit_what_the_seat_has_seen_and_never_rule_out_the_truth(table):
    rng, acquaintance = random.Random(5), OpponentModel()
    for number, match in enumerate(positions(table, 240)):
        if number % 12:
            continue
        view = match.view(match.turn)
        worlds = WorldSampler(view, acquaintance.policies(view), rng)
        for hands in worlds.sample(8).tolist():
            assert sum(hands).bit_count() == sum(view.hand_sizes)
            assert not sum(hands) & mask(view.middle + view.aside)
            assert all(mask(view.known[seat]) & ~hand == 0 for seat, hand in zip(view.order, hands, strict=True))
            assert hands[view.order.index(view.seat)] == mask(view.hand)
        for place, seat in enumerate(view.order):
            if seat != view.seat:
                index = np.searchsorted(rules_for(view.options)["hands"], mask(match.view(seat).hand))
                assert worlds._weights[place, index] > 0


def test_inferred_worlds_match_plain_sampling_when_the_moves_tell_nothing():
    """The stock has been reshuffled at a full table, so cards are bound to hands or to the new stock."""
    *_, match = positions(("31er-jass", 11, {"first_lap_knock": False}), 14)
    view = match.view(match.turn)
    assert any(event.kind == "reshuffled" for event in view.history)
    blind = dict.fromkeys(view.order, policy_of("random", True, 22))
    inferred = WorldSampler(view, blind, random.Random(6)).sample(20_000)
    deals = [sample(view, seed=seed)._position.deal for seed in range(400)]
    plain = np.array([[mask(deal.hands[seat]) for seat in view.order] for deal in deals])
    holds = [(hands[..., None] >> np.arange(CARDS) & 1).mean(axis=0) for hands in (inferred, plain)]
    assert np.abs(holds[0] - holds[1]).max() < 0.09


def test_a_knock_is_read_as_a_good_hand_and_a_push_as_a_poor_one():
    def inferred_value(move):
        view = play(thirtyone("schwimmen", ["C7 S8 H9", "D7 C8 S9"], "D8 H7 S7"), move).view(1)
        hands = WorldSampler(view, OpponentModel().policies(view), random.Random(7)).sample(500)[:, 0]
        return np.mean([evaluate(cards_in(hand), view.options).value for hand in hands.tolist()])

    assert inferred_value("knock") > inferred_value("push") + 3
