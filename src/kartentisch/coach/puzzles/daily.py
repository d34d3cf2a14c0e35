"""The puzzles that `training/puzzles.py` has found, one for each family and day."""

import tomllib
from datetime import date
from functools import cache
from importlib.resources import files

from kartentisch.coach.puzzles.puzzle import Puzzle
from kartentisch.games import Family


def puzzle_of(family: Family, day: date) -> Puzzle:
    texts = texts_of(family)
    return Puzzle.model_validate_json(texts[day.toordinal() % len(texts)])


@cache
def texts_of(family: Family) -> tuple[str, ...]:
    return tuple(tomllib.loads(files(__package__).joinpath("data", f"{family}.toml").read_text("utf-8"))["puzzles"])
