"""An error's sentence that can also be said in another language."""

import errno
from typing import Any, Self

from kartentisch.core.errors import IllegalAction


class Problem(str):
    """The English sentence, which is all that a program sees: `raise ValueError(Problem(key, template, name=…))`.

    The terminal words it in other languages from the catalogue's text `key`, which gets the same arguments.
    """

    key: str
    arguments: dict[str, str | int]

    def __new__(cls, key: str, template: str, /, **arguments: object) -> Self:
        problem = super().__new__(cls, template.format(**arguments))
        problem.key = key
        problem.arguments = {name: _kept(name, value) for name, value in arguments.items()}
        return problem

    def __reduce__(self) -> tuple[Any, ...]:
        return str.__new__, (Problem, str(self)), vars(self)


def _kept(name: str, value: object) -> str | int:
    # Only `count` stays a number, to choose a plural: a port or a line would be printed with a thousands separator.
    is_count = name == "count" and isinstance(value, int)
    return value if isinstance(value, str | int) and (is_count or isinstance(value, Problem)) else str(value)


def problem_of(error: BaseException) -> str:
    """`str(error)`, as a `Problem` if the error has one."""
    if isinstance(error, IllegalAction):
        action, reason, _ = error.args
        why = Problem(f"refusal-{error.reason}", "{said}", said=reason.value)
        return Problem("cli-illegal", "{said}", said=error, action=action[:60], why=why)
    return error.args[0] if error.args and isinstance(error.args[0], Problem) else str(error)


def system_problem(error: OSError) -> Problem:
    """The operating system's reason, without the file's name."""
    return Problem("cli-system", "{said}", said=error.strerror or error, code=errno.errorcode.get(error.errno or 0))
