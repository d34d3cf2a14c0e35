"""Zuger as `core.rules.Rules`: each phase of a deal has its own module."""

from typing import Final, Protocol

from kartentisch.core.actions import Action
from kartentisch.core.errors import Reason
from kartentisch.core.standing import Standing
from kartentisch.games.zuger import announcing, bargaining, bessere, declaring, obligatorisch, tricks
from kartentisch.games.zuger.dealing import begin, shuffled
from kartentisch.games.zuger.ending import advance, start
from kartentisch.games.zuger.options import seat_range
from kartentisch.games.zuger.previews import offers, open_offer
from kartentisch.games.zuger.state import Deal, Phase
from kartentisch.games.zuger.summary import balances, highlights, is_out
from kartentisch.games.zuger.view import view

__all__ = [
    "advance",
    "apply",
    "balances",
    "begin",
    "highlights",
    "is_out",
    "legal",
    "offers",
    "open_offer",
    "open_turns",
    "refusal",
    "seat_range",
    "shuffled",
    "start",
    "view",
    "with_latecomer",
]


class _PhaseRules(Protocol):
    def legal(self, deal: Deal) -> tuple[Action, ...]: ...
    def refusal(self, deal: Deal, action: Action) -> Reason | None: ...
    def apply(self, deal: Deal, action: Action) -> Deal: ...


_PHASES: Final[dict[Phase, _PhaseRules]] = {
    "obligatorisch": obligatorisch,
    "bessere": bessere,
    "declaring": declaring,
    "announcing": announcing,
    "tricks": tricks,
    "bargaining": bargaining,
}


def legal(deal: Deal) -> tuple[Action, ...]:
    return _PHASES[deal.phase].legal(deal)


def refusal(deal: Deal, action: Action) -> Reason | None:
    return _PHASES[deal.phase].refusal(deal, action)


def apply(deal: Deal, action: Action) -> Deal:
    return _PHASES[deal.phase].apply(deal, action)


def with_latecomer(standing: Standing) -> None:
    """A latecomer waits for the next match."""


def open_turns(deal: Deal) -> None:
    """Twelve tricks, with one offer for each seat in each, are bound to end."""
