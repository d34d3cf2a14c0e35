"""Win shares and points with 95% confidence intervals. A round is one sample, since its matches share shuffles."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean, variance
from typing import Final

from kartentisch.arena.rounds import Contest, Outcome

Rounds = Sequence[Sequence[Outcome]]
Interval = tuple[float, float]

_Z: Final = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class BotSummary:
    """`share` of matches won and final `points`, for one seat of this bot. Equal winners divide a match."""

    name: str
    seats: int
    share: float
    share_interval: Interval
    points: float
    points_interval: Interval | None
    crashes: int
    illegal_moves: int
    first_fault: str | None
    too_slow: int


@dataclass(frozen=True, slots=True)
class Summary:
    game: str
    seats: int
    seed: int
    matches: int
    bots: tuple[BotSummary, ...]
    deals_per_match: float
    moves_per_deal: float
    endings: dict[str, float]
    seat_shares: tuple[float, ...]
    deals_cut_off: int
    matches_cut_off: int


def summarise(contest: Contest, rounds: Rounds) -> Summary:
    matches = [match for played in rounds for match in played]
    endings: Counter[str] = sum((match.endings for match in matches), Counter())
    names = Counter(entrant.name for entrant in contest.entrants)
    return Summary(
        game=contest.setup.game,
        seats=contest.setup.seats,
        seed=contest.seed,
        matches=len(matches),
        bots=tuple(_bot_summary(name, seats, rounds, matches) for name, seats in names.items()),
        deals_per_match=endings.total() / len(matches),
        moves_per_deal=sum(match.moves for match in matches) / endings.total(),
        endings={ending: count / endings.total() for ending, count in endings.most_common()},
        seat_shares=tuple(fmean(_won(match, seat) for match in matches) for seat in range(contest.setup.seats)),
        deals_cut_off=sum(match.deals_cut_off for match in matches),
        matches_cut_off=sum(match.cut_off for match in matches),
    )


def _bot_summary(name: str, seats: int, rounds: Rounds, matches: Sequence[Outcome]) -> BotSummary:
    def by_round(figure: Callable[[Outcome, int], float]) -> list[float]:
        return [
            fmean(figure(match, seat) for match in played for seat, sitter in enumerate(match.names) if sitter == name)
            for played in rounds
        ]

    # The interval is for the matches that any of the bot's seats wins, which is a share from 0 to 1.
    shares, points = by_round(_won), by_round(lambda match, seat: match.scores[seat])
    low, high = share_interval([share * seats for share in shares], len(matches))
    return BotSummary(
        name=name,
        seats=seats,
        share=fmean(shares),
        share_interval=(low / seats, high / seats),
        points=fmean(points),
        points_interval=mean_interval(points),
        crashes=sum(match.crashes[name] for match in matches),
        illegal_moves=sum(match.illegal[name] for match in matches),
        first_fault=next((match.first_faults[name] for match in matches if name in match.first_faults), None),
        too_slow=sum(match.too_slow[name] for match in matches),
    )


def _won(match: Outcome, seat: int) -> float:
    return (seat in match.winners) / len(match.winners)


def share_interval(shares: Sequence[float], matches: int) -> Interval:
    """Wilson's interval for the effective sample size, which is never more than the matches played."""
    share, rounds = min(fmean(shares), 1.0), len(shares)
    spread = variance(shares) if rounds > 1 else 0
    size = min(share * (1 - share) * rounds / spread, matches) if spread > 1e-12 else rounds
    centre = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    reach = _Z / (1 + _Z**2 / size) * math.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2))
    return max(centre - reach, 0.0), min(centre + reach, 1.0)


def mean_interval(values: Sequence[float]) -> Interval | None:
    if len(values) < 2:
        return None
    # Student's quantile by its series in 1/df: within 2% from five rounds on.
    freedom = len(values) - 1
    quantile = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    reach = quantile * math.sqrt(variance(values) / len(values))
    return fmean(values) - reach, fmean(values) + reach
