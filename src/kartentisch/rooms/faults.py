"""Logs a fault without its message, which might quote a card or a token."""

import logging
import traceback

log = logging.getLogger("kartentisch")


def describe(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    return f"{type(error).__name__}\n{frames}"


def log_fault(what: str, error: BaseException) -> None:
    log.error("%s: %s", what, describe(error))
