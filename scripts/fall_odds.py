"""How much more often `master` falls among its equals than its rollouts say: `python -m scripts.fall_odds`.

Three masters play the first six deals of each match. For each stage of a deal, it prints the factor on the stated odds
with which as many falls are stated as happen. `FALL_ODDS` in `bots/zuger/master/search.py` rests on it.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from kartentisch import Match, bot
from kartentisch.bots.calibration import with_odds
from kartentisch.bots.zuger.master.player import estimates

SEEDS, EFFORT = range(1_000_000, 1_000_150), 0.25
ASKED = 0.3  # of the cards
MASTERS = dict.fromkeys(range(3), "master")
CANDIDATES = [tenths / 10 for tenths in range(5, 121)]

Turn = tuple[Any, str, bool]  # the view, the move, and whether the seat fell in that deal


def turns(seed: int) -> Iterator[Turn]:
    match = Match("zuger", 3, options={"bargaining": False}, seed=seed)
    masters = [bot("master", seed=3 * seed + seat, effort=EFFORT) for seat in MASTERS]
    for _ in range(6):
        before, deal, made = match.scores, match.view(None).deal, []
        while match.turn is not None and (view := match.view(match.turn)).deal == deal:
            made.append((view, masters[match.turn].choose(view)))
            match.play(made[-1][1])
        yield from ((view, move, match.scores[view.seat or 0] < before[view.seat or 0]) for view, move in made)


def fall_odds(stated: list[tuple[float, bool]]) -> float:
    return min(CANDIDATES, key=lambda odds: abs(sum(with_odds(chance, odds) - fell for chance, fell in stated)))


def main() -> None:
    rng, stated = random.Random(0), defaultdict(list)
    for view, move, fell in (turn for seed in SEEDS for turn in turns(seed)):
        if move == "come" or (len(view.playing) == 3 and view.phase == "tricks" and rng.random() < ASKED):
            (own,) = (each for each in estimates(view, rng, EFFORT / 4, MASTERS) if each.action == move)
            stage = view.phase if view.phase == "declaring" else f"tricks from {len(view.tricks) // 4 * 4 + 1}"
            stated[stage].append((own.figures["falls"], fell))
    for stage, moves in stated.items():
        print(f"odds of a fall, {stage}: {fall_odds(moves)}, from {len(moves)} moves")


if __name__ == "__main__":
    main()
