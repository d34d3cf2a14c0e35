"""Moves as people type them, in English or German: `klopfen`, `Herz 7 gegen Karo Ass`, `♥A`, `teilen 10:5`."""

from typing import Final

from kartentisch.core.actions import action_of
from kartentisch.core.cards import Cards
from kartentisch.games import View
from kartentisch.terminal.families import TERMINALS
from kartentisch.text.typed_cards import read_cards, spellings, tokens
from kartentisch.text.words import Words

# A phrase can mean several actions; the one that is legal now is taken.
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
_SPEAKER: Final = ("i", "ich")
_JOINERS: Final = frozenset(("for", "with", "away", "gegen", "fur", "fuer", "mit", "ab", "weg", "aus", ">", "→"))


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
    if offer := TERMINALS[view.family].read_offer(text, parts, view, words):
        return [offer]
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
    if actions := TERMINALS[view.family].card_actions(verb, cards, view, words):
        return actions
    verb = verb or ("discard" if view.phase in ("discarding", "bessere") else "play")
    if len(cards) > 1:
        raise ValueError(words("typed-too-many"))
    return [action_of(verb, *cards)]
