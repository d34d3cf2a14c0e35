"""Logs a fault without its message, which might quote a card or a token."""

import logging
import traceback

log = logging.getLogger("kartentisch.server")


def log_fault(what: str, error: BaseException) -> None:
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.error("%s: %s\n%s", what, type(error).__name__, frames)
