"""Moves as people type them, in English or German: `klopfen`, `Herz 7 gegen Karo Ass`, `♥A`, `teilen 10:5`."""

import re
from typing import Final

from kartentisch.core.actions import action_of
from kartentisch.core.cards import Cards
from kartentisch.core.seats import seats_after
from kartentisch.games import View
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger.view import ZugerView
from kartentisch.text.typed_cards import fold, read_cards, spellings, tokens
from kartentisch.text.words import Words

# A phrase stands for one of its actions: the one that is legal now.
_PHRASES: Final = spellings(
    {
        ("keep",): "keep, behalten, behalte, leave, liegen lassen, lassen",
        ("switch",): "switch, wechseln, wechsle, blind",
        (
            "swap-all",
        ): "swap all, swap all three, all, alle, alle drei, alle tauschen, tausche alle, alle drei tauschen",
        ("draw",): "draw, ziehen, ziehe, zieh",
        ("push",): "push, schieben, schiebe, schieb",
        ("knock",): "knock, klopfen, klopfe, klopf",
        ("knock", "home"): "ich passe",
        ("knock", "push", "home", "no-weis"): "pass, passe, passen",
        ("compel",): "compel, obligatorisch",
        ("waive",): "waive",
        ("waive", "keep", "home"): "verzichten, verzichte",
        ("come",): "come, kommen, komme, komm, mitmachen",
        ("home",): "home, stay home, stay, zu hause, zuhause, daheim, zu hause bleiben, bleibe zu hause",
        ("maybe",): "maybe, eventuell",
        ("rob",): "rob, rauben, raube",
        ("weis",): "weis, weisen, weise, announce",
        ("no-weis",): "no weis, kein weis, nicht weisen",
        ("accept",): "accept, annehmen, nehme an, einverstanden",
        ("decline",): "decline, refuse, ablehnen, lehne ab",
        ("accept", "compel", "come", "weis"): "yes, y, ja, j, ok",
        ("decline", "waive", "home", "no-weis"): "no, n, nein",
    }
)
_CARD_VERBS: Final = spellings(
    {
        "swap": "swap, give, exchange, tauschen, tausche, tausch, gebe, gib",
        "discard": "discard, lay, ablegen, weglegen, legen, lege, leg",
        "play": "play, spielen, spiele, spiel, ausspielen",
    }
)
_JOINERS: Final = frozenset(("for", "with", "away", "gegen", "fur", "fuer", "mit", "ab", "weg", "aus", ">", "→"))
_SPEAKER: Final = ("i", "ich")
OFFER_WORDS: Final = ("offer", "split", "teilen", "teile", "angebot")
_SHARES: Final = spellings(
    {"half": "half, halb, hälfte, rest", "fall": "fall, falls, fällt, fallen", "-": "-, –"},
)
_WEIS_MODES: Final = spellings({"halve": "halve, halved, halbieren, halbiert, geteilt", "keep": "keep, behalten"})


def read_move(text: str, view: View, words: Words) -> list[str]:
    """The text of the action meant, for the rules to check. Only laying away for the Bessere can be several."""
    parts = tokens(text)
    if " ".join(parts) not in _PHRASES and parts and parts[0] in _SPEAKER:
        parts = parts[1:]
    if meanings := _PHRASES.get(" ".join(parts)):
        legal = [action for action in meanings if action in view.legal]
        if len(legal) > 1:
            first, second = (words(f"move-{action}") for action in legal[:2])
            raise ValueError(words("typed-ambiguous", first=first, second=second))
        return legal or [meanings[0]]
    if isinstance(view, ZugerView) and parts and (parts[0] in OFFER_WORDS or re.fullmatch(r"\d+ *: *\d+", text)):
        return [_offer(text, view, words)]
    verbs = [_CARD_VERBS[part] for part in parts if part in _CARD_VERBS]
    named = [part for part in parts if part not in _CARD_VERBS and part not in _JOINERS]
    try:
        cards = read_cards(" ".join(named), words)
    except ValueError:
        if len(parts) == 1 and not verbs:
            raise ValueError(words("typed-no-move", text=text[:40])) from None
        raise
    if not cards:
        raise ValueError(words("typed-name-card"))
    return _with_cards(verbs[0] if verbs else None, cards, view, words)


def _with_cards(verb: str | None, cards: Cards, view: View, words: Words) -> list[str]:
    if isinstance(view, ThirtyOneView) and view.phase == "turn" and verb in (None, "swap"):
        return [_swap(cards, view, words)]
    verb = verb or ("discard" if view.phase in ("discarding", "bessere") else "play")
    if isinstance(view, ZugerView) and view.phase == "bessere" and len(cards) + len(view.discards) <= 3:
        return [action_of(verb, card) for card in cards]
    if len(cards) > 1:
        raise ValueError(words("typed-too-many"))
    return [action_of(verb, *cards)]


def _swap(cards: Cards, view: ThirtyOneView, words: Words) -> str:
    if len(cards) == 1:
        if len(view.middle) > 1 or cards == view.middle:
            raise ValueError(words("typed-swap-two"))
        cards += view.middle
    if sorted(cards) == sorted(view.hand + view.middle):
        return "swap-all"
    # Which of the two is in the hand settles the direction, whichever was named first.
    if len(cards) == 2 and (cards[0] in view.middle or cards[1] in view.hand):
        cards = cards[::-1]
    return " ".join(("swap", *cards))


def _offer(text: str, view: ZugerView, words: Words) -> str:
    """With slashes the shares go by seat, as in a record. Otherwise the offerer's comes first."""
    parts = [
        part for part in re.findall(r"[^\s:/,]+", fold(text)) if part not in (*OFFER_WORDS, *_SPEAKER, "weis", "zu")
    ]
    mode = _WEIS_MODES[parts.pop()] if parts and parts[-1] in _WEIS_MODES else "keep"
    shares = [_SHARES.get(part, part) for part in parts]
    if "/" not in text and view.playing:
        order = offer_order(view)
        if len(shares) != len(order):
            raise ValueError(words("typed-share-count", count=len(order)))
        by_seat = dict(zip(order, shares, strict=True))
        shares = [by_seat.get(seat, "-") for seat in range(len(view.scores))]
    return f"offer {'/'.join(shares)} {mode}"


def offer_order(view: ZugerView) -> list[int]:
    """The playing seats, from the one to move."""
    assert view.turn is not None
    return [seat for seat in seats_after(view.turn - 1, len(view.scores)) if seat in view.playing]
