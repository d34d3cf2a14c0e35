"""An event's notes and errors, as keys of the catalogue `events.ftl`."""

from collections.abc import Callable
from functools import partial

from kartentisch.slate.remarks import Remark, SlateError

_PREFIX = "events-"


def remark(key: str, /, **args: str | int) -> Remark:
    return Remark(_PREFIX + key, args)


class EventError(SlateError):
    """Something that an event cannot do, or a list of names that cannot be read."""

    def __init__(self, key: str, /, **args: str | int) -> None:
        super().__init__(key, **args)
        self.remark = remark(key, **args)

    def __reduce__(self) -> tuple[Callable[[], SlateError], tuple[()]]:
        return partial(type(self), self.remark.code.removeprefix(_PREFIX), **self.remark.args), ()


class Outdated(EventError):
    """A conflict: the event has changed since the organiser last saw it."""
