"""The slate's notes, warnings and errors, as keys of the catalogue `slate.ftl`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial


@dataclass(frozen=True, slots=True)
class Remark:
    code: str
    args: dict[str, str | int]


def remark(key: str, /, **args: str | int) -> Remark:
    return Remark(f"slate-{key}", args)


class SlateError(ValueError):
    """Something that cannot be written or read."""

    def __init__(self, key: str, /, **args: str | int) -> None:
        self.remark = remark(key, **args)
        super().__init__(f"{key}: {args}")

    def __reduce__(self) -> tuple[Callable[[], "SlateError"], tuple[()]]:
        return partial(type(self), self.remark.code.removeprefix("slate-"), **self.remark.args), ()


class Overtaken(SlateError):
    """A conflict: the slate has changed since the scribe last saw it."""
