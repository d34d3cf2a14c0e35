"""Zuger as `slate.families.Scorer`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games.zuger import ending, scoring
from kartentisch.games.zuger.offers import split_entries
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry
from kartentisch.games.zuger.weis import STOECK
from kartentisch.slate.form import Form, Turn, ZugerSlate
from kartentisch.slate.reckoning import Figures, Reckoning
from kartentisch.slate.remarks import SlateError, remark
from kartentisch.slate.seating import Seating, Seats
from kartentisch.slate.zuger.checks import check, doubts, needs_trump
from kartentisch.slate.zuger.deals import ZugerDeal, card_points, dealer_sits_out, dealt_in, offer_of, playing_figures

__all__ = ["among", "as_stored", "check", "check_struck", "form", "reckon", "score_on_arrival"]


def reckon(options: ZugerOptions, names: Sequence[str], standing: Standing, deal: ZugerDeal) -> Reckoning:
    out_of_turn = []
    if deal.dealer is not None and deal.dealer != standing.dealer:
        out_of_turn.append(remark("out-of-turn", turn=names[standing.dealer], name=names[deal.dealer]))
        standing = replace(standing, dealer=deal.dealer)
    # Trump may be left out only where it makes no difference.
    trump = deal.trump or "C"
    factor = options.factors[trump] if deal.trump else 1
    entries: tuple[Entry, ...] = ()
    figures: Figures = (None,) * standing.seats
    if deal.outcome == "written":
        fall = scoring.FALL * factor
        figures = tuple(None if figure == "home" else fall if figure == "fall" else figure for figure in deal.figures)
    elif deal.outcome not in ("misdeal", "annulled"):
        entries = ending.write(options, standing, trump, _entries(options, standing.dealer, deal))
        figures = tuple(None if entry.kind == "home" else entry.written for entry in entries)
    scores = tuple(score + (figure or 0) for score, figure in zip(standing.scores, figures, strict=True))
    return Reckoning(
        figures,
        ending.advance(options, standing, scores),
        warnings=(*out_of_turn, *doubts(options, standing, deal)),
        entries=entries,
        order=tuple(ending.writing_order(entries, standing.dealer)) if entries else (),
        factor=factor,
    )


def _entries(options: ZugerOptions, dealer: int, deal: ZugerDeal) -> dict[int, Entry]:
    if deal.outcome == "all-home":
        return {}
    playing = playing_figures(deal, dealer)
    if deal.outcome == "split":
        return split_entries(options, offer_of(deal, playing), deal.holdings)
    entries = {}
    for seat, cards in card_points(playing).items():
        counts = cards, deal.weis * (seat == deal.weis_holder), STOECK * (seat == deal.stoeck_holder)
        entries[seat] = scoring.alone(*counts) if deal.outcome == "alone" else scoring.played_out(options, *counts)
    return entries


def check_struck(deal: ZugerDeal) -> None:
    """Needs no size limit, since any deal of Zuger is cheap to score."""


def as_stored(deal: ZugerDeal, seats: int, turn: int) -> ZugerDeal:
    # Store the dealer who sat out, so that correcting an earlier row cannot change who played.
    return replace(deal, dealer=turn) if deal.dealer is None and dealer_sits_out(seats) else deal


def among(deal: ZugerDeal, seating: Seating) -> ZugerDeal:
    seats, names = seating.seats, seating.names
    # Those who came later have no figure in an earlier row.
    if deal.figures and not max(seats) < len(deal.figures) <= len(names):
        raise SlateError("figure-for-each-seat", seats=len(names))
    for seat, figure in enumerate(deal.figures):
        if figure not in ("home", None):
            seating.place_of(seat)
    return replace(
        deal,
        figures=tuple(deal.figures[seat] for seat in seats) if deal.figures else (),
        dealer=seating.place_of_any(deal.dealer),
        weis_holder=seating.place_of_any(deal.weis_holder),
        stoeck_holder=seating.place_of_any(deal.stoeck_holder),
        puur_holder=deal.puur_holder if deal.puur_holder == "nobody" else seating.place_of_any(deal.puur_holder),
    )


def score_on_arrival(options: ZugerOptions, playing: Standing, start: int, own: int | None) -> int:
    return start if own is None else own


def form(options: ZugerOptions, playing: Standing, seats: Seats, other_lineups: Sequence[Seats]) -> Form:
    zuger = ZugerSlate(
        ending.left_to_make(options, playing.scores),
        () if playing.over else tuple(seats[place] for place in ending.may_compel(options, playing)),
        needs_trump(options),
        tuple(_turns(seats, playing.dealer)),
        tuple(turn for other in other_lineups for turn in _turns(other, 0)),
    )
    return Form(zuger=zuger)


def _turns(seats: tuple[int, ...], first: int) -> Iterator[Turn]:
    for dealer in seats_after(first - 1, len(seats)):
        yield Turn(seats[dealer], tuple(seats[place] for place in dealt_in(len(seats), dealer)), seats)
