"""What a seat can expect to write: by playing on, as the forecasting net says, and by a split."""

from collections.abc import Mapping
from dataclasses import replace
from statistics import fmean
from typing import Final

from kartentisch.bots import nets
from kartentisch.bots.forecasts import forecast
from kartentisch.bots.zuger.expert.features import NO
from kartentisch.bots.zuger.expert.observing import observe
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import SUITS
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import write
from kartentisch.games.zuger.offers import possible_offers, split_entries
from kartentisch.games.zuger.ranking import playable
from kartentisch.games.zuger.view import ZugerView

Figures = dict[str, float]  # as `zuger.estimates` names them

POINTS_UNIT: Final = 10  # slate points before the factor, for each 1 that the net puts out
# What a split must gain, before the factor: who offers or accepts one tends to hold poorer cards than one would guess.
SUSPICION: Final = 0.75


def factor_of(view: ZugerView) -> float:
    return view.factor or fmean(view.options.factors[suit] for suit in SUITS)


def after_each_move(view: ZugerView, levels: Mapping[int, str]) -> dict[int, Figures]:
    """By action number."""
    assert view.seat is not None
    if view.phase == "bargaining" and view.trick_seats[len(view.trick)] == view.seat:
        # Declining leaves the seat itself to play.
        assert view.trump is not None
        cards = tuple(action_of("play", card) for card in playable(view.hand, view.trick, view.trump))
        return {NO: best_of(after_each_move(replace(view, phase="tricks", legal=cards), levels))}
    net, unit = nets.load(__package__, "forecast.net"), POINTS_UNIT * factor_of(view)
    forecasts = forecast(net, observe(view), view.seat, range(len(view.scores)), levels)
    return {
        number: {"falls": falls, "written": unit * written, "lead": unit * lead}
        for number, (falls, written, lead) in forecasts.items()
    }


def best_of(moves: Mapping[int, Figures]) -> Figures:
    return max(moves.values(), key=lambda figures: figures["lead"])


def after_split(view: ZugerView, offer: Action) -> Figures:
    assert view.seat is not None and view.trump is not None
    seats = len(view.scores)
    shares = split_entries(view.options, possible_offers(view.playing, seats)[offer], view.holdings)
    entries = write(view.options, Standing(view.scores, view.dealer), view.trump, shares)
    own = entries[view.seat]
    others = (sum(entry.written for entry in entries) - own.written) / (seats - 1)
    return {"falls": float(own.fell), "written": own.written, "lead": own.written - others}


def gain_by(view: ZugerView, offer: Action, playing_on: Figures) -> float:
    return after_split(view, offer)["lead"] - playing_on["lead"] - SUSPICION * factor_of(view)
