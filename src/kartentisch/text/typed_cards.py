"""Cards as people type them: `Herz Ass`, `Rosen-König`, `schelle under`, `♥A`, `7♦`, `HA`, `ace of hearts`."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Final, TypeVar

from kartentisch.core.cards import ACE, JACK, KING, QUEEN, TEN, Card, Cards, Suit, card_of, in_order
from kartentisch.text.words import Words

T = TypeVar("T")

_LONGEST_TEXT: Final = 2000
_QUOTED: Final = 40
_TOKEN: Final = re.compile(r"([0-9]+)(?:er\b)?|([^\W\d_]+|[^\s,;:.!?_+/&()\[\]'\"\-‐–—])")
_FILLERS: Final = frozenset({"of", "the", "and", "und", "der", "die", "das", "den"})


def fold(text: str) -> str:
    """Lower case, without accents, emoji selectors or invisible marks."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))


def spellings(names: Mapping[T, str]) -> dict[str, T]:
    """Each of the comma-separated names, folded, and with its umlauts as ae, oe and ue too."""
    plain = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
    return {
        fold(spelling): meaning
        for meaning, listed in names.items()
        for name in listed.split(", ")
        for spelling in (name, name.translate(plain))
    }


_SUITS: Final[dict[str, Suit]] = spellings(
    {
        "C": "c, ♣, ♧, kreuz, treff, chrüz, club, clubs, eichel, eicheln, eichle, acorn, acorns",
        "S": "s, ♠, ♤, pik, pique, schaufel, schaufeln, schufle, schippe, schippen, spade, spades, "
        "laub, grün, blatt, gras, leaf, leaves, schilte, schilten, shield, shields",
        "H": "h, ♥, ♡, ❤, herz, herzen, härz, rot, heart, hearts, rose, rosen, roses",
        "D": "d, ♦, ♢, karo, ecke, ecken, egge, diamond, diamonds, schelle, schellen, schälle, bell, bells",
    }
)
_RANKS: Final = spellings(
    {
        2: "2, zwei, zweier, two, deuce",
        3: "3, drei, dreier, three",
        4: "4, vier, vierer, four",
        5: "5, fünf, fünfer, five",
        6: "6, sechs, sechser, sächsi, six",
        7: "7, sieben, siebener, siebner, sibni, seven",
        8: "8, acht, achter, achti, eight",
        9: "9, neun, neuner, nüni, nell, näll, nine",
        TEN: "10, t, zehn, zehner, zähni, banner, ten",
        JACK: "j, b, u, bube, buben, bub, bauer, unter, under, puur, buur, jack, knave",
        QUEEN: "q, d, o, dame, ober, queen",
        KING: "k, könig, chünig, king",
        ACE: "a, ass, as, daus, sau, ace",
    }
)
# Beside a suit of the Swiss pack, B is as likely the Banner as the Bauer.
_SWISS_SUITS: Final = ("eich", "acorn", "schilt", "shield", "rose", "schell", "schall", "schaell", "bell")


def tokens(text: str) -> list[str]:
    """Words, numbers and single signs."""
    return [number or word for number, word in _TOKEN.findall(fold(text[:_LONGEST_TEXT]))]


def read_suit(text: str, words: Words) -> Suit:
    match tokens(text):
        case [name] if name in _SUITS:
            return _SUITS[name]
    raise ValueError(words("typed-no-suit", text=text[:_QUOTED]))


def read_cards(text: str, words: Words) -> Cards:
    """The cards in the order typed. Text that can be read in two ways is refused."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(words("typed-too-long", most=_LONGEST_TEXT))
    parts = [token for token in tokens(text) if token not in _FILLERS]
    for part in parts:
        if part not in _SUITS and part not in _RANKS and not _in_one_word(part):
            raise ValueError(words("typed-no-card", text=_as_typed(part, text)))
    readings = _readings(parts)
    if not readings:
        raise ValueError(words("typed-half-card", text=_as_typed(_first_unpaired(parts), text)))
    if len(readings) > 1:
        first, second = next(pair for pair in zip(*readings, strict=True) if pair[0] != pair[1])
        raise ValueError(words("typed-ambiguous", first=words.card(first), second=words.card(second)))
    return readings[0]


def _readings(parts: Sequence[str]) -> list[Cards]:
    """Up to two parses of the parts, which shows any ambiguity: `AS` alone is a card, but in `Herz As` a rank."""
    from_here: dict[int, list[Cards]] = {len(parts): [()], len(parts) + 1: []}
    for place in reversed(range(len(parts))):
        found = [(card, *rest) for card in _in_one_word(parts[place]) for rest in from_here[place + 1]]
        found += [(card, *rest) for rest in from_here[place + 2] for card in _pair(*parts[place : place + 2])]
        from_here[place] = list({in_order(cards): cards for cards in found}.values())[:2]
    return from_here[0]


def _pair(first: str, second: str) -> list[Card]:
    cards = set()
    for suit, rank in ((first, second), (second, first)):
        if suit in _SUITS and rank in _RANKS:
            cards.add(card_of(_SUITS[suit], _RANKS[rank]))
            if rank == "b" and suit.startswith(_SWISS_SUITS):
                cards.add(card_of(_SUITS[suit], TEN))
    return sorted(cards)


def _in_one_word(word: str) -> list[Card]:
    if word != "as" and (word in _SUITS or word in _RANKS):
        return []
    return sorted({card for cut in range(1, len(word)) for card in _pair(word[:cut], word[cut:])})


def _first_unpaired(parts: Sequence[str]) -> str:
    place = 0
    while True:
        if place + 1 < len(parts) and _pair(parts[place], parts[place + 1]):
            place += 2
        elif _in_one_word(parts[place]):
            place += 1
        else:
            return parts[place]


def _as_typed(part: str, text: str) -> str:
    """The user's own word that holds this part."""
    return next((word for word in text.split() if part in tokens(word)), part)[:_QUOTED].strip(",;")
