"""The 31 games as `text.families.FamilyText`."""

from kartentisch.text.thirtyone.referee import decide
from kartentisch.text.thirtyone.results import result_lines
from kartentisch.text.thirtyone.rules import rulebook

__all__ = ["decide", "result_lines", "rulebook"]
