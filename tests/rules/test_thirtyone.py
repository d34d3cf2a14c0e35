from collections import Counter
from itertools import combinations

import pytest

from kartentisch import IllegalAction, Match
from kartentisch.core.cards import PACKS
from kartentisch.games import GAMES
from kartentisch.games.thirtyone.hands import evaluate
from tests.rules.prepared import cards, play, thirtyone

HIGH, MIDDLING, LOW = "CK CQ C9", "SK SQ H7", "D7 S8 H9"


def result(match):
    return match.view(None).last_result


@pytest.mark.parametrize(("pack", "hands", "triples"), [(32, 4960, 28), (36, 7140, 32)])
def test_every_three_card_hand(pack, hands, triples):
    valued = [evaluate(hand, GAMES["schwimmen"].preset) for hand in combinations(PACKS[pack], 3)]
    values = Counter(hand.value for hand in valued)
    assert (len(valued), values[31], values[33], values[30.5]) == (hands, 24, 4, triples)
    assert max(hand.value for hand in valued if hand.suit and len({card.suit for card in hand.cards}) > 1) == 21


@pytest.mark.parametrize(("options", "value"), [({}, 33), ({"fire": "triple"}, 30.5), ({"triples": False}, 11)])
def test_three_aces(options, value):
    assert evaluate(cards("HA DA SA"), GAMES["schwimmen"].options(options)).value == value


@pytest.mark.parametrize(("choice", "hand", "middle"), [("keep", LOW, HIGH), ("switch", HIGH, LOW)])
def test_the_dealer_chooses_blind(choice, hand, middle):
    match = thirtyone("schwimmen", [MIDDLING, LOW], HIGH, dealer_choice=True)
    assert match.view(1).middle == ()
    view = play(match, choice).view(1)
    assert (view.hand, view.middle, view.turn) == (cards(hand), cards(middle), 0)


def test_after_a_knock_every_other_seat_has_one_turn():
    match = play(thirtyone("pulko", [HIGH, MIDDLING, LOW], "C7 C8 D9"), "knock, push")
    assert (match.turn, match.scores) == (2, (0, 0, 0))
    assert play(match, "push").scores == (1, 0, 0)


def test_swapping_all_closes_only_when_a_knock_would():
    match = thirtyone("schwimmen", [LOW, MIDDLING], HIGH, swap_all="closes", first_lap_knock=False)
    assert play(match, "swap-all, push").view(0).knocker is None
    assert play(match, "swap-all").view(0).knocker == 0


def test_a_dealt_31_ends_the_deal_before_any_move():
    match = thirtyone("schwimmen", ["HA HK HQ", LOW])
    assert (match.scores, result(match).ending) == ((3, 2), "thirty-one")


def test_at_31er_jass_a_31_plays_on():
    assert thirtyone("31er-jass", ["HA HK HQ", LOW]).view(0).last_result is None


def test_when_all_push_the_middle_is_renewed():
    match = play(thirtyone("schwimmen", [HIGH, LOW], "C7 C8 D9 H8 D8 S7"), "push, push")
    assert (match.view(0).middle, match.view(0).aside) == (cards("H8 D8 S7"), cards("C7 C8 D9"))


@pytest.mark.parametrize(
    ("ties", "hands", "scores", "tie"),
    [
        ("shared", ["HK HQ C7", "DK DQ S7"], (2, 2, 3), "shared"),
        ("ranked", ["HK HQ C7", "DK DQ S7"], (3, 2, 3), "suit"),
        ("triples", ["H7 D7 C7", "H8 D8 C8"], (2, 3, 3), "triples"),
        ("cut", ["HK HQ C7", "DK DQ S7"], (2, 3, 3), "cut"),
    ],
)
def test_ties_name_the_rule_that_decided(ties, hands, scores, tie):
    match = thirtyone("schwimmen", [*hands, "SJ HJ DJ"], later=["D9 C9"] if ties == "cut" else [], ties=ties)
    assert (play(match, "knock, push, push").scores, result(match).tie) == (scores, tie)


@pytest.mark.parametrize(
    ("before", "options", "after"),
    [
        ([1, 3], {}, (0, 3)),
        ([0, 3], {}, (-1, 3)),
        ([1, 3], {"swimming": False}, (-1, 3)),
        ([3, 3], {"knocker_pays_double": True}, (1, 3)),
        ([0, 3], {"knocker_pays_double": True}, (-1, 3)),
    ],
)
def test_paying(before, options, after):
    match = play(thirtyone("schwimmen", [LOW, HIGH], scores=before, **options), "knock, push")
    assert (match.scores, match.winners) == (after, (1,) if after[0] < 0 else ())


def test_nobody_pays_if_everyone_would_be_out():
    match = play(thirtyone("schwimmen", ["HK HQ C7", "DK DQ S7"], scores=[0, 0]), "knock, push")
    assert (match.scores, result(match).spared) == ((0, 0), True)


def test_31_can_make_everyone_below_pay():
    assert thirtyone("schwimmen", ["HA HK HQ", HIGH, LOW], thirty_one="all-pay").scores == (3, 2, 2)


def test_a_seat_that_is_out_gets_no_cards_and_no_turn():
    match = Match("pulko", 3, options={"scoring": "lives"}, scores=[2, -1, 2], seed=1)
    assert (match.turn, match.view(1).hand_sizes) == (2, (3, 0, 3))


def test_time_finishes_the_deal_under_way():
    match = thirtyone("pulko", [HIGH, LOW])
    match.call_time()
    assert match.turn == 0
    assert play(match, "knock, push").winners == (0,)


@pytest.mark.parametrize("empty_stock", ["score", "reshuffle"])
def test_nine_seats_at_schwimmen_have_a_way_on(empty_stock):
    match = Match("schwimmen", 9, options={"empty_stock": empty_stock, "thirty_one": "plain"}, seed=3)
    assert play(match, "keep").view(0).stock_size == 2
    view = play(match, ", ".join(["push"] * 9)).view(match.turn)
    assert view.legal
    assert view.deal == (2 if empty_stock == "score" else 1)


def test_eleven_seats_at_31er_jass_have_a_way_on():
    match = Match("31er-jass", 11, seed=3)
    for _ in range(30):
        match.play("draw")
        match.play(match.legal[0])
    assert "reshuffled" in [event.kind for event in match.view(0).history]


@pytest.mark.parametrize(
    ("game", "options", "moves", "reason"),
    [
        ("schwimmen", {}, "swap HA C7", "not-in-hand"),
        ("schwimmen", {}, "swap CK HA", "not-open"),
        ("schwimmen", {}, "swap CK CQ C7 C8", "two-cards"),
        ("schwimmen", {}, "draw", "no-drawing"),
        ("schwimmen", {}, "knock, knock", "already-knocked"),
        ("schwimmen", {"first_lap_knock": False}, "push, knock", "first-lap"),
        ("pulko", {}, "push", "no-push"),
        ("pulko", {}, "swap-all", "no-swap-all"),
        ("31er-jass", {}, "draw, discard C8", "keep-drawn"),
        ("31er-jass", {}, "draw, knock", "must-discard"),
    ],
)
def test_a_refusal_says_why(game, options, moves, reason):
    with pytest.raises(IllegalAction) as refused:
        play(thirtyone(game, [HIGH, LOW], "C7 C8 D9", **options), moves)
    assert refused.value.reason == reason
