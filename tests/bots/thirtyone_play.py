"""Positions of the 31 games under every kind of house rule."""

import random

from kartentisch import Match
from tests.rules.prepared import random_move, random_options

GAMES = ("schwimmen", "pulko", "31er-jass")

# Tables at which the stock runs out all the time, and the rules that random options seldom bring into play.
CORNERS = [
    ("schwimmen", 9, {"empty_stock": "reshuffle", "ties": "cut"}),
    ("schwimmen", 8, {"empty_stock": "reshuffle", "swap_all": "closes", "first_lap_knock": False}),
    ("schwimmen", 3, {"thirty_one": "all-pay", "knocker_pays_double": True, "swimming": False, "lives": 9}),
    ("31er-jass", 11, {}),
    ("31er-jass", 9, {"return_drawn": True, "fire": "ends", "thirty_one": "ends"}),
    ("31er-jass", 10, {"empty_stock": "score"}),
    ("pulko", 2, {"pack": 52, "triples": False}),
]


def _random_table(number):
    rng = random.Random(number)
    game, seats = GAMES[number % 3], rng.choice([2, 3, 4, 5, 7])
    return game, seats, random_options(game, seats, rng)


TABLES = [*((game, 4, {}) for game in GAMES), *CORNERS, *map(_random_table, range(6))]


def positions(table, moves):
    """Yields the match before each of so many moves. Its players push a lot, so that deals run long."""
    game, seats, options = table
    rng, match = random.Random(repr(table)), None
    for _ in range(moves):
        while match is None or match.turn is None:  # dealt hands can decide a short match at once
            match = Match(game, seats, options=options, seed=rng.getrandbits(32), dealer=rng.randrange(seats))
        yield match
        is_quiet_lap = match.view(None).turns // seats % 4 > 0
        pushes = "push" in match.legal and is_quiet_lap and rng.random() < 0.95
        match.play("push" if pushes else random_move(match.legal, rng))
