"""Zuger as `coach.families.Teacher`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card, Cards, read_card
from kartentisch.games.zuger import dealing, ending, offers, ranking, scoring, weis
from kartentisch.games.zuger.view import ZugerView

HAND_SIZE: int = ranking.HAND_SIZE
PACKET: int = dealing.PACKET

_RULE_FIGURES: Final = {
    "alone": scoring.ALONE_BONUS,
    "deal": ranking.DEAL_POINTS,
    "even": offers.EVEN,
    "hand": ranking.HAND_SIZE,
    "home": scoring.AT_HOME.plain,
    "inheritance": scoring.INHERITANCE,
    "last-trick": ranking.LAST_TRICK,
    "obligatorisch": ending.OBLIGATORISCH_WITHIN,
    "stoeck": weis.STOECK,
    "whole": offers.WHOLE,
}


def _weis(view: ZugerView, cards: Cards) -> int:
    return weis.total(weis.find_weis(cards, view.trump, view.options))


def _share(view: ZugerView, shares: str, seat: str) -> offers.Share:
    return offers.possible_offers(view.playing, len(view.scores))[Action(f"offer {shares} keep")].shares[int(seat)]


FACTS: dict[str, Callable[..., Any]] = {
    "rule": lambda _, name: _RULE_FIGURES[name],
    "trump": lambda view: view.trump,
    "factor": lambda view, suit: view.options.factors[suit],
    "highest": lambda view: view.hand[ranking.winning_place(view.hand, view.trump)],
    "trick": lambda view: view.tricks[-1].points,
    "made": lambda view, seat: view.card_points[int(seat)],
    "counted": lambda view, seat: view.last_result.entries[int(seat)].count,
    "weis-share": lambda view, seat: view.last_result.entries[int(seat)].weis_share,
    "share": _share,
    "inherits": lambda view: scoring.INHERITANCE * view.factor,
    "writes": lambda view, points: scoring.played_out(view.options, int(points)).plain * view.factor,
    "weis": lambda view, *cards: _weis(view, tuple(map(read_card, cards)) or view.hand),
    "announced": lambda view, seat: view.announced[int(seat)],
    "left": lambda view: view.left_to_make,
    "to-make": lambda view: ending.left_to_make(view.options, [0] * len(view.scores)),
}


def points_of(view: ZugerView, card: Card) -> int:
    assert view.trump is not None
    return ranking.card_points([card], view.trump)


def open_cards(view: ZugerView) -> Cards:
    return (*view.trick, view.trump_card) if view.trump_card else view.trick


def without_sums(view: ZugerView) -> ZugerView:
    return replace(view, own_weis=())


def mistake_name(view: ZugerView, action: Action, right: Action) -> str:
    return f"wrong-{action.verb}"


def mistake_figures(view: ZugerView, action: Action) -> dict[str, float]:
    return {}
