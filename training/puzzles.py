"""Finds the daily puzzles in matches between `club` bots, and writes them to src/kartentisch/coach/puzzles/data/.

It saves after each match, and goes on from there when it is started again.
"""

import argparse
import random
import sys
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from kartentisch.bots import bot, weigh_moves
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import advised
from kartentisch.coach.analysis import BEYOND_NOISE
from kartentisch.coach.comparing import merit
from kartentisch.coach.families import ADVISORS
from kartentisch.coach.puzzles.puzzle import Puzzle, Scene, posed_view
from kartentisch.core.actions import Action
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.core.steps import Moved, Step
from kartentisch.games import Family, Setup, View
from kartentisch.match.position import Position

DATA = Path(__file__).parents[1] / "src/kartentisch/coach/puzzles/data"
TABLES: dict[Family, list[tuple[str, int]]] = {
    "thirtyone": [("schwimmen", 4), ("pulko", 4), ("31er-jass", 3), ("schwimmen", 3), ("pulko", 3), ("31er-jass", 4)],
    "zuger": [("zuger", 3), ("zuger-fabrik", 3), ("zuger", 2), ("zuger", 3), ("zuger", 4)],
}
SCREEN_EFFORT = 0.05
SHORTLIST_EFFORT = 0.3
DEEP_EFFORT = 2.0
# Few from each match and a share of its positions, so that the puzzles come from many tables and all standings.
MOST_FROM_A_MATCH = 3
SHARE_SCREENED = 0.4


def stands_out(view: View, found: list[Estimate], usual: Action, share: float) -> bool:
    """Whether the first move is not `club`'s, and beats every other by this share of a mistake's least cost."""
    (best, *others), advisor = found, ADVISORS[view.family]
    gaps = (advisor.cost(best, other) for other in others)
    return best.action != usual and not best.then and min(gaps) >= share * advisor.LEAST_COST


def is_clearly_best(view: View, found: list[Estimate], usual: Action) -> bool:
    """It must also be what a hint advises, and have the best figure, or the explanation would not convince."""
    best, *others = found
    is_beyond_noise = all(best.value - other.value > BEYOND_NOISE * max(best.noise, other.noise) for other in others)
    has_best_figure = all(merit(best) > merit(other) for other in others)
    return stands_out(view, found, usual, 1) and is_beyond_noise and has_best_figure and advised(view, found) is best


def puzzle_at(scene: Scene, view: View, usual: Action, rng: random.Random) -> Puzzle | None:
    """Two short searches weed out. A deep one finds the move, and another, on fresh samples, confirms it."""
    clubs = dict.fromkeys(range(len(view.scores)), "club")
    for effort, share in ((SCREEN_EFFORT, 0.6), (SHORTLIST_EFFORT, 0.9)):
        if not stands_out(view, weigh_moves(view, rng, effort, clubs), usual, share):
            return None
    # The deep searches see no more than the solver will: nothing of earlier deals.
    view = posed_view(scene.position())
    assert view.seat is not None
    deep = weigh_moves(view, rng, DEEP_EFFORT, clubs | {view.seat: "master"})
    if not is_clearly_best(view, deep, usual):
        return None
    # The move must be best however well one goes on. These are the figures that a hint would show.
    second = weigh_moves(view, rng, DEEP_EFFORT, clubs)
    if second[0].action != deep[0].action or not is_clearly_best(view, second, usual):
        return None
    return Puzzle.posed(scene, second[:1], second[1:], usual, light=False)


def _continues(last: Step, seat: int, action: Action) -> bool:
    """The Bessere's second and third discard are the middle of a move, where no puzzle should begin."""
    return isinstance(last, Moved) and last.seat == seat and Action(last.action).verb == action.verb == "discard"


def puzzles_in_match(family: Family, seed: int, number: int) -> Iterator[Puzzle]:
    """At most one from each deal."""
    name = f"{seed} {family} {number}"
    rng, shuffle, club = random.Random(name), SeededShuffle(f"cards {name}"), bot("club")
    setup = Setup.checked(*TABLES[family][number % len(TABLES[family])])
    position, steps, _ = Position.start(setup, setup.standing(), shuffle)
    used: set[int] = set()
    while position.turn is not None and len(used) < MOST_FROM_A_MATCH:
        view = posed_view(position)
        usual = club.choose(view)
        is_tried = len(view.legal) > 1 and view.deal not in used and rng.random() < SHARE_SCREENED
        is_tried &= not _continues(steps[-1], position.turn, usual)
        if is_tried and (puzzle := puzzle_at(Scene.of(position, steps), view, usual, rng)):
            used.add(view.deal)
            yield puzzle
        position, more, _ = position.play(usual, shuffle)
        steps += more


def save(path: Path, seed: int, matches: int, texts: list[str]) -> None:
    # In the order of their digests, so that one day's puzzle is not from the match of the day before.
    lines = [f"'{text}'," for text in sorted(texts, key=lambda text: Puzzle.model_validate_json(text).scene.id)]
    head = ["# Written by training/puzzles.py.", f"seed = {seed}", f"matches = {matches}", "puzzles = ["]
    draft = path.with_suffix(".tmp")
    draft.write_text("\n".join([*head, *lines, "]", ""]), encoding="utf-8", newline="\n")
    draft.replace(path)


def find(family: Family, path: Path, count: int, seed: int, *, anew: bool) -> None:
    matches, texts, begun = 0, [], time.process_time()
    if path.exists() and not anew:
        kept = tomllib.loads(path.read_text("utf-8"))
        if kept["seed"] != seed:
            raise SystemExit(f"{path} was begun with --seed {kept['seed']}. Give that, or --anew.")
        matches, texts = kept["matches"], kept["puzzles"]
    while len(texts) < count:
        found = [puzzle.text for puzzle in puzzles_in_match(family, seed, matches)]
        matches, texts = matches + 1, texts + found
        if found:
            save(path, seed, matches, texts)
            seconds = time.process_time() - begun
            print(f"{family}: {len(texts)} of {count} from {matches} matches, {seconds:.0f} s", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--family", choices=TABLES, help="only this one (default: both)")
    parser.add_argument("--count", type=int, default=366, help="at least so many for each family (default: 366)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--anew", action="store_true", help="discard the puzzles found so far")
    parser.add_argument("--folder", type=Path, default=DATA, help="where to write them")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    for family in [given.family] if given.family else TABLES:
        find(family, given.folder / f"{family}.toml", given.count, given.seed, anew=given.anew)


if __name__ == "__main__":
    main()
