"""Validates a reported deal of Zuger: an error if it is impossible, a warning if it is only unusual."""

from collections.abc import Iterator, Sequence
from typing import Final

from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import left_to_make, may_compel
from kartentisch.games.zuger.offers import WHOLE, possible_offers
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import DEAL_POINTS, HAND_SIZE, LAST_TRICK, POINTS
from kartentisch.games.zuger.weis import RUN_POINTS
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.zuger.deals import (
    ALL_CARDS_IN_PLAY,
    Figure,
    ZugerDeal,
    card_points,
    dealer_sits_out,
    dealt_in,
    numbers_of,
    offer_of,
    playing_figures,
)

LARGEST_FIGURE: Final = 99_999
_LARGEST_WEIS: Final = 999
_BY_VALUE: Final = sorted(POINTS["C"].values())
_BEST_HAND: Final = sum(_BY_VALUE[-HAND_SIZE:])
_LEAST_FOR_TWO: Final = sum(_BY_VALUE[: 2 * HAND_SIZE]) + LAST_TRICK
# Every Weis total is a sum of twenties and fifties.
_WEIS_TOTALS: Final = {
    small + large for small in range(0, 700, RUN_POINTS[3]) for large in range(0, 700 - small, RUN_POINTS[4])
}


def needs_trump(options: ZugerOptions) -> bool:
    return options.factors != ZugerOptions().factors or bool(options.compulsory)


def check(options: ZugerOptions, names: Sequence[str], deal: ZugerDeal) -> None:
    """Raises if the deal cannot be written."""
    seats = len(names)
    named = (deal.dealer, deal.weis_holder, deal.stoeck_holder, deal.holdings.puur_holder)
    if any(seat is not None and seat not in range(seats) for seat in named):
        raise SlateError("no-such-seat", last=seats - 1)
    if len(deal.figures) != seats and (deal.figures or deal.outcome not in ("all-home", "misdeal", "annulled")):
        raise SlateError("figure-for-each-seat", seats=seats)
    if any(isinstance(figure, int) and abs(figure) > LARGEST_FIGURE for figure in deal.figures):
        raise SlateError("figure-too-large", limit=LARGEST_FIGURE)
    if not 0 <= deal.weis <= _LARGEST_WEIS:
        raise SlateError("weis-out-of-range", limit=_LARGEST_WEIS)
    if deal.outcome == "annulled" and seats != 2:
        raise SlateError("annulled-for-two")
    if deal.outcome in ("misdeal", "annulled"):
        return
    if deal.trump is None and needs_trump(options) and (deal.outcome != "written" or "fall" in deal.figures):
        raise SlateError("trump-missing")
    if deal.outcome == "all-home":
        return
    if deal.outcome == "written":
        if None in deal.figures:
            raise SlateError("figure-missing", name=names[deal.figures.index(None)])
        return
    dealer = deal.dealer or 0
    if dealer_sits_out(seats):
        if deal.dealer is None:
            raise SlateError("dealer-missing")
        if deal.figures[dealer] not in ("home", None):
            raise SlateError("dealer-has-no-cards", name=names[dealer])
    playing = playing_figures(deal, dealer)
    _check_figures(names, deal, playing)
    _check_holdings(options, names, deal, playing)
    if deal.outcome == "split":
        _check_split(deal, playing)


def _check_figures(names: Sequence[str], deal: ZugerDeal, playing: dict[int, Figure]) -> None:
    if deal.outcome == "alone" and len(playing) != 1:
        raise SlateError("one-plays-alone")
    if deal.outcome != "alone" and len(playing) < 2:
        raise SlateError("two-must-play")
    given = numbers_of(playing)
    for seat, figure in given.items():
        if figure < 0:
            raise SlateError("figure-negative", name=names[seat])
    if sum(given.values()) > DEAL_POINTS:
        raise SlateError("too-many-points", sum=sum(given.values()), limit=DEAL_POINTS)
    if deal.outcome != "split":
        if "fall" in playing.values():
            raise SlateError("fall-follows-from-points")
        missing = [seat for seat in playing if seat not in given]
        if len(missing) > (len(playing) == ALL_CARDS_IN_PLAY):
            raise SlateError("figure-missing", name=names[missing[0]])


def _check_holdings(options: ZugerOptions, names: Sequence[str], deal: ZugerDeal, playing: dict[int, Figure]) -> None:
    for holder in (deal.weis_holder, deal.stoeck_holder):
        if holder is not None and holder not in playing:
            raise SlateError("holder-did-not-play", name=names[holder])
    if bool(deal.weis) != (deal.weis_holder is not None):
        raise SlateError("weis-incomplete")
    if deal.stoeck_holder is not None and not options.stoeck:
        raise SlateError("no-stoeck")


def _check_split(deal: ZugerDeal, playing: dict[int, Figure]) -> None:
    open_shares = list(playing.values()).count(None)
    if open_shares > 2:
        raise SlateError("share-missing")
    if open_shares and sum(numbers_of(playing).values()) > WHOLE:
        raise SlateError("no-rest", whole=WHOLE)
    offer = offer_of(deal, playing)
    if offer.left_to_halve % 2 and deal.puur_holder is None:
        raise SlateError("puur-missing")
    if offer.halve and not offer.sharers:
        raise SlateError("nobody-to-halve")


def doubts(options: ZugerOptions, standing: Standing, deal: ZugerDeal) -> Iterator[Remark]:
    """What is odd about a deal that passed `check`. A real table may agree on anything."""
    if deal.outcome in ("misdeal", "annulled"):
        return
    if deal.outcome == "written":
        left = left_to_make(options, standing.scores)
        if options.ending == "par" and 0 < left < sum(figure for figure in deal.figures if isinstance(figure, int)):
            yield remark("more-than-left", left=left)
        return
    playing = {} if deal.outcome == "all-home" else playing_figures(deal, standing.dealer)
    if deal.compelled and not may_compel(options, standing):
        yield remark("compelled-early")
    compulsory = deal.compelled or deal.trump in options.compulsory
    if compulsory and len(playing) < len(dealt_in(standing.seats, standing.dealer)):
        yield remark("home-though-compulsory")
    if playing and deal.weis not in _WEIS_TOTALS:
        yield remark("odd-weis", weis=deal.weis)
    if deal.outcome == "split":
        yield from _doubts_of_split(options, standing, deal, playing)
    elif playing:
        points = sum(card_points(playing).values())
        if len(playing) == ALL_CARDS_IN_PLAY and points != DEAL_POINTS:
            yield remark("points-missing", sum=points, limit=DEAL_POINTS)
        elif len(playing) == 2 and points < _LEAST_FOR_TWO:
            yield remark("too-few-for-two", sum=points, limit=_LEAST_FOR_TWO)
        elif len(playing) == 1 and points > _BEST_HAND:
            yield remark("too-many-for-one", sum=points, limit=_BEST_HAND)


def _doubts_of_split(
    options: ZugerOptions, standing: Standing, deal: ZugerDeal, playing: dict[int, Figure]
) -> Iterator[Remark]:
    offer = offer_of(deal, playing)
    shares = sorted(share for share in offer.shares if isinstance(share, int))
    # Three players may also enter the shares that halving the rest gives, as numbers.
    spelled_out = len(playing) == ALL_CARDS_IN_PLAY and sum(shares) == WHOLE
    if not options.bargaining:
        yield remark("split-without-bargaining")
    if offer.action not in possible_offers(offer.playing, standing.seats) and not spelled_out:
        yield remark("odd-split", sum=sum(shares) + offer.left_to_halve, whole=WHOLE)
    if offer.halve and not offer.may_halve(deal.weis_holder):
        yield remark("odd-halving")
