"""The decorators that compile kernels with Numba, and the types of their arguments."""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from kartentisch.bots.kernels.caching import cached

F = TypeVar("F", bound=Callable[..., Any])
Record = Any  # one element of a structured array, which Numba passes as a pointer
Array = np.ndarray[Any, Any]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_njit: Any = numba.njit  # its stubs lack some of the options
# Kernels allocate nothing, so they can do without reference counting (`_nrt`), which would slow every call.
_OPTIONS: Final = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """Compiles a function that Python calls, and caches it on disk."""
    return cast(F, cached(_njit(**_OPTIONS)(function)))


def helper(function: F) -> F:
    """Compiles a function that only kernels may call."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """Compiles a function into each kernel that calls it."""
    return cast(F, _njit(forceinline=True, **_OPTIONS)(function))
