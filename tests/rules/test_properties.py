"""One seeded suite that every game, seat count and option mix must pass."""

import random

import pytest

from kartentisch import IllegalAction, Match
from kartentisch.core.cards import PACKS, in_order
from kartentisch.games.zuger.offers import possible_offers
from tests.rules.prepared import TABLES, random_move, random_options

VERBS = "keep switch swap-all draw push knock compel waive come home maybe rob weis no-weis accept decline"
OFFERS = [*possible_offers((0, 1), 2), *possible_offers((0, 1, 2), 3), *possible_offers((0, 2), 3)]


def every_card(match):
    deal = match._position.deal
    places = [*deal.hands, deal.stock]
    if match.view(None).family == "thirtyone":
        return [*places, deal.middle, deal.aside], PACKS[deal.options.pack]
    places += [*deal.bessere, *deal.discards, deal.trick, *(trick.cards for trick in deal.tricks)]
    return [*places, (deal.trump_card,) if deal.stock else ()], PACKS[36] if deal.trump_card else ()


def tries(view, rng):
    near = [*view.hand, *getattr(view, "middle", ()), *rng.sample(PACKS[52], 2)]
    return [
        *VERBS.split(),
        *(f"{verb} {card}" for verb in ("play", "discard") for card in near),
        *(f"swap {rng.choice(near)} {rng.choice(near)}" for _ in range(6)),
        *rng.sample(OFFERS, 6),
        *rng.sample(view.legal, min(len(view.legal), 3)),
        f"{view.legal[0]} HA",
        f"{view.legal[0]} x",
    ]


def accepts(position, text):
    try:
        position.play(text, lambda cards: cards[::2] + cards[1::2])
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize(("game", "seats"), TABLES)
@pytest.mark.parametrize("seed", range(3))
def test_random_match(game, seats, seed, tmp_path):
    rng = random.Random(f"{game} {seats} {seed}")
    match = Match(game, seats, options=random_options(game, seats, rng), seed=seed, dealer=rng.randrange(seats))
    for move in range(5000):
        if match.turn is None:
            break
        places, pack = every_card(match)
        assert in_order(card for place in places for card in place) == pack
        view = match.view(match.turn)
        assert view.legal == match.legal
        assert len(set(view.legal)) == len(view.legal) > 0
        assert match.view((match.turn + 1) % seats).legal == match.view(None).legal == match.winners == ()
        if rng.random() < 0.2:
            for text in tries(view, rng):
                assert accepts(match._position, text) == (text in view.legal), text
        if move == 300:
            match.call_time()
        match.play(random_move(view.legal, rng))
    assert {match.scores[seat] for seat in match.winners} == {max(match.scores)}

    match.save(tmp_path / "match.jsonl")
    loaded = Match.load(tmp_path / "match.jsonl")
    assert all(loaded.view(seat) == match.view(seat) for seat in (*range(seats), None))
