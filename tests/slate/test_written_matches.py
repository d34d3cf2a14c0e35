"""Matches that bots have played are written down in each layout, and read back."""

import random
from functools import cache
from itertools import accumulate, pairwise

import pytest

from kartentisch import Match, bot
from kartentisch.games import GAMES
from kartentisch.slate.sheets.reading import read_sheet

NAMES = ["Vreni", "Hans Ueli", "Anna M.", "Jörg", "Bob", "Käthi"]
SEEDS = range(9)


@cache
def standings(game: str, seed: int) -> list[tuple[int, ...]]:
    """The scores at the start and after each deal that changed them."""
    seats = 2 + seed % 3
    match, bots = Match(game, seats, seed=seed), [bot("beginner", seed=seed + seat) for seat in range(seats)]
    found = [tuple(match.scores)]
    while match.turn is not None and len(found) < 13:
        match.play(bots[match.turn].choose(match.view(match.turn)))
        if tuple(match.scores) != found[-1]:
            found.append(tuple(match.scores))
    return found


def steps(scores):
    return [[now - before for before, now in zip(*pair, strict=True)] for pair in pairwise(scores)]


def numbered(rng, names, rows):
    heading, label = rng.choice([("Nr", "{}"), ("Round", "{}"), ("", "{}."), ("Passe", "{}. Passe"), ("", "R{}")])
    return [[heading, *names], *([label.format(number), *row] for number, row in enumerate(rows, 1))]


def by_deal(rng, names, scores):
    return numbered(rng, names, [[step or rng.choice([0, "", "-"]) for step in row] for row in steps(scores)])


def bare(rng, names, scores):
    return [names, *steps(scores)]


def running(rng, names, scores):
    return numbered(rng, names, scores[1:]) + [["Endstand", *scores[-1]]] * rng.randrange(2)


def running_beside(rng, names, scores):
    heading = rng.choice(["{} Total", "Total", "", "Stand {}", "{}"])
    head = [cell for name in names for cell in (name, heading.format(name))]
    pairs = zip(steps(scores), scores[1:], strict=True)
    return numbered(rng, head, [[cell for pair in zip(*both, strict=True) for cell in pair] for both in pairs])


def with_other_rows(rng, names, scores):
    table, half = by_deal(rng, names, scores), rng.randrange(2, len(scores) - 1)
    table.insert(half + 1, [rng.choice(["Halbzeit", "Break", "Zvieri"]), *scores[half]])
    return [
        *table,
        ["Total", *scores[-1]],
        [rng.choice(["Kafi", "CHF", "Säcke"]), *rng.choices(range(4), k=len(names))],
    ]


def with_marks(rng, names, scores):
    def written(step):
        return rng.choice(["Sack", "fell"]) if step == -10 else f"{step - 2}+2" if step > 9 else step

    rows = [[*map(written, row), row.count(-10)] for row in steps(scores)]
    return numbered(rng, [*names, "Härdöpfel"], rows)


def with_dealers(rng, names, scores):
    rows = [[names[number % len(names)], *row] for number, row in enumerate(steps(scores))]
    return numbered(rng, ["Geber", *names], rows)


def with_what_is_left(rng, names, scores):
    target = rng.choice([100, 150])
    rows = [[*row, target * len(names) - sum(now)] for row, now in zip(steps(scores), scores[1:], strict=True)]
    return [[*names, "offen"], *rows, [*scores[-1], ""], [*(total - target for total in scores[-1]), ""]]


def as_text(rng, table, sideways, spaced):
    rows = [list(map(str, row)) for row in (zip(*table, strict=True) if sideways else table)]
    if not spaced:
        return "\n".join(map(rng.choice(";,\t").join, rows))
    widths, align = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)], rng.choice("<>")
    return "\n".join("".join(f"{cell:{align}{width}}" for cell, width in zip(row, widths, strict=True)) for row in rows)


def check(game, seed, layout, shape, scores, expected):
    rng = random.Random(f"{game} {seed} {layout.__name__} {shape}")
    names = rng.sample(NAMES, len(expected))
    text = as_text(rng, layout(rng, names, scores), "side" in shape, "spaced" in shape)
    sheet = read_sheet(text.encode(), GAMES[game])
    assert (sheet.names, sheet.totals) == (tuple(names), tuple(expected)), text
    assert [[step or 0 for step in row] for row in sheet.rows] == steps(scores), text


SHAPES = ["top", "side", "top spaced", "side spaced"]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(
    "layout", [bare, by_deal, running, running_beside, with_other_rows, with_marks, with_dealers, with_what_is_left]
)
def test_zuger(layout, shape):
    for game in ["zuger"] if layout is with_marks else ["zuger", "zuger-fabrik"]:
        for seed in SEEDS:
            scores = standings(game, seed)
            check(game, seed, layout, shape, scores, scores[-1])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("layout", [by_deal, running, with_other_rows])
@pytest.mark.parametrize("game", ["schwimmen", "pulko", "31er-jass"])
def test_strokes_and_lives_paid(game, layout, shape):
    for seed in SEEDS:
        marks = [list(map(abs, row)) for row in steps(standings(game, seed))]
        scores = list(
            accumulate(marks, lambda *rows: list(map(sum, zip(*rows, strict=True))), initial=[0] * len(marks[0]))
        )
        check(game, seed, layout, shape, scores, scores[-1])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("game", ["schwimmen", "31er-jass"])
def test_lives_left(game, shape):
    def lives_left(rng, names, scores):
        words = {0: rng.choice([0, "schwimmt"]), -1: rng.choice([-1, "raus", "out", "†"])}
        # After a first deal that everybody paid for, only the start tells how many lives there were.
        rows = scores[rng.randrange(2) * (len(set(scores[1])) > 1) :]
        return numbered(rng, names, [[words.get(left, left) for left in row] for row in rows])

    for seed in SEEDS:
        scores = standings(game, seed)
        check(game, seed, lives_left, shape, scores, scores[-1])
