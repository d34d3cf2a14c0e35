"""What is written for a deal, with its working. The slate writes through the same functions."""

from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.games.zuger.options import ZugerOptions

NEEDED: Final = 21
FALL: Final = -10
INHERITANCE: Final = 10
ALONE_BONUS: Final = 10


@dataclass(frozen=True, slots=True)
class Entry:
    """One seat's entry. `cards`, `weis`, `stoeck` and `count` are card points; the rest are slate points.

    `plain` is the entry before the trump's factor, `due` after it, and `written` what the end of the match left of it.
    """

    kind: Literal["played", "share", "alone", "home", "inherited"]
    plain: int
    fell: bool = False
    cards: int = 0
    weis: int = 0
    stoeck: int = 0
    count: int = 0
    share: int = 0
    odd_point: bool = False
    weis_share: int = 0
    due: int = 0
    written: int = 0


AT_HOME: Final = Entry("home", 0)
INHERITED: Final = Entry("inherited", INHERITANCE)


def slate_points(card_points: int) -> int:
    return card_points // 10


def played_out(options: ZugerOptions, cards: int, weis: int = 0, stoeck: int = 0) -> Entry:
    count = cards + weis + stoeck
    fell = (count if options.weis_saves else cards) < NEEDED
    plain = _fall(options, slate_points(weis + stoeck)) if fell else slate_points(count)
    return Entry("played", plain, fell, cards, weis, stoeck, count)


def shared(
    options: ZugerOptions, share: int | None, weis_share: int = 0, stoeck: int = 0, *, odd_point: bool = False
) -> Entry:
    """A seat's part of a split deal; a `share` of `None` is a fall."""
    extras = weis_share + slate_points(stoeck)
    plain = _fall(options, extras) if share is None else share + odd_point + extras
    return Entry(
        "share", plain, share is None, stoeck=stoeck, share=share or 0, odd_point=odd_point, weis_share=weis_share
    )


def alone(cards: int, weis: int = 0, stoeck: int = 0) -> Entry:
    count = cards + weis + stoeck
    return Entry("alone", slate_points(count) + ALONE_BONUS, False, cards, weis, stoeck, count)


def not_playing(seat: int, seats: int, dealer: int) -> Entry:
    return INHERITED if seats == 4 and seat == dealer else AT_HOME


def _fall(options: ZugerOptions, extras: int) -> int:
    return FALL if options.weis_saves else FALL + extras
