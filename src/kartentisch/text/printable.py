"""Sanitizes untrusted text for a terminal."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Names and records come from other people: their control characters must not reach a terminal."""
    return _CONTROLS.sub("\ufffd", text)
