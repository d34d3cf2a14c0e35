"""The share of matches that one bot wins among others, with the same shuffles in every seat."""

import argparse
import math
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass, field

from bench import released, rivals_thirtyone, rivals_zuger
from kartentisch.arena.rounds import Contest, play_round
from kartentisch.arena.summary import summarise
from kartentisch.bots import warm_up
from kartentisch.bots.entrants import Entrant
from kartentisch.games import GAMES, Setup

# Tuning uses seeds from 1,000,000 up.
SEED = 0
HELD_OUT = {"thirtyone": rivals_thirtyone.HELD_OUT, "zuger": rivals_zuger.HELD_OUT}
NO_BARGAINING = {"bargaining": False}
RELEASED = "bench.released:Master"


@dataclass(frozen=True)
class Trial:
    """`others` is a bot, or `pool`: rivals that played no part in tuning, another mix in each round."""

    game: str
    seats: int
    bot: str
    others: str
    matches: int
    options: dict[str, object] = field(default_factory=dict)

    def contest(self, number: int) -> Contest:
        pool = [f"{rival.__module__}:{rival.__name__}" for rival in HELD_OUT[GAMES[self.game].family]]
        names = pool if self.others == "pool" else [self.others]
        others = [names[(number + seat) % len(names)] for seat in range(self.seats - 1)]
        return Contest(
            Setup.checked(self.game, self.seats, self.options), tuple(map(Entrant, [self.bot, *others])), SEED
        )


# The matches at full effort among `club` and among the pool, and those at a fifth of it.
HEADLINES = [
    ("schwimmen", 4, {}, (400, 120, 400)),
    ("pulko", 4, {}, (344, 120, 400)),
    ("31er-jass", 4, {}, (1080, 200, 800)),
    ("zuger", 3, NO_BARGAINING, (210, 60, 120)),
]
GROUPS = {
    "expert": [
        Trial(game, seats, "expert", others, matches, options)
        for (game, seats, options, _), among_club in zip(HEADLINES, (2000, 1000, 1200, 600), strict=True)
        for others, matches in (("club", among_club), ("pool", 600))
    ],
    "expert-released": [Trial("schwimmen", 2, "expert", RELEASED, 400), Trial("schwimmen", 4, "expert", RELEASED, 400)],
    "master-released": [
        Trial("schwimmen", 2, "master", RELEASED, 400),
        Trial("schwimmen", 4, "master", RELEASED, 400),
        Trial("pulko", 4, "master", RELEASED, 360),
        Trial("zuger", 3, "master", RELEASED, 360),
    ],
    "headline": [
        trial
        for game, seats, options, (among_club, among_pool, hurried) in HEADLINES
        for trial in (
            Trial(game, seats, "master", "club", among_club, options),
            Trial(game, seats, "master", "pool", among_pool, options),
            Trial(game, seats, "master@0.2", "club", hurried, options),
            Trial(game, seats, "master@0.2", "pool", hurried, options),
        )
    ],
    "tables": [
        *(Trial(game, 2, "master@0.2", "club", 200) for game in ("schwimmen", "pulko", "31er-jass")),
        *(Trial("zuger", seats, "master@0.2", "club", 40, NO_BARGAINING) for seats in (2, 4)),
        *(Trial(game, 3, "master@0.2", "club", 30) for game in ("zuger", "zuger-fabrik")),
    ],
    # The least effort that a busy server falls back to.
    "busy": [
        Trial("schwimmen", 4, "master@0.05", "club", 200),
        Trial("zuger", 3, "master@0.05", "club", 60, NO_BARGAINING),
    ],
    "strongest": [Trial("zuger", 3, "master@0.2", "bench.rivals_zuger:Reckoner", 300, NO_BARGAINING)],
    "levels": [
        Trial(game, 3, bot, others, 150)
        for game in GAMES
        for bot, others in (("beginner", "random"), ("club", "beginner"), ("expert", "club"))
    ],
}


def measure(trial: Trial, pool: Executor, scale: float = 1) -> str:
    numbers = range(math.ceil(trial.matches * scale / trial.seats))
    rounds = list(pool.map(play_round, map(trial.contest, numbers), numbers))
    summary = summarise(Contest(trial.contest(0).setup, (Entrant(trial.bot),)), rounds)
    (bot,) = summary.bots
    faults = sum(match.crashes.total() + match.illegal.total() for played in rounds for match in played)
    return (
        f"{trial.game}, {trial.seats} seats{', no bargaining' * bool(trial.options)}: {trial.bot} among "
        f"{trial.others} wins {bot.share:.1%} ({bot.share_interval[0]:.1%} to {bot.share_interval[1]:.1%}) "
        f"of {summary.matches}; {faults} faults, {summary.deals_cut_off} deals cut off"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), help=", ".join(GROUPS))
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of matches")
    parser.add_argument("--jobs", type=int)
    chosen = parser.parse_args()
    warm_up()
    if any(trial.others == RELEASED for group in chosen.groups for trial in GROUPS[group]):
        released.bots().warm_up()
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for trial in (trial for group in chosen.groups for trial in GROUPS[group]):
            if not chosen.game or trial.game in chosen.game:
                print(measure(trial, pool, chosen.scale), flush=True)


if __name__ == "__main__":
    main()
