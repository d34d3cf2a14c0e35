"""Are the hints' chances honest? One seat follows the best hint among `club` bots, and each stated chance is set
beside what then happened in that deal."""

import argparse
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import kartentisch
from kartentisch.bots import warm_up, weigh_moves
from kartentisch.bots.zuger.counting import Count
from kartentisch.games import View

TABLES = {"schwimmen": 4, "pulko": 4, "31er-jass": 4, "zuger": 3}
FIGURES = {"schwimmen": "pays", "pulko": "scores", "31er-jass": "pays", "zuger": "falls"}
# Estimates are unbiased at any effort, so less of it buys more deals.
EFFORT = 0.15
# One for each match. The corrections to the odds were fitted on lower seeds.
SEEDS = {
    "schwimmen": range(30_000, 31_500),
    "pulko": range(30_000, 30_600),
    "31er-jass": range(30_000, 31_200),
    "zuger": range(20_000, 22_800),
}

Forecast = tuple[float, bool, tuple[int, int]]  # the stated chance, whether it came true, and the deal


def is_open(view: View) -> bool:
    """At Zuger there is nothing left to forecast once the seat has its 21."""
    return view.family != "zuger" or view.phase != "tricks" or Count(view).missing(view.seat) > 0


def forecasts(game: str, seed: int) -> list[Forecast]:
    rng, seats = random.Random(seed), TABLES[game]
    # Who follows the hints stays home on poor cards, so in most matches of Zuger everybody has to play.
    options = {"bargaining": False, "compulsory": list("CSHD") if seed % 4 else []} if game == "zuger" else None
    match = kartentisch.Match(game, seats, options=options, seed=seed)
    others, hinted = [kartentisch.bot("club", seed=seed) for _ in range(seats)], seed % seats
    levels = {seat: "club" for seat in range(seats) if seat != hinted}
    stated: list[float] = []
    checked: list[Forecast] = []
    while match.turn is not None:
        view = match.view(match.turn)
        if match.turn == hinted and len(view.legal) > 1 and is_open(view):
            best = weigh_moves(view, rng, EFFORT, levels)[0]
            stated.append(best.figures[FIGURES[game]])
            match.play(best.action)
        else:
            match.play(others[match.turn].choose(view))
        if (result := match.view(None).last_result) != view.last_result and result:
            # A dealt 31 can end the next deal in the same move, and hide this one's result.
            if result.deal == view.deal:
                happened = result.entries[hinted].fell if result.family == "zuger" else result.changes[hinted] != 0
                checked += [(chance, happened, (seed, view.deal)) for chance in stated]
            stated = []
    return checked


def report(game: str, checked: list[Forecast]) -> None:
    print(f"\n{game}: {FIGURES[game]}, {len({deal for *_, deal in checked})} deals, {len(checked)} hints")
    print("tenth      hints  deals  stated  happened    gap  95% noise")
    tenths: dict[int, list[Forecast]] = defaultdict(list)
    for forecast in checked:
        tenths[min(int(forecast[0] * 10), 9)].append(forecast)
    for tenth, found in sorted(tenths.items()):
        stated, happened = fmean(each[0] for each in found), fmean(each[1] for each in found)
        errors: dict[tuple[int, int], float] = defaultdict(float)
        for chance, came_true, deal in found:
            errors[deal] += came_true - chance
        noise = 1.96 * sum(error**2 for error in errors.values()) ** 0.5 / len(found)
        figures = f"{stated:7.1%} {happened:9.1%} {100 * (happened - stated):+6.1f} {100 * noise:10.1f}"
        print(f"{10 * tenth:2}-{10 * tenth + 10:3}% {len(found):8} {len(errors):6} {figures}", flush=True)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(TABLES))
    parser.add_argument("--matches", type=int, help="no more than this many")
    parser.add_argument("--jobs", type=int)
    chosen = parser.parse_args(arguments)
    warm_up()
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for game in chosen.games:
            matches = pool.map(partial(forecasts, game), SEEDS[game][: chosen.matches])
            report(game, [forecast for match in matches for forecast in match])


if __name__ == "__main__":
    main()
