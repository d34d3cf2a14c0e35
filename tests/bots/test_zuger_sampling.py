import random
from dataclasses import replace

import pytest

from kartentisch import Match
from kartentisch.bots.zuger import sample
from kartentisch.games.zuger.ranking import PACK
from tests.rules.prepared import play, random_move, random_options, zuger


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_sample_gives_the_same_view_in_every_phase(seats):
    rng, phases = random.Random(seats), set()
    for seed in range(25):
        game = rng.choice(["zuger", "zuger-fabrik"])
        match = Match(game, seats, options=random_options(game, seats, rng), seed=seed)
        while True:
            view = match.view(rng.choice([None, *range(seats)]))
            if view.phase != "tricks" or rng.random() < 0.3:
                assert sample(view, rng).view(view.seat) == view
                phases.add(view.phase)
            if match.turn is None:
                break
            if rng.random() < 0.01:
                match.call_time()
            match.play(random_move(match.legal, rng))
    assert phases >= {"obligatorisch", "declaring", "announcing", "tricks", "bargaining", "scored"}
    assert ("bessere" in phases) == (seats == 2)


def test_a_sample_saves_as_a_record_and_plays_on(tmp_path):
    rng, match = random.Random(0), Match("zuger", 2, options={"bargaining": False}, seed=3)
    while not ((view := match.view(0)).deal > 1 and view.tricks):
        match.play(match.legal[0] if view.phase == "declaring" else match.legal[-1])
    sampled = sample(view, rng)
    sampled.save(tmp_path / "sample.jsonl")
    loaded = Match.load(tmp_path / "sample.jsonl")
    assert [loaded.view(seat).hand for seat in range(2)] == [view.hand, sampled.view(1).hand]
    while sampled.turn is not None:
        sampled.play(rng.choice(sampled.legal))
    assert sampled.winners


def test_samples_differ_and_follow_their_seed():
    view = Match("zuger", 3, seed=1).view(1)
    hands = [sample(view, random.Random(seed)).view(2).hand for seed in (*range(40), 0)]
    assert len(set(hands)) == 40
    assert hands[0] == hands[-1]
    assert {card for hand in hands for card in hand} == set(PACK) - {*view.hand, view.trump_card}


RARE_WEIS = {
    "a run of nine and four Under": [
        "C6 C7 C8 C9 C10 CJ CQ CK CA SJ HJ DJ",
        "S6 S7 S8 S9 S10 H6 H7 H8 H9 H10 SA HA",
        "SQ SK HQ HK D6 D7 D8 D9 D10 DQ DK DA",
    ],
    "three fours each": [
        "CJ SJ HJ DJ C6 S6 H6 D6 CA SA HA DA",
        "C9 S9 H9 D9 C7 S7 H7 D7 CK SK HK DK",
        "C8 S8 H8 D8 C10 S10 H10 D10 CQ SQ HQ DQ",
    ],
    "four runs of three each": [
        "CQ CK CA SQ SK SA H6 H7 H8 D6 D7 D8",
        "C9 C10 CJ S9 S10 SJ H9 H10 HJ DQ DK DA",
        "C6 C7 C8 S6 S7 S8 HQ HK HA D9 D10 DJ",
    ],
}


@pytest.mark.parametrize("hands", RARE_WEIS.values(), ids=RARE_WEIS)
@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
def test_a_rare_weis_that_nobody_has_seen_is_found(hands, seat):
    view = play(zuger(hands, seats=4), "come, come, come, weis, weis, weis").view(seat)
    assert sample(view, random.Random(0)).view(seat) == view


def test_a_view_that_no_deal_fits_is_refused():
    view = play(zuger(RARE_WEIS["three fours each"]), "come, come, come, weis").view(1)
    with pytest.raises(ValueError, match="no deal fits this view"):
        sample(replace(view, announced=(300, None, None)), random.Random(0))
