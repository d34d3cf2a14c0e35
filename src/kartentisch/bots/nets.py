"""The net that scores moves, in plain Python, and its file.

It reads the table's features once, and then each move's. A file holds the five layers in turn: two unsigned 16-bit
numbers (outputs and inputs), the biases, and each output's weights. All are little-endian, the floats of 16 bits.
"""

import math
import random
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from operator import mul
from typing import Final, NamedTuple

Numbers = Sequence[float]

_SHAPE: Final = struct.Struct("<2H")
# Python has it from 3.12 on, and it is several times as fast.
_sumprod: Final = getattr(math, "sumprod", lambda first, second: sum(map(mul, first, second)))


class Observation(NamedTuple):
    """`moves` has the features of each legal move, by its action number."""

    table: list[float]
    moves: dict[int, list[float]]

    def of(self, numbers: Iterable[int]) -> "Observation":
        """With only these moves."""
        return Observation(self.table, {number: self.moves[number] for number in numbers})


class Layer(NamedTuple):
    biases: Numbers
    weights: Sequence[Numbers]

    def __call__(self, inputs: Numbers, start: Numbers | None = None) -> list[float]:
        """`start` takes the place of the biases."""
        return [first + _sumprod(row, inputs) for first, row in zip(start or self.biases, self.weights, strict=True)]


class Net(NamedTuple):
    """`context` turns the table's hidden units into the biases of `move`, which has none of its own."""

    table: Layer
    context: Layer
    move: Layer
    hidden: Layer
    output: Layer

    def __call__(self, seen: Observation) -> dict[int, list[float]]:
        """The outputs for each move."""
        context = self.context(_rectified(self.table(seen.table)))
        return {
            number: self.output(_rectified(self.hidden(_rectified(self.move(features, context)))))
            for number, features in seen.moves.items()
        }

    def chances(self, seen: Observation, temperature: float) -> dict[int, float]:
        """As a policy: the softmax of the moves' scores."""
        scores = {number: score / temperature for number, (score,) in self(seen).items()}
        best = max(scores.values())
        weights = {number: math.exp(score - best) for number, score in scores.items()}
        total = sum(weights.values())
        return {number: weight / total for number, weight in weights.items()}

    def pick(self, seen: Observation, temperature: float, rng: random.Random) -> int:
        if len(seen.moves) == 1:
            return next(iter(seen.moves))
        chances = self.chances(seen, temperature)
        return rng.choices(list(chances), list(chances.values()))[0]


def _rectified(numbers: Numbers) -> list[float]:
    return [number if number > 0 else 0.0 for number in numbers]


@cache
def load(package: str, name: str) -> Net:
    return unpacked(files(package).joinpath(name).read_bytes())


def unpacked(data: bytes) -> Net:
    layers, offset = [], 0
    for _ in Net._fields:
        outputs, inputs = _SHAPE.unpack_from(data, offset)
        floats = struct.Struct(f"<{outputs * (1 + inputs)}e")
        numbers = floats.unpack_from(data, offset + _SHAPE.size)
        rows = [numbers[start : start + inputs] for start in range(outputs, len(numbers), inputs)]
        layers.append(Layer(numbers[:outputs], rows))
        offset += _SHAPE.size + floats.size
    return Net(*layers)


def packed(net: Net) -> bytes:
    def floats(rows: Iterable[Numbers]) -> bytes:
        return b"".join(struct.pack(f"<{len(row)}e", *row) for row in rows)

    return b"".join(_SHAPE.pack(len(rows), len(rows[0])) + floats([biases, *rows]) for biases, rows in net)
