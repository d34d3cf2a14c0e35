"""One game's words in one language and pack: cards, hands, Weis and house rules."""

from collections.abc import Iterable
from typing import Any, Final

from kartentisch.core.cards import RANK_TEXT, SUITS, TEN, Card, Suit
from kartentisch.core.options import OptionSpec
from kartentisch.games import GAMES, Options
from kartentisch.games.thirtyone.hands import Hand
from kartentisch.games.zuger.weis import Weis
from kartentisch.text.catalogue import Catalogue, Language
from kartentisch.text.packs import Pack

_FRENCH_GAMES: Final = ("schwimmen", "pulko")


class Words(Catalogue):
    """A catalogue whose texts all get `$game` and `$pack`. Without a `pack`, the game's usual one."""

    def __init__(self, language: Language, *areas: str, game: str, pack: Pack | None = None) -> None:
        super().__init__(language, *areas)
        self.game = game
        self.pack: Pack = pack or ("french" if game in _FRENCH_GAMES else "swiss")

    def __call__(self, key: str, /, **arguments: object) -> str:
        return super().__call__(key, game=self.game, pack=self.pack, **arguments)

    @property
    def game_name(self) -> str:
        return self(f"game-name-{self.game}")

    def suit(self, suit: Suit) -> str:
        return self(f"suit-{self.pack}-{suit}")

    def rank(self, rank: int) -> str:
        return str(rank) if rank < TEN else self(f"rank-{self.pack}-{RANK_TEXT[rank]}")

    def card(self, card: Card) -> str:
        return self("card-name", suit=self.suit(card.suit), rank=self.rank(card.rank))

    def cards(self, cards: Iterable[Card]) -> str:
        return self.list_of(map(self.card, cards))

    def hand(self, hand: Hand) -> str:
        return self(f"hand-{hand.kind}", value=value_text(hand.value), suit=hand.suit and self.suit(hand.suit))

    def weis(self, weis: Weis) -> str:
        top = weis.cards[-1]
        return self(
            f"hand-{weis.kind}",
            length=len(weis.cards),
            suit=self.suit(top.suit),
            top=self.rank(top.rank),
            points=weis.points,
        )

    def option_value(self, spec: OptionSpec, value: Any) -> str:
        match spec.kind:
            case "flag":
                return self("option-on" if value else "option-off")
            case "choice":
                return self(f"option-{spec.name}-{value}")
            case "factors" if value.are_all_single:
                return self("option-no-factors")
            case "factors":
                suits = sorted(SUITS, key=lambda suit: -value[suit])
                return ", ".join(f"{self.suit(suit)} ×{value[suit]}" for suit in suits)
            case "suits":
                return self.list_of(map(self.suit, value)) or self("option-none")
        return str(value)

    def house_rules(self, options: Options) -> list[str]:
        """How these options differ from the usual game, leaving out those that do not apply."""
        game = GAMES[self.game]
        return [
            f"{self(f'option-{spec.name}')}: {self.option_value(spec, getattr(options, spec.name))}"
            for spec in game.specs
            if getattr(options, spec.name) != getattr(game.preset, spec.name)
            and (spec.needs is None or getattr(options, spec.needs[0]) == spec.needs[1])
        ]


def value_text(value: float) -> str:
    return f"{value:g}".replace(".5", "½")
