"""Which sentences tell a showdown. The terminal and the browser only word them."""

import pytest

from tests.rules.prepared import play, thirtyone

LOW, ALSO_LOW, HIGH = "H7 S8 C9", "C7 H8 S9", "DA DK D7"


@pytest.mark.parametrize(
    ("hands", "rules", "verdict", "reasons"),
    [
        ([LOW, HIGH], {}, ["rule-lowest"], []),
        ([LOW, HIGH], {"lives": 1}, ["rule-lowest"], ["swims"]),
        ([LOW, HIGH], {"lives": 1, "swimming": False}, ["rule-lowest"], ["out"]),
        ([LOW, HIGH], {"lives": 2, "knocker_pays_double": True}, ["rule-doubled"], ["doubled", "swims"]),
        ([LOW, ALSO_LOW], {"lives": 1, "ties": "shared"}, ["rule-lowest"], ["tie-shared", "swims", "swims"]),
        ([LOW, ALSO_LOW], {"lives": 1, "ties": "shared", "swimming": False}, ["rule-lowest", "spared"], ["tie-shared"]),
        ([LOW, HIGH], {"scoring": "strokes"}, ["rule-best"], []),
    ],
)
def test_a_showdown_names_every_rule_that_had_a_say(hands, rules, verdict, reasons):
    result = play(thirtyone("schwimmen", hands, **rules), "knock, push").view(0).last_result
    assert [finding.kind for finding in result.verdict] == verdict
    assert [finding.kind for finding in result.reasons] == reasons
