"""What `expert` says about each move. It ranks them by the lead that this deal brings, whatever the standing."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.zuger.expert import prospects
from kartentisch.bots.zuger.expert.move_filter import TEMPERATURE
from kartentisch.bots.zuger.expert.observing import Seen, numbered, observe
from kartentisch.bots.zuger.expert.player import policy, sensible_moves
from kartentisch.bots.zuger.hand_evaluation import by_dispensability
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import without
from kartentisch.games.zuger.bargaining import ACCEPT
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.view import ZugerView

# In slate points before the factor. The noise stands for the net's error in the gap between two moves.
NOISE: Final = 0.2
TRIFLE: Final = 0.05


def estimates(view: ZugerView, levels: Mapping[int, str]) -> list[Estimate]:
    """Every legal move, the best first. Between close ones, `expert`'s own choice gets a head start."""
    seen, actions, noise = Seen(view), numbered(view), NOISE * prospects.factor_of(view)
    moves, liking = prospects.after_each_move(view, levels), policy().chances(observe(view, seen), TEMPERATURE)
    found = []
    for number, figures in moves.items():
        # Compelling is about the end of the match, which the lead does not tell.
        value = (
            3 * noise * liking[number] if view.phase == "obligatorisch" else figures["lead"] + noise * liking[number]
        )
        found.append(Estimate(actions[number], value, noise, TRIFLE, figures, _further_discards(view, actions[number])))
    onward = max(found, key=lambda each: each.value)
    found += [_of_split(view, action, onward) for action in view.legal if action.verb in ("offer", "accept")]
    unwise = set(actions.values()) - set(sensible_moves(view, seen).values())
    return sorted(found, key=lambda each: (each.action.verb == "offer", each.action in unwise, -each.value))


def _further_discards(view: ZugerView, action: Action) -> tuple[Action, ...]:
    """As `club` would go on, which is what the figures assume."""
    if action.verb != "discard":
        return ()
    ranked = by_dispensability(replace(view, hand=without(view.hand, *action.cards)))
    return tuple(action_of("discard", card) for card in ranked[: BESSERE - 1 - len(view.discards)])


def _of_split(view: ZugerView, action: Action, onward: Estimate) -> Estimate:
    """It cannot tell who would agree. So an offer gains nothing, and one that gives points away loses them."""
    offer = view.offer.action if view.offer and action == ACCEPT else action
    figures, gain = prospects.after_split(view, offer), prospects.gain_by(view, offer, dict(onward.figures))
    if action != ACCEPT:
        figures, gain = figures | {"agreed": 0.0}, min(figures["lead"] - onward.figures["lead"], 0)
    return Estimate(action, onward.value + gain, onward.noise, TRIFLE, figures)
