"""Play, score and learn Schwimmen, Pulko, 31er-Jass and Zuger Jass."""

from kartentisch.bots import bot, sample
from kartentisch.core.errors import IllegalAction
from kartentisch.match import Match

__all__ = ["IllegalAction", "Match", "bot", "sample"]
