"""A club player's bargaining: it compares a split with a rough forecast of playing on."""

from collections.abc import Sequence
from typing import Final

from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.hand_evaluation import card_worth, chance_to_miss, hand_worth
from kartentisch.core.actions import Action
from kartentisch.games.zuger.offers import EVEN, possible_offers, split_entries
from kartentisch.games.zuger.ranking import LAST_TRICK, card_points
from kartentisch.games.zuger.scoring import FALL
from kartentisch.games.zuger.view import ZugerView

FAIR_WITHIN: Final = 0.6
_ROUNDING_LOSS: Final = 0.45
_LAST_TRICKS_WORTH_SPLITTING: Final = 4


def may_propose(view: ZugerView) -> bool:
    """A bot makes no second offer in a deal, and none when it is quicker to play on."""
    return (
        view.legal[-1].verb == "offer"
        and len(view.hand) >= _LAST_TRICKS_WORTH_SPLITTING
        and not any(event.kind == "offered" for event in view.history)
    )


def proposal(count: Count) -> Action | None:
    """The fairest split, when two play, or when it has become plain who of three falls."""
    view = count.view
    if not may_propose(view):
        return None
    forecast = _forecast(count)
    if len(view.playing) > 2 and min(forecast) > FALL + FAIR_WITHIN:
        return None
    offers = possible_offers(view.playing, len(view.scores))

    def fairness(action: Action) -> float:
        gains = _gains(view, action, forecast)
        least = min(gains[seat] for seat in view.playing)
        return least + FAIR_WITHIN * (offers[action].shares.count(EVEN) == 2)

    fairest = max((action for action in view.legal if action.verb == "offer"), key=fairness)
    gains = _gains(view, fairest, forecast)
    is_fair = gains[count.seat] >= 0 and all(gains[seat] >= -FAIR_WITHIN for seat in count.opponents)
    return fairest if is_fair else None


def gain_by_accepting(count: Count) -> float:
    assert count.view.offer is not None
    return _gains(count.view, count.view.offer.action, _forecast(count))[count.seat]


def _gains(view: ZugerView, action: Action, forecast: Sequence[float]) -> list[float]:
    """By seat, what the split adds to its lead over the others."""
    seats = len(view.scores)
    entries = split_entries(view.options, possible_offers(view.playing, seats)[action], view.holdings)
    more = [entries[seat].plain - forecast[seat] if seat in entries else 0.0 for seat in range(seats)]
    return [own - (sum(more) - own) / (seats - 1) for own in more]


def _forecast(count: Count) -> list[float]:
    """By seat, the slate points of playing on, before the factor."""
    view, trump = count.view, count.trump
    out = [card for cards in count.out.values() for card in cards]
    held_by_others = sum(view.hand_sizes[seat] for seat in count.opponents)
    in_play = held_by_others / max(len(out), 1)
    if in_play < 1:
        # Who comes has better cards than those left aside.
        in_play += (1 - in_play) / 4
    left = card_points((*view.hand, *view.trick), trump) + card_points(out, trump) * in_play + LAST_TRICK
    own, theirs = hand_worth(view.hand, trump), sum(card_worth(card, trump) for card in out) * in_play
    own_part = own / (own + theirs) if own + theirs else 1 / len(view.playing)
    weights = {seat: 0.2 if trump in count.voids[seat] else 1.0 for seat in count.opponents}
    forecast = [0.0] * len(view.scores)
    for seat in view.playing:
        part = own_part if seat == count.seat else (1 - own_part) * weights[seat] / sum(weights.values())
        made = view.card_points[seat] + count.extras(seat) + left * part
        falls = chance_to_miss(left * part, count.missing(seat))
        fall = FALL + count.extras(seat) // 10 * (not view.options.weis_saves)
        forecast[seat] = falls * fall + (1 - falls) * max(made / 10 - _ROUNDING_LOSS, 2)
    return forecast
