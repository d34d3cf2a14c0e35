"""The options of the 31 games, and the three presets."""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal, get_args

from kartentisch.core.options import OptionSpec

Pack = Literal[32, 36, 52]
Exchange = Literal["middle", "stock"]
SwapAll = Literal["no", "yes", "closes"]
EmptyStock = Literal["score", "reshuffle"]
Fire = Literal["all-pay", "ends", "best", "triple"]
ThirtyOne = Literal["all-pay", "ends", "plain"]
Ties = Literal["shared", "triples", "ranked", "cut"]
Scoring = Literal["lives", "strokes"]

HAND_SIZE: Final = 3
MOST_SEATS: Final = 11


@dataclass(frozen=True, slots=True)
class ThirtyOneOptions:
    family: ClassVar[Literal["thirtyone"]] = "thirtyone"
    has_trump: ClassVar[bool] = False

    pack: Pack = 32
    exchange: Exchange = "middle"
    dealer_choice: bool = True
    swap_all: SwapAll = "yes"
    push: bool = True
    return_drawn: bool = False
    first_lap_knock: bool = True
    empty_stock: EmptyStock = "score"
    triples: bool = True
    fire: Fire = "all-pay"
    thirty_one: ThirtyOne = "ends"
    ties: Ties = "shared"
    scoring: Scoring = "lives"
    lives: int = 3
    swimming: bool = True
    knocker_pays_double: bool = False
    target: int = 10

    @property
    def fewest_lives(self) -> int:
        """With which a seat is still in."""
        return 0 if self.swimming else 1

    @property
    def open_cards(self) -> int:
        return HAND_SIZE if self.exchange == "middle" else 1


SCHWIMMEN: Final = ThirtyOneOptions()
PULKO: Final = ThirtyOneOptions(
    dealer_choice=False, swap_all="no", push=False, fire="ends", ties="ranked", scoring="strokes"
)
JASS: Final = ThirtyOneOptions(
    pack=36,
    exchange="stock",
    dealer_choice=False,
    swap_all="no",
    push=False,
    empty_stock="reshuffle",
    fire="best",
    thirty_one="plain",
)

_MIDDLE, _STOCK = ("exchange", "middle"), ("exchange", "stock")
_LIVES, _STROKES = ("scoring", "lives"), ("scoring", "strokes")

SPECS: Final = (
    OptionSpec("pack", "choice", get_args(Pack)),
    OptionSpec("exchange", "choice", get_args(Exchange)),
    OptionSpec("dealer_choice", "flag", needs=_MIDDLE),
    OptionSpec("swap_all", "choice", get_args(SwapAll), needs=_MIDDLE),
    OptionSpec("push", "flag", needs=_MIDDLE),
    OptionSpec("return_drawn", "flag", needs=_STOCK),
    OptionSpec("first_lap_knock", "flag"),
    OptionSpec("empty_stock", "choice", get_args(EmptyStock)),
    OptionSpec("triples", "flag"),
    OptionSpec("fire", "choice", get_args(Fire)),
    OptionSpec("thirty_one", "choice", get_args(ThirtyOne)),
    OptionSpec("ties", "choice", get_args(Ties)),
    OptionSpec("scoring", "choice", get_args(Scoring)),
    OptionSpec("lives", "number", least=1, most=9, needs=_LIVES),
    OptionSpec("swimming", "flag", needs=_LIVES),
    OptionSpec("knocker_pays_double", "flag", needs=_LIVES),
    OptionSpec("target", "number", least=1, most=99, needs=_STROKES),
)


def seat_range(options: ThirtyOneOptions) -> range:
    return range(2, min(MOST_SEATS, (options.pack - options.open_cards) // HAND_SIZE) + 1)
