"""The limit on a bot's thinking time."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

_AGAIN_SECONDS: Final = 0.1  # for a bot that catches everything


class TooSlow(BaseException):
    """Not an `Exception`, so that a bot's own `except Exception` lets it through."""


@contextmanager
def at_most(seconds: float | None) -> Iterator[None]:
    """Raises `TooSlow` when the time is up. Where no timer can interrupt, it does so once the work is done."""
    if seconds is None:
        yield
        return
    began = time.monotonic()
    with _alarm(seconds):
        yield
    if time.monotonic() - began > seconds:
        raise TooSlow


@contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    # Windows has no such timer, and a Dask worker plays outside its main thread.
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGALRM, _interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN_SECONDS)
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


def _interrupt(*_: object) -> NoReturn:
    raise TooSlow
