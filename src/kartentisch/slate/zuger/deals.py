"""A deal of Zuger as a scribe reports it, and how the figures that were left out are inferred."""

from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.core.cards import Suit
from kartentisch.games.zuger.offers import EVEN, WHOLE, Holdings, Offer, Share
from kartentisch.games.zuger.ranking import DEAL_POINTS
from kartentisch.games.zuger.scoring import INHERITED, not_playing

ALL_CARDS_IN_PLAY: Final = 3
"""This many players hold the whole pack between them."""

Outcome = Literal["played", "split", "alone", "all-home", "misdeal", "annulled", "written"]
Figure = int | Literal["home", "fall"] | None


@dataclass(frozen=True, slots=True)
class ZugerDeal:
    """`figures` go by seat: card points if played out or alone, shares if split, and slate points if `written`.

    `None` leaves a figure to the slate. Without `dealer`, it is whoever's turn it was. `last` ends the match on time.
    """

    outcome: Outcome
    figures: tuple[Figure, ...] = ()
    trump: Suit | None = None
    dealer: int | None = None
    weis_holder: int | None = None
    weis: int = 0
    stoeck_holder: int | None = None
    halve: bool = False
    puur_holder: int | Literal["nobody"] | None = None
    compelled: bool = False
    last: bool = False
    family: Literal["zuger"] = "zuger"

    @property
    def holdings(self) -> Holdings:
        puur_holder = None if self.puur_holder == "nobody" else self.puur_holder
        return Holdings(self.weis_holder, self.weis, self.stoeck_holder, puur_holder)


def dealt_in(seats: int, dealer: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if not_playing(seat, seats, dealer) != INHERITED)


def dealer_sits_out(seats: int) -> bool:
    return len(dealt_in(seats, 0)) < seats


def playing_figures(deal: ZugerDeal, dealer: int) -> dict[int, Figure]:
    return {seat: deal.figures[seat] for seat in dealt_in(len(deal.figures), dealer) if deal.figures[seat] != "home"}


def numbers_of(figures: dict[int, Figure]) -> dict[int, int]:
    return {seat: figure for seat, figure in figures.items() if isinstance(figure, int)}


def card_points(playing: dict[int, Figure]) -> dict[int, int]:
    """Each seat's card points. One that is left out is the deal's total less the others'."""
    given = numbers_of(playing)
    return {seat: given.get(seat, DEAL_POINTS - sum(given.values())) for seat in playing}


def offer_of(deal: ZugerDeal, playing: dict[int, Figure]) -> Offer:
    """The split as an offer. One missing share gets the rest; two halve it, or split evenly if only they play."""
    open_shares = list(playing.values()).count(None)
    rest: Share = WHOLE - sum(numbers_of(playing).values())
    if open_shares > 1:
        rest = EVEN if len(playing) == open_shares else "half"
    figures = (playing.get(seat, "home") for seat in range(len(deal.figures)))
    return Offer(
        tuple("-" if figure == "home" else rest if figure is None else figure for figure in figures), deal.halve
    )
