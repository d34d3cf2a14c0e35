"""Typer's complaints about a command line, which it has only in English."""

from typing import Any

import typer

from kartentisch.core.problems import Problem


def usage_problem(error: typer.TyperException, command: str) -> Problem:
    said = error.format_message().rstrip(".")
    cause = _bad_value(error, said) if isinstance(error, typer.BadParameter) else _bad_line(error, said)
    return Problem("cli-usage", "{cause} (see kartentisch {command} --help)", cause=cause, command=command)


# Typer exports only one of its exceptions' classes, so the others are told apart by their fields and words.
def _bad_line(error: typer.TyperException, said: str) -> Problem:
    name = getattr(error, "option_name", None)
    if similar := getattr(error, "possibilities", None):
        return Problem("cli-flag-misspelt", "{said}", said=said, name=name, similar=", ".join(sorted(similar)))
    if hasattr(error, "possibilities"):
        return Problem("cli-no-flag", "{said}", said=said, name=name)
    if name and "requires" in said:
        return Problem("cli-flag-needs-value", "{said}", said=said, name=name)
    if name:
        return Problem("cli-flag-takes-none", "{said}", said=said, name=name)
    if "extra argument" in said:
        return Problem("cli-extra", "{said}", said=said, extra=said.partition(" (")[2].removesuffix(")"))
    return Problem("cli-bad-line", "{said}", said=said)


def _bad_value(error: typer.BadParameter, said: str) -> Problem:
    name = error.param.get_error_hint().partition(" (")[0].replace("'", "") if error.param else ""
    if hasattr(error, "param_type"):
        return Problem("cli-missing", "{said}", said=said, name=name)
    if said.endswith("is not readable"):
        return Problem("cli-unreadable", "{said}", said=said, name=name)
    # Values are checked by pydantic, whose findings have a type and the limit that was broken.
    finding: dict[str, Any] = next(iter(getattr(error.__cause__, "errors", list)()), {})
    choices = getattr(getattr(error.param, "type_descriptor", None), "choices", None) or ()
    return Problem(
        "cli-bad-value",
        "{said}",
        said=said,
        name=name,
        value=finding.get("input", ""),
        fault="choice" if choices else finding.get("type"),
        least=str(finding.get("ctx", {}).get("ge")).removesuffix(".0"),
        choices=", ".join(map(str, choices)),
    )
