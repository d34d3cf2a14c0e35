"""Zuger's options, and the two presets."""

from dataclasses import dataclass, field
from typing import ClassVar, Final, Literal, get_args

from kartentisch.core.cards import Suit
from kartentisch.core.options import Factors, OptionSpec

Ending = Literal["par", "first"]


@dataclass(frozen=True, slots=True)
class ZugerOptions:
    family: ClassVar[Literal["zuger"]] = "zuger"
    has_trump: ClassVar[bool] = True
    scoring: ClassVar[Literal["points"]] = "points"

    target: int = 100
    ending: Ending = "par"
    factors: Factors = field(default=Factors())
    compulsory: tuple[Suit, ...] = ()
    weis_saves: bool = True
    stoeck: bool = True
    low_fours: bool = True
    bargaining: bool = True


ZUGER: Final = ZugerOptions()
FABRIK: Final = ZugerOptions(target=250, factors=Factors(D=4, S=3, H=2, C=1), compulsory=("C",))

SPECS: Final = (
    OptionSpec("target", "number", least=10, most=2000),
    OptionSpec("ending", "choice", get_args(Ending)),
    OptionSpec("factors", "factors", least=1, most=4),
    OptionSpec("compulsory", "suits"),
    OptionSpec("weis_saves", "flag"),
    OptionSpec("stoeck", "flag"),
    OptionSpec("low_fours", "flag"),
    OptionSpec("bargaining", "flag"),
)


def seat_range(options: ZugerOptions) -> range:
    return range(2, 5)
