"""The share of matches that one bot wins among others, with the same shuffles in every seat."""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field

from bench import rivals_thirtyone, rivals_zuger
from kartentisch.arena.entrants import Entrant
from kartentisch.arena.rounds import Contest, play_round
from kartentisch.arena.summary import summarise
from kartentisch.bots import warm_up
from kartentisch.games import GAMES, Setup

# Tuning uses seeds from 1,000,000 up.
SEED = 0
HELD_OUT = {"thirtyone": rivals_thirtyone.HELD_OUT, "zuger": rivals_zuger.HELD_OUT}
NO_BARGAINING = {"bargaining": False}


@dataclass(frozen=True)
class Trial:
    """`others` is a level, or `pool`: rivals that played no part in tuning, another mix in each round."""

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


HEADLINES = [("schwimmen", 4, {}), ("pulko", 4, {}), ("31er-jass", 4, {}), ("zuger", 3, NO_BARGAINING)]
GROUPS = {
    "headline": [
        Trial(game, seats, bot, others, 400 if seats == 4 else 150, options)
        for game, seats, options in HEADLINES
        for bot in ("master", "master@0.2")
        for others in ("club", "pool")
    ],
    "tables": [
        *(Trial(game, 2, "master", "club", 200) for game in ("schwimmen", "pulko", "31er-jass")),
        *(Trial("zuger", seats, "master", "club", 60, NO_BARGAINING) for seats in (2, 4)),
        *(Trial(game, 3, "master", "club", 60) for game in ("zuger", "zuger-fabrik")),
    ],
    "levels": [
        Trial(game, 3, bot, others, 300)
        for game in GAMES
        for bot, others in (("beginner", "random"), ("club", "beginner"))
    ],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=list(GROUPS), help=", ".join(GROUPS))
    parser.add_argument("--game", action="append", choices=GAMES)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of matches")
    parser.add_argument("--jobs", type=int)
    chosen = parser.parse_args()
    warm_up()
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for trial in (trial for group in chosen.groups for trial in GROUPS[group]):
            if chosen.game and trial.game not in chosen.game:
                continue
            numbers = range(math.ceil(trial.matches * chosen.scale / trial.seats))
            rounds = list(pool.map(play_round, map(trial.contest, numbers), numbers))
            summary = summarise(Contest(trial.contest(0).setup, (Entrant(trial.bot),)), rounds)
            (bot,) = summary.bots
            faults = sum(match.crashes.total() + match.illegal.total() for played in rounds for match in played)
            print(
                f"{trial.game}, {trial.seats} seats{', no bargaining' * bool(trial.options)}: {trial.bot} among "
                f"{trial.others} wins {bot.share:.1%} ({bot.share_interval[0]:.1%} to {bot.share_interval[1]:.1%}) "
                f"of {summary.matches}; {faults} faults, {summary.deals_cut_off} deals cut off",
                flush=True,
            )


if __name__ == "__main__":
    main()
