"""LLVM intrinsics for bit counts and SIMD vectors, and random bits. All of it is exact integer arithmetic."""

from collections.abc import Callable
from typing import Any, Final, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.extending import intrinsic, models, register_model

from kartentisch.bots.kernels.jit import inlined

LANES: Final = 32
_VECTOR: Final = ir.VectorType(ir.IntType(16), LANES)


def _instruction(typer: Callable[..., Any]) -> Callable[..., Any]:
    return cast(Callable[..., Any], intrinsic(typer))


@_instruction
def count_bits(_context: Any, _mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


@_instruction
def lowest_bit(_context: Any, _mask: Any) -> Any:
    never_empty = ir.Constant(ir.IntType(1), 1)
    return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.cttz(args[0], never_empty)


@inlined
def random_bits(number: int) -> int:
    """62 random bits for each number (SplitMix64)."""
    bits = np.uint64(number) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(bits >> np.uint64(2)))


@inlined
def random_below(bits: int, bound: int) -> int:
    """A number from 0 to `bound` - 1, out of random bits."""
    return (bits >> 30) * bound >> 32


class _Lanes(numba.types.Type):
    """One row of a net's weights, held in vector registers."""


_LANES_TYPE: Final = _Lanes("zuger_lanes")
register_model(_Lanes)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))  # type: ignore[no-untyped-call]


@_instruction
def sum_rows(_context: Any, net: Any, rows: Any) -> Any:
    """The sum of some rows of a contiguous int16 array that is `LANES` wide."""

    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.bitcast(context.make_array(net)(context, builder, args[0]).data, _VECTOR.as_pointer())
        total = ir.Constant(_VECTOR, None)
        for index in range(len(rows)):
            row = builder.gep(first, [builder.extract_value(args[1], index)])
            total = builder.add(total, builder.load(row, align=2))
        return total

    return _LANES_TYPE(net, rows), build


@_instruction
def activate(_context: Any, _first: Any, _second: Any) -> Any:
    """Adds two rows and drops what is negative. The even lanes then count for the score, the odd ones against it."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        total, zero = builder.add(*args), ir.Constant(_VECTOR, None)
        active = builder.select(builder.icmp_signed(">", total, zero), total, zero)
        signed = builder.mul(active, ir.Constant(_VECTOR, [1, -1] * (LANES // 2)))
        add_up = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{LANES}i16", fnty=ir.FunctionType(ir.IntType(16), [_VECTOR])
        )
        return builder.sext(builder.call(add_up, [signed]), ir.IntType(64))

    return numba.int64(_LANES_TYPE, _LANES_TYPE), build
