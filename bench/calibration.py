"""Are the hints' chances honest? Bots play matches. At many of their moves a copy of the deal branches off, in which
the seat takes the hint and then goes on as `club`. The stated chance is set beside what happens in that copy."""

import argparse
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import kartentisch
from kartentisch.bots import Bot, warm_up, weigh_moves, weigh_moves_lightly
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.zuger.counting import Count
from kartentisch.coach.advice import advised, weigh
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.games import Result, Setup, View
from kartentisch.match.position import Position, Scored


class Table(NamedTuple):
    game: str
    seats: int
    options: dict[str, Any]
    matches: int
    asking: float  # the share of moves at which a hint is asked for


COMPULSORY = {"compulsory": list("CSHD")}
TABLES = {
    "schwimmen": Table("schwimmen", 4, {}, 285, 1),
    "pulko": Table("pulko", 4, {}, 126, 1),
    "31er-jass": Table("31er-jass", 4, {}, 158, 1),
    "zuger": Table("zuger", 3, {"bargaining": False}, 381, 0.5),
    "zuger-compulsory": Table("zuger", 3, {"bargaining": False, **COMPULSORY}, 459, 0.5),
    "zuger-bargaining": Table("zuger", 3, COMPULSORY, 31, 0.5),
    "zuger-for-two": Table("zuger", 2, {"bargaining": False, **COMPULSORY}, 127, 0.5),
}
FIRST_SEED = 50_000
OPPONENTS_EFFORT = 0.2
GLANCE = 0.02  # the effort of the quick search that decides whether a hint is checked


class Check(NamedTuple):
    """Most hints state a chance outside `low` to `high`. Only a `share` of those is checked, to save time."""

    low: float
    high: float
    share: float
    is_decided: Callable[[View], bool]
    happened: Callable[[Result, int], bool]


def has_its_21(view: View) -> bool:
    return view.phase in ("tricks", "bargaining") and not Count(view).missing(view.seat)


CHECKS = {
    "thirtyone": Check(0.6, 0.95, 0.25, lambda view: False, lambda result, seat: result.changes[seat] != 0),
    "zuger": Check(0.15, 0.97, 0.06, has_its_21, lambda result, seat: result.entries[seat].fell),
}


class Forecast(NamedTuple):
    stated: float
    happened: bool
    deal: tuple[int, int]


def chance_in(estimate: Estimate) -> float:
    return next(estimate.figures[name] for name in ("pays", "scores", "falls") if name in estimate.figures)


def is_worth_checking(view: View, levels: dict[int, str], rng: random.Random, *, light: bool) -> bool:
    """It goes by the view alone, so the hidden cards of the chosen moves are as fair as any."""
    check = CHECKS[view.family]
    if check.is_decided(view):
        return False
    if rng.random() < check.share:
        return True
    glance = weigh_moves_lightly(view, levels) if light else weigh_moves(view, rng, GLANCE, levels)
    return check.low <= chance_in(glance[0]) <= check.high


def happens(position: Position, hint: Estimate, players: list[Bot], shuffle: SeededShuffle) -> bool:
    """Whether the seat to move pays, scores or falls in this deal."""
    seat, planned = position.turn, [hint.action, *hint.then]
    while True:
        action = planned.pop(0) if planned else players[position.turn].choose(position.view(position.turn))
        position, _, events = position.play(action, shuffle)
        if result := next((event.result for event in events if isinstance(event, Scored)), None):
            return CHECKS[result.family].happened(result, seat)


def forecasts(table: Table, opponents: str, seed: int, *, light: bool = False) -> list[Forecast]:
    rng, shuffle, setup = random.Random(seed), SeededShuffle(seed), Setup.checked(*table[:3])
    # Among `club` bots, every seat is the player in question.
    levels = {seat: "club" if seat == seed % table.seats else opponents for seat in range(table.seats)}
    players = [kartentisch.bot(level, seed=rng.getrandbits(32), effort=OPPONENTS_EFFORT) for level in levels.values()]
    position, found = Position.start(setup, setup.standing(None, 0), shuffle).position, []
    while (seat := position.turn) is not None:
        view = position.view(seat)
        asks = levels[seat] == "club" and len(view.legal) > 1 and (rng.random() < table.asking or opponents != "club")
        if asks and is_worth_checking(view, levels, rng, light=light):
            hint = advised(view, weigh(view, levels, light=light))
            # A split states no chance.
            if hint.action.verb not in ("offer", "accept"):
                happened = happens(position, hint, players, SeededShuffle(rng.getrandbits(32)))
                found.append(Forecast(chance_in(hint), happened, (seed, view.deal)))
        position = position.play(players[seat].choose(view), shuffle).position
    return found


def report(checked: list[Forecast]) -> Iterator[str]:
    yield f"{len({each.deal for each in checked})} deals, {len(checked)} hints"
    yield "tenth      hints  deals  stated  happened    gap  95% noise"
    tenths: dict[int, list[Forecast]] = defaultdict(list)
    for forecast in checked:
        tenths[min(int(forecast.stated * 10), 9)].append(forecast)
    for tenth, found in sorted(tenths.items()):
        stated, happened = fmean(each.stated for each in found), fmean(each.happened for each in found)
        # The hints of one deal are not independent.
        errors: dict[tuple[int, int], float] = defaultdict(float)
        for each in found:
            errors[each.deal] += each.happened - each.stated
        noise = 1.96 * sum(error**2 for error in errors.values()) ** 0.5 / len(found)
        figures = f"{stated:7.1%} {happened:9.1%} {100 * (happened - stated):+6.1f} {100 * noise:10.1f}"
        yield f"{10 * tenth:2}-{10 * tenth + 10:3}% {len(found):8} {len(errors):6} {figures}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(TABLES), help=", ".join(TABLES))
    parser.add_argument("--matches", type=int, help="instead of each table's own number")
    parser.add_argument("--opponents", default="club", choices=("beginner", "club", "expert", "master"))
    parser.add_argument("--light", action="store_true", help="asks the lighter coach")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first match")
    parser.add_argument("--jobs", type=int)
    chosen = parser.parse_args(arguments)
    if not chosen.light or chosen.opponents == "master":
        warm_up()
    with ProcessPoolExecutor(chosen.jobs) as pool:
        for name in chosen.tables:
            seeds = range(chosen.seed, chosen.seed + (chosen.matches or TABLES[name].matches))
            matches = pool.map(partial(forecasts, TABLES[name], chosen.opponents, light=chosen.light), seeds)
            checked = [forecast for match in matches for forecast in match]
            print(f"\n{name} among {chosen.opponents}", *report(checked), sep="\n", flush=True)


if __name__ == "__main__":
    main()
