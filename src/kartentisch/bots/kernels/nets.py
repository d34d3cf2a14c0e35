"""`bots.nets` as a policy within kernels.

Every sum runs in one fixed order, with no fused multiply-add, so that all machines get the same scores.
"""

import math
from collections.abc import Sequence
from typing import Any, Final

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.extending import intrinsic

from kartentisch.bots.kernels.jit import Record, helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import lowest_bit

register()

TABLE_UNITS, MOVE_UNITS, HIDDEN_UNITS = 96, 64, 32
_LANES: Final = 16
_CACHE_LINE: Final = 64
_NO_FLOOR: Final = -math.inf
_intrinsic: Any = intrinsic
_loop: Any = cgutils.for_range
_variable: Any = cgutils.alloca_once_value


def net_type(table_features: int, move_features: int) -> np.dtype[Any]:
    """The weights are stored by input, so that one input adds to all outputs at once."""
    shapes = {
        "table": (table_features, TABLE_UNITS),
        "context": (TABLE_UNITS, MOVE_UNITS),
        "move": (move_features, MOVE_UNITS),
        "hidden": (MOVE_UNITS, HIDDEN_UNITS),
        "output": (HIDDEN_UNITS, 1),
    }
    weights = [(name, np.float32, shape) for name, shape in shapes.items()]
    return np.dtype([*weights, *((f"{name}_biases", np.float32, (shape[1],)) for name, shape in shapes.items())])


def work_fields(table_features: int, move_features: int, actions: int) -> list[tuple[str, type, tuple[int, ...]]]:
    """Of a record with an observation, the net's activations, and its `chances` for the moves."""
    shapes = {
        "table": (table_features,),
        "moves": (actions, move_features),
        "table_units": (TABLE_UNITS,),
        "context": (MOVE_UNITS,),
        "move_units": (MOVE_UNITS,),
        "hidden_units": (HIDDEN_UNITS,),
        "score": (1,),
        "chances": (actions,),
    }
    return [(name, np.float32, shape) for name, shape in shapes.items()]


def record_of(layers: Sequence[Any], kind: np.dtype[Any]) -> Record:
    """It starts on a cache line, since loads that straddle two take twice as long."""
    room = np.zeros(kind.itemsize + _CACHE_LINE, np.uint8)
    record: Record = room[-room.ctypes.data % _CACHE_LINE :][: kind.itemsize].view(kind)[0]
    for name, (biases, weights) in zip(kind.names or (), layers, strict=False):
        record[name], record[f"{name}_biases"] = np.transpose(weights), biases
    return record


def _layer(_context: Any, weights: Any, inputs: Any, start: Any, _floor: Any, outputs: Any) -> Any:
    """outputs = max(start + inputs @ weights, floor), with the sums held in vector registers."""
    count, width = weights.shape
    lanes = min(width, _LANES)
    vector, whole = ir.VectorType(ir.FloatType(), lanes), ir.IntType(64)

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        def first_of(index: int) -> Any:
            return context.make_array(signature.args[index])(context, builder, args[index]).data

        def vectors(row: Any) -> list[Any]:
            starts = (builder.gep(row, [whole(start)]) for start in range(0, width, lanes))
            return [builder.bitcast(start, vector.as_pointer()) for start in starts]

        def spread(number: Any) -> Any:
            one = builder.insert_element(vector(None), number, whole(0))
            return builder.shuffle_vector(one, one, ir.VectorType(ir.IntType(32), lanes)(None))

        sums = [_variable(builder, builder.load(part, align=4)) for part in vectors(first_of(2))]
        with _loop(builder, whole(count)) as loop:
            row = builder.gep(first_of(0), [builder.mul(loop.index, whole(width))])
            factor = spread(builder.load(builder.gep(first_of(1), [loop.index])))
            for total, part in zip(sums, vectors(row), strict=True):
                builder.store(
                    builder.fadd(builder.load(total), builder.fmul(factor, builder.load(part, align=4))), total
                )
        for total, part in zip(map(builder.load, sums), vectors(first_of(4)), strict=True):
            floor = spread(args[3])
            builder.store(builder.select(builder.fcmp_ordered(">", total, floor), total, floor), part, align=4)
        return context.get_dummy_value()

    return numba.none(weights, inputs, start, numba.float32, outputs), build


layer: Any = _intrinsic(_layer)


@helper
def read_table(net: Record, work: Record) -> None:
    layer(net.table, work.table, net.table_biases, 0, work.table_units)
    layer(net.context, work.table_units, net.context_biases, _NO_FLOOR, work.context)


@helper
def score(net: Record, work: Record, number: int) -> float:
    """Of one move, at the table that this net has read last."""
    layer(net.move, work.moves[number], work.context, 0, work.move_units)
    layer(net.hidden, work.move_units, net.hidden_biases, 0, work.hidden_units)
    layer(net.output, work.hidden_units, net.output_biases, _NO_FLOOR, work.score)
    return float(work.score[0])


@helper
def weigh(net: Record, work: Record, legal: int, temperature: float) -> None:
    """Fills `work.chances` for the moves in the mask `legal`, from the observation in `work`."""
    read_table(net, work)
    best, total, rest = _NO_FLOOR, 0.0, legal
    while rest:
        number = lowest_bit(rest)
        rest &= rest - 1
        work.chances[number] = score(net, work, number)
        best = max(best, work.chances[number])
    for number in range(len(work.chances)):
        work.chances[number] = math.exp((work.chances[number] - best) / temperature) if legal >> number & 1 else 0
        total += work.chances[number]
    for number in range(len(work.chances)):
        work.chances[number] /= total


@helper
def pick(work: Record, share: float) -> int:
    """The move that `share`, from 0 to 1, falls on among `work.chances`."""
    picked = 0
    for number in range(len(work.chances)):
        if work.chances[number] > 0 and share >= 0:
            picked = number
        share -= work.chances[number]
    return picked
