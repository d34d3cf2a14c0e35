"""Lets kernels call the functions of `bots.portable`, and those marked with it."""

from collections.abc import Callable
from typing import Any, Final

import numba
from numba.core import cgutils
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic, overload, register_jitable

from kartentisch.bots import portable

_OPTIONS: Final = {"error_model": "numpy", "_nrt": False, "forceinline": True}
_overload: Any = overload
_intrinsic: Any = intrinsic
_register: Any = register_jitable
_trailing_zeros: Any = trailing_zeros
_known: set[Callable[..., Any]] = set()


def register() -> None:
    """Call it after importing a module with portable functions."""
    for function in portable.FUNCTIONS:
        if function not in _known:
            _known.add(_register(**_OPTIONS)(function))


def _count_bits(_context: Any, _mask: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, args: builder.ctpop(args[0])


def _fill(_context: Any, row: Any, _start: Any, values: Any) -> Any:
    """One store for each value, whatever its type."""

    def build(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first, start = context.make_array(row)(context, builder, args[0]).data, args[1]
        for kind, value in zip(values, cgutils.unpack_tuple(builder, args[2]), strict=True):  # type: ignore[no-untyped-call]
            builder.store(context.cast(builder, value, kind, row.dtype), builder.gep(first, [start]))
            start = builder.add(start, start.type(1))
        return start

    return numba.int64(row, numba.int64, values), build


_counted, _filled = _intrinsic(_count_bits), _intrinsic(_fill)
_overload(portable.lowest_bit, _OPTIONS, strict=False)(lambda mask: lambda mask: _trailing_zeros(mask))
_overload(portable.count_bits, _OPTIONS, strict=False)(lambda mask: lambda mask: _counted(mask))
_overload(portable.fill, _OPTIONS, strict=False)(
    lambda row, start, values: lambda row, start, values: _filled(row, start, values)
)
