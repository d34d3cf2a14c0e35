"""Strings deals into a match, and keeps and replays its record."""

from kartentisch.match.match import Match

__all__ = ["Match"]
