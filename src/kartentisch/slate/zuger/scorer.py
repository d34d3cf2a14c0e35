"""Writes a reported deal of Zuger."""

from collections.abc import Sequence
from dataclasses import replace

from kartentisch.core.standing import Standing
from kartentisch.games.zuger import ending, scoring
from kartentisch.games.zuger.offers import split_entries
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry
from kartentisch.games.zuger.weis import STOECK
from kartentisch.slate.reckoning import Figures, Reckoning
from kartentisch.slate.remarks import remark
from kartentisch.slate.zuger.checks import doubts
from kartentisch.slate.zuger.deals import ZugerDeal
from kartentisch.slate.zuger.deals import card_points
from kartentisch.slate.zuger.deals import offer_of
from kartentisch.slate.zuger.deals import playing_figures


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
