"""A slate's or an event's error, as a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from kartentisch.rooms.errors import Refusal
from kartentisch.slate.events.remarks import Outdated
from kartentisch.slate.remarks import Overtaken, SlateError
from kartentisch.text.catalogue import Catalogue


def refusal(status: int, error: SlateError) -> Refusal:
    code, args = error.remark.code, error.remark.args
    return Refusal(status, code, Catalogue("en", "slate", "events")(code, **args), **args)


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except SlateError as error:
        raise refusal(409 if isinstance(error, Overtaken | Outdated) else 422, error) from None
