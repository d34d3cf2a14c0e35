"""Zuger as `text.families.FamilyText`."""

from kartentisch.text.zuger.referee import decide
from kartentisch.text.zuger.results import result_lines
from kartentisch.text.zuger.rules import rulebook

__all__ = ["decide", "result_lines", "rulebook"]
