"""Reading a user's sheet or list, and telling what its reader has to say."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets.limits import MOST_BYTES
from kartentisch.text.printable import printable
from kartentisch.text.words import Words


def read_file(file: Path) -> bytes:
    """`-` is the standard input. One byte too many is enough for the reader to refuse it."""
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        return source.read(MOST_BYTES + 1)


@contextmanager
def worded_errors(words: Words, prefix: str = "") -> Iterator[None]:
    try:
        yield
    except SlateError as error:
        raise ValueError(prefix + words(error.remark.code, **error.remark.args)) from None


def tell(words: Words, notes: Iterable[Remark], prefix: str = "") -> None:
    for note in notes:
        typer.echo(printable(prefix + words(note.code, **note.args)), err=True)
