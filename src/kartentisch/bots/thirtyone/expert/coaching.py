"""What `expert` says about each move. It ranks them by this deal alone, whatever the standing."""

from collections.abc import Mapping
from typing import Final

from kartentisch.bots import nets
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.forecasts import forecast
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.bots.thirtyone.expert.observing import numbered, observe
from kartentisch.bots.thirtyone.expert.player import policy, sensible_moves
from kartentisch.games.thirtyone.hands import TRIPLE, ends_deal
from kartentisch.games.thirtyone.view import ThirtyOneView

# In lives or strokes. The noise stands for the net's error in the gap between two moves.
NOISE: Final = 0.012
NOISE_OF_A_TOP_HAND: Final = 0.15  # the net is least sure whether to take 30½ now or leave it for later
TRIFLE: Final = 0.005


def forecaster() -> nets.Net:
    return nets.load(__package__, "forecast.net")


def estimates(view: ThirtyOneView, levels: Mapping[int, str]) -> list[Estimate]:
    """Every legal move, the best first. Between close ones, `expert`'s own choice gets a head start."""
    assert view.seat is not None
    seen, actions, sensible = observe(view), numbered(view), sensible_moves(view)
    forecasts = forecast(forecaster(), seen, view.seat, view.order, levels)
    liking = policy(view.options, len(view.order)).chances(seen, 1)
    has_lives, found = view.options.scoring == "lives", []
    after, held = hands_after(view), view.worth.value if view.worth else 0
    winning = {action for action, hand in after.items() if ends_deal(hand, view.options)}
    tops = {action for action, hand in after.items() if held < TRIPLE <= hand.value} - winning
    for number, (chance, change) in forecasts.items():
        if actions[number] in winning:
            # A net is never quite sure, but a hand that ends the deal is.
            chance = change = float(not has_lives)
        elif not (has_lives and view.options.knocker_pays_double):
            change = -chance if has_lives else chance
        figures = {"pays" if has_lives else "scores": chance, "change": change}
        noise = NOISE_OF_A_TOP_HAND if actions[number] in tops else NOISE
        found.append(Estimate(actions[number], change + NOISE * liking[number], noise, TRIFLE, figures))
    return sorted(found, key=lambda each: (each.action not in sensible.values(), -each.value))
