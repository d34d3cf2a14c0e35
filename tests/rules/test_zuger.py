import random
from itertools import permutations
from operator import le

import pytest

from kartentisch import IllegalAction, Match
from kartentisch.core.cards import Card
from kartentisch.core.standing import Standing
from kartentisch.games import GAMES
from kartentisch.games.zuger.ending import advance, totals, write
from kartentisch.games.zuger.previews import preview
from kartentisch.games.zuger.ranking import barred, winning_place
from kartentisch.games.zuger.scoring import played_out, shared
from kartentisch.games.zuger.weis import find_weis, valid_holder
from tests.rules.prepared import cards, play, random_move, random_options, zuger

# Rosen is trump. Seat 0 has a run of four and Stöck, seat 1 the Puur, seat 2 a run of three.
HANDS = [
    "CA CK CQ CJ HK HQ S6 S8 S10 D6 D8 D10",
    "HJ H9 H7 C6 C8 C10 SA SQ S7 DA DQ D7",
    "C7 C9 SK SJ S9 DK DJ D9 HA H10 H8 H6",
]
ALL_COME = "come, come, come, weis, no-weis, no-weis"
TWO_COME = "come, home, come, weis, no-weis"


def options(**changes):
    return GAMES["zuger"].options(changes)


def trick(text):
    return tuple(map(Card, text.split()))


def for_two(**changes):
    return zuger([HANDS[0], HANDS[2]], "HJ SA SQ S7 DA DQ D7 ? ? ? ? C6", **changes)


@pytest.mark.parametrize(
    ("played", "hand", "allowed"),
    [
        ("C6 DJ", "DA D9 D6 S10", "S10"),
        ("C6 DJ", "DA D9 D6", "DA D9 D6"),
        ("C6 DK", "DA D6 C7 S10", "DA C7"),
        ("C6", "D6 C7 S10", "D6 C7"),
        ("DA", "D6 DJ S10", "D6 DJ"),
        ("DA", "DJ S10", "DJ S10"),
    ],
)
def test_playable_cards_with_schellen_trump(played, hand, allowed):
    assert set(cards(hand)) - set(barred(cards(hand), trick(played), "D")) == set(cards(allowed))


@pytest.mark.parametrize(("three", "best"), [("DJ D9 DA", "DJ"), ("D9 DA CA", "D9"), ("D6 CA SA", "D6")])
def test_the_highest_trump_wins_from_every_place(three, best):
    assert {order[winning_place(order, "D")] for order in permutations(trick(three))} == {best}


@pytest.mark.parametrize("dealer", range(4))
def test_the_winner_leads_under_every_rotation_of_the_seats(dealer):
    from_vorhand = [card for start in (0, 4, 8) for hand in HANDS for card in hand.split()[start : start + 4]]
    match = Match("zuger", 4, dealer=dealer, shuffle=lambda _: from_vorhand)
    play(match, f"{ALL_COME}, play S6, play SQ, play SK")
    assert match.turn == (dealer + 3) % 4


@pytest.mark.parametrize(
    ("said", "playing"),
    [("maybe, home, come", (0, 2)), ("maybe, come, come", (1, 2)), ("maybe, maybe, come", (0, 2))],
)
def test_eventuell_binds(said, playing):
    assert play(zuger(HANDS), said).view(0).playing == playing


def test_alone_writes_the_cards_held_weis_stoeck_and_ten():
    assert play(zuger(HANDS), "come, home, home, weis").scores == ((47 + 50 + 20) // 10 + 10, 0, 0)


def test_a_compulsory_trump_skips_declaring():
    assert zuger(HANDS, compulsory=["H"]).legal == ("weis", "no-weis")


def test_obligatorisch_is_offered_to_the_lowest_within_14():
    assert zuger(HANDS, scores=[100, 85, 100]).view(0).phase == "declaring"
    match = zuger(HANDS, scores=[100, 86, 100])
    assert (match.turn, match.view(1).hand) == (1, ())
    assert play(match, "compel").view(0).playing == (0, 1, 2)


def test_bessere_are_taken_up_only_after_the_third_discard():
    match = play(for_two(), "discard S6, discard S8")
    assert len(match.view(0).hand) == 10
    play(match, "discard D6, keep")
    assert set(cards("SA SQ S7")) < set(match.view(0).hand)
    assert (match.view(1).declined, match.view(0).declined, match.view(0).bottom_card) == (cards("DA DQ D7"), (), "C6")


def test_the_trump_six_robs_and_stays_to_move():
    view = play(for_two(), "keep, keep, come, come, no-weis, rob").view(1)
    assert (view.turn, view.trump_card, "HJ" in view.hand) == (1, "H6", True)


@pytest.mark.parametrize(
    ("first", "second", "holder"),
    [
        ("CA SA HA DA", "C6 C7 C8 C9 C10", 1),
        ("C6 C7 C8", "S7 S8 S9", 1),
        ("C6 C7 C8", "H6 H7 H8", 1),
        ("C6 C7 C8", "S6 S7 S8", 0),
    ],
)
def test_the_best_weis_with_rosen_trump(first, second, holder):
    best = {seat: find_weis(cards(hand), "H", options())[0] for seat, hand in enumerate((first, second))}
    assert valid_holder(best, "H") == holder


def test_low_fours_can_be_ruled_out():
    assert not find_weis(cards("C8 S8 H8 D8"), "H", options(low_fours=False))


def test_weis_is_shown_after_the_first_trick():
    match = play(zuger(HANDS), f"{ALL_COME}, play S6, play SQ")
    assert (match.view(1).holdings.weis, match.view(1).shown_weis) == (50, ())
    assert play(match, "play SK").view(1).shown_weis[0].cards == cards("CJ CQ CK CA")


def test_stoeck_counts_when_its_second_card_falls_in_the_last_trick():
    match = play(zuger(HANDS, bargaining=False), "come, come, home, no-weis, no-weis")
    while match.view(0).deal == 1:
        # Seat 1 keeps its trumps back as well, so that Stöck is never drawn early.
        match.play(min(match.legal, key=lambda action: action.cards[0].suit == "H"))
    view = match.view(0)
    assert [event.kind for event in view.last_history].index("stoeck") >= len(view.last_history) - 3
    assert view.last_result.entries[0].stoeck == 20


def test_a_counter_offer_voids_acceptances_and_a_decline_resumes_the_trick():
    match = play(zuger(HANDS), f"{ALL_COME}, play S6, offer half/3/half keep, accept, offer half/half/2 keep")
    assert (match.turn, match.legal) == (1, ("accept", "decline"))
    view = play(match, "accept, decline").view(1)
    assert (view.turn, view.trick, view.offer) == (1, ("S6",), None)


def test_a_split_counts_stoeck_and_halves_the_weis():
    assert play(zuger(HANDS), f"{TWO_COME}, offer 7/-/7 halve, accept").scores == (7 + 2 + 2, 0, 7 + 2)


def test_a_preview_gives_away_neither_stoeck_nor_the_puur():
    match = play(zuger(HANDS), ALL_COME)
    seen = [preview(match.view(seat), "offer half/half/2 keep") for seat in range(3)]
    assert [shown.written for shown in seen] == [(13, 6, 2), (11, 7, 2), (11, 6, 2)]
    assert [shown.odd_point_open for shown in seen] == [True, False, True]
    assert [shown.stoeck_open for shown in seen] == [False, True, True]
    assert [(shown.least, shown.most) for shown in seen] == [
        ((13, 6, 2), (13, 7, 2)),
        ((11, 7, 2), (13, 7, 4)),
        ((11, 6, 2), (14, 9, 2)),
    ]


def test_in_the_last_deal_a_preview_shows_that_unseen_stoeck_can_take_all_that_is_left():
    match = play(zuger(HANDS, scores=(96, 96, 96)), TWO_COME.replace("come", "waive, waive, waive, come", 1))
    shown = preview(match.view(2), "offer 5/-/10 keep")
    assert (shown.written, shown.least, shown.most) == ((10, 0, 2), (10, 0, 0), (12, 0, 2))
    assert play(match, "offer 5/-/10 keep, accept").view(2).last_result.changes == (12, 0, 0)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_whatever_is_written_was_within_every_seats_preview(seats):
    rng, surprises = random.Random(seats), 0
    for seed in range(25):
        match = Match("zuger-fabrik", seats, options=random_options("zuger-fabrik", seats, rng), seed=seed)
        while match.turn is not None:
            views = [match.view(seat) for seat in (*range(seats), None)]
            wishes = [action for action in match.legal if action.verb in ("come", "accept", "offer")]
            move = rng.choice(wishes) if wishes and rng.random() < 0.3 else random_move(match.legal, rng)
            move = "accept" if "accept" in match.legal else move
            match.play(move)
            result = match.view(None).last_result
            if move != "accept" or result is None or result.deal != views[0].deal:
                continue
            for shown in (preview(view, result.offer) for view in views):
                assert all(map(le, shown.least, result.changes)) and all(map(le, result.changes, shown.most))
                assert (shown.least != shown.most) == (shown.stoeck_open or shown.odd_point_open)
                surprises += shown.written != result.changes
    assert surprises


@pytest.mark.parametrize(("second", "third", "fate"), [("H9", "H10", "weis-beaten"), ("H10", "H9", "weis-outranked")])
def test_a_beaten_weis_is_told_why_without_naming_a_card(second, third, fate):
    hands = [HANDS[0], f"HJ {second} C9 C6 C8 C10 SA SQ S7 DA DQ D7", f"C7 SK SJ S9 DK DJ D9 HA {third} H8 H7 H6"]
    match = play(zuger(hands), "come, home, come, weis, weis")
    assert [(event.kind, event.seat, event.cards) for event in match.view(2).history[-2:]] == [
        ("weis-valid", 0, ()),
        (fate, 2, ()),
    ]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("come, come, maybe", "last-speaker"),
        ("come, come, come, rob", "no-robbing"),
        ("come, come, come, weis, weis", "no-weis"),
        (f"{ALL_COME}, play HK, play C6", "follow-trump"),
        (f"{ALL_COME}, play CA, play S7", "follow-suit"),
        (f"{ALL_COME}, play CA, play H9, play HA", "undertrump"),
        (f"{ALL_COME}, offer 5/5/5 keep", "bad-shares"),
        (f"{ALL_COME}, offer 3/half/half halve", "no-halving"),
        (f"{ALL_COME}, offer 3/half/half keep, play C6", "answer-offer"),
        (f"{ALL_COME}, offer 3/half/half keep, decline, offer 4/half/half keep", "already-offered"),
        (f"{TWO_COME}, play CA, play C7, offer 7/-/7 keep", "first-trick-only"),
    ],
)
def test_a_refusal_says_why(moves, reason):
    with pytest.raises(IllegalAction) as refused:
        play(zuger(HANDS), moves)
    assert refused.value.reason == reason


def test_weis_saves_or_is_written_with_the_fall():
    assert played_out(options(), 5, weis=50).plain == 5
    assert played_out(options(weis_saves=False), 5, weis=50).plain == -5
    assert shared(options(weis_saves=False), None, weis_share=5, stoeck=20).plain == -3


def test_the_factor_multiplies_after_rounding():
    fabrik = GAMES["zuger-fabrik"].preset
    entries = write(fabrik, Standing((0, 0)), "D", {0: played_out(fabrik, 59), 1: played_out(fabrik, 20)})
    assert [entry.written for entry in entries] == [20, -40]


@pytest.mark.parametrize(
    ("ending", "before", "points", "after", "over"),
    [
        ("par", (95, 95, 95, 95), (80, 56, 21), (103, 97, 95, 105), True),
        ("par", (99, 99, 99, 99), (10, 74, 73), (89, 103, 99, 109), True),
        ("par", (99, 99, 99, 99), (10, 73, 74), (89, 99, 103, 109), True),
        ("first", (91, 0, 0, 0), (80, 56, 21), (99, 5, 2, 10), False),
        ("first", (92, 0, 0, 0), (80, 56, 21), (100, 0, 0, 10), True),
        ("first", (93, 50, 0, 0), (80, 10, 67), (101, 40, 0, 10), True),
    ],
)
def test_the_order_of_writing_at_the_end(ending, before, points, after, over):
    rules, standing = options(ending=ending), Standing(before, dealer=3)
    entries = write(rules, standing, "H", {seat: played_out(rules, won) for seat, won in enumerate(points)})
    assert totals(standing, entries) == after
    assert advance(rules, standing, after).over == over
