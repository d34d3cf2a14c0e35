"""Zuger as `terminal.families.FamilyTerminal`."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Cards
from kartentisch.games.zuger.previews import preview, usual_offers
from kartentisch.games.zuger.ranking import POWER
from kartentisch.games.zuger.view import ZugerView
from kartentisch.terminal.bargaining import OFFER_WORDS, offer_order
from kartentisch.terminal.board import Board, BoardRow
from kartentisch.terminal.screen import Screen
from kartentisch.text.typed_cards import fold, spellings
from kartentisch.text.words import Words

USUAL_SEATS = 3

_FILLERS: Final = (*OFFER_WORDS, "i", "ich", "weis", "zu")
_SHARES: Final = spellings(
    {"half": "half, halb, hälfte, rest", "fall": "fall, falls, fällt, fallen", "-": "-, –"},
)
_WEIS_MODES: Final = spellings({"halve": "halve, halved, halbieren, halbiert, geteilt", "keep": "keep, behalten"})


def rows(board: Board, view: ZugerView) -> Iterator[BoardRow]:
    words, names = board.narrator.words, board.narrator.names
    yield words("board-left"), str(view.left_to_make)
    if view.trump is None:
        return
    factor = "" if view.options.factors.are_all_single else f", {words('word-factor', number=view.factor)}"
    yield words("board-trump"), words.suit(view.trump) + factor
    if view.trump_card and view.bottom_card and not view.tricks:
        yield words("board-open"), board.card(view.trump_card)
        yield words("board-bottom"), board.card(view.bottom_card)
    if view.declined and not view.tricks:
        yield words("board-declined"), board.cards(view.declined)
    if view.holdings.weis_holder is not None:
        yield words("board-weis"), f"{names[view.holdings.weis_holder]}: {view.holdings.weis}"
    if view.tricks:
        yield words("board-points"), ", ".join(f"{names[seat]}: {view.card_points[seat]}" for seat in view.playing)
    if view.trick:
        played = zip(view.trick_seats, view.trick, strict=False)
        yield words("board-trick"), ", ".join(f"{names[seat]}: {board.card(card)}" for seat, card in played)
    hand = sorted(view.hand, key=POWER[view.trump].__getitem__, reverse=True)
    for place, suit in enumerate(dict.fromkeys(card.suit for card in hand)):
        yield "" if place else words("board-hand"), board.cards(tuple(card for card in hand if card.suit == suit))
    if view.own_weis and not view.trick_seats:
        yield words("board-own-weis"), "; ".join(map(words.weis, view.own_weis))
    if view.offer:
        yield from zip((words("board-offer"), ""), _offer_text(board, view.offer.action, view), strict=True)


def review_rows(words: Words, view: ZugerView) -> Iterator[BoardRow]:
    if view.trick:
        yield words("coach-on-the-table"), words.cards(view.trick)
    if view.trump:
        yield words("coach-trump"), words.suit(view.trump)


def card_actions(verb: str | None, cards: Cards, view: ZugerView, words: Words) -> list[str] | None:
    if view.phase == "bessere" and len(cards) + len(view.discards) <= 3:
        return [action_of(verb or "discard", card) for card in cards]
    return None


def read_offer(text: str, parts: Sequence[str], view: ZugerView, words: Words) -> str | None:
    is_offer = parts and (parts[0] in OFFER_WORDS or re.fullmatch(r"\d+ *: *\d+", text))
    return _offer(text, view, words) if is_offer else None


def _offer(text: str, view: ZugerView, words: Words) -> str:
    """With slashes the shares go by seat, as in a record. Otherwise the offerer's comes first."""
    parts = [part for part in re.findall(r"[^\s:/,]+", fold(text)) if part not in _FILLERS]
    mode = _WEIS_MODES[parts.pop()] if parts and parts[-1] in _WEIS_MODES else "keep"
    shares = [_SHARES.get(part, part) for part in parts]
    if "/" not in text and view.playing:
        order = offer_order(view)
        if len(shares) != len(order):
            raise ValueError(words("typed-share-count", count=len(order)))
        by_seat = dict(zip(order, shares, strict=True))
        shares = [by_seat.get(seat, "-") for seat in range(len(view.scores))]
    return f"offer {'/'.join(shares)} {mode}"


def show_offers(screen: Screen, board: Board, view: ZugerView) -> list[Action] | None:
    if not any(action.verb == "offer" for action in view.legal):
        return None
    offers = usual_offers(view)
    for number, action in enumerate(offers, 1):
        offer, writes = _offer_text(board, action, view)
        screen.line(f"  [{number}] {offer}", "bold")
        screen.line(f"      {writes}")
    names = [board.narrator.names[seat] for seat in offer_order(view)]
    screen.line(board.narrator.words(f"help-offer-{len(names)}", names=" : ".join(names)), "dim")
    return offers


def _offer_text(board: Board, action: Action, view: ZugerView) -> tuple[str, str]:
    """An offer, and what everyone would write."""
    narrator, shown = board.narrator, preview(view, action)
    words, figures = narrator.words, []
    for name, least, most in zip(narrator.names, shown.least, shown.most, strict=True):
        figure = f"{least:+}" if least == most else words("offer-range", least=f"{least:+}", most=f"{most:+}")
        figures.append(f"{name} {figure}")
    writes = words("board-offer-writes", written=", ".join(figures))
    if shown.least != shown.most:
        unseen = "both" if shown.stoeck_open and shown.odd_point_open else "stoeck" if shown.stoeck_open else "puur"
        writes += f". {words('offer-unseen', unseen=unseen)}"
    return narrator.offer(action, weis=bool(view.holdings.weis)), writes
