"""A scribe who watches a played match and reports only what a scribe sees gets that match's score, deal by deal."""

import random

import pytest

import kartentisch
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal
from tests.slate.scribe import begin, write


def report_showdown(result):
    if result.rule in ("lowest", "best"):
        return ThirtyOneDeal("showdown", result.seats, result.knocker)
    holders = tuple(seat for seat, hand in enumerate(result.hands) if hand and seat not in result.seats)
    return ThirtyOneDeal(result.rule.removesuffix("-all-pay"), holders)


def report_zuger(result, weis):
    def holder(field):
        return next((seat for seat, entry in enumerate(result.entries) if getattr(entry, field)), None)

    figures = [entry.cards if entry.kind in ("played", "alone") else "home" for entry in result.entries]
    if len(figures) - figures.count("home") == 3:
        figures[max(seat for seat, figure in enumerate(figures) if figure != "home")] = None
    halve = False
    if result.offer:
        _, shares, weis_is = result.offer.split()
        words = {"-": "home", "half": None, "fall": "fall"}
        figures = [int(share) if share.isdigit() else words[share] for share in shares.split("/")]
        halve = weis_is == "halve"
    puur = "nobody" if holder("odd_point") is None else holder("odd_point")
    return ZugerDeal(result.outcome, tuple(figures), result.trump, None, *weis, holder("stoeck"), halve, puur)


def weis_of(result, view):
    if result.outcome == "split":
        return view.holdings.weis_holder, view.holdings.weis
    return next(((seat, entry.weis) for seat, entry in enumerate(result.entries) if entry.weis), (None, 0))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("zuger", 2, {}),
        ("zuger", 3, {"weis_saves": False, "ending": "first", "target": 40}),
        ("zuger", 3, {"bargaining": False, "target": 40}),
        ("zuger-fabrik", 4, {}),
        ("schwimmen", 5, {"knocker_pays_double": True, "fire": "all-pay"}),
        ("31er-jass", 3, {"swimming": False, "lives": 6}),
        ("pulko", 4, {"thirty_one": "plain", "fire": "best"}),
    ],
)
def test_the_slate_writes_what_the_game_writes(game, seats, options, seed):
    rng, slate = random.Random(seed), begin(game, seats, **options)
    match = kartentisch.Match(game, seats, options=options, seed=seed)
    while match.turn is not None:
        before = match.view(None)
        # Left to chance, nearly every move at Zuger would be an offer, and nearly every answer another one.
        verb = rng.choice(sorted({action.verb for action in match.legal}))
        match.play(rng.choice([action for action in match.legal if action.verb == verb]))
        result = match.view(None).last_result
        if result is None or result.deal == len(slate.rows):
            continue
        if result.deal > len(slate.rows) + 1:
            break  # A dealt 31 ended a deal unseen.
        zuger = result.family == "zuger"
        slate = write(slate, report_zuger(result, weis_of(result, before)) if zuger else report_showdown(result))
        assert (slate.standing.scores, slate.rows[-1].turn) == (result.scores, result.dealer)
        assert zuger or tuple(figure or 0 for figure in slate.rows[-1].figures) == result.written
        assert not slate.rows[-1].warnings
    else:
        assert list(slate.standing.winners) == list(match.winners)
    assert slate.rows
