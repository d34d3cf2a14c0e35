"""A layer chooses a family in one place, by a table. Only the family's own modules may ask which one they have."""

import ast
import re
from pathlib import Path

import pytest

import kartentisch
from kartentisch.games import RULES

SOURCE = Path(kartentisch.__file__).parent

# A family's name as text, its classes, and its modules.
NAMES_A_FAMILY = re.compile(r"'(thirtyone|zuger)'|\b(ThirtyOne|Zuger|Showdown)\w*|(?<![\w.'-])(thirtyone|zuger)\.")


def family_tests(source: str) -> list[int]:
    """The lines of comparisons, `isinstance` calls and `case` patterns that name a family."""
    found = []
    for node in ast.walk(ast.parse(source)):
        is_type_test = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("isinstance", "issubclass")
        is_test = is_type_test or isinstance(node, ast.Compare | ast.MatchValue | ast.MatchClass)
        if is_test and NAMES_A_FAMILY.search(ast.unparse(node)):
            found.append(node.lineno)
    return found


def test_no_shared_module_asks_which_family_it_has():
    found = []
    for path in sorted(SOURCE.rglob("*.py")):
        name = path.relative_to(SOURCE)
        if {"games", *RULES}.isdisjoint(name.with_suffix("").parts):
            found += [f"{name}:{line}" for line in family_tests(path.read_text("utf-8"))]
    assert not found, f"ask the layer's interface instead: {', '.join(found)}"


@pytest.mark.parametrize(
    "source",
    [
        'view.family != "zuger"',
        'family in ("thirtyone",)',
        "isinstance(result, Showdown)",
        "isinstance(options, ZugerOptions | None)",
        "type(view) is ThirtyOneView",
        "rules is zuger.rules",
        'match family:\n case "zuger": pass',
        "match deal:\n case ZugerDeal(): pass",
    ],
)
def test_each_way_to_ask_is_found(source):
    assert family_tests(source)
