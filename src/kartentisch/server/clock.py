"""The server's time, in seconds since 1970. It follows the system's clock forwards, but never back."""

import time

_ahead_of_monotonic = float("-inf")


def now() -> float:
    global _ahead_of_monotonic
    running = time.monotonic()
    _ahead_of_monotonic = max(_ahead_of_monotonic, time.time() - running)
    return running + _ahead_of_monotonic
