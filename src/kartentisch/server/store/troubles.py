"""Classifies database errors, each with advice for whoever runs the server."""

from typing import Literal

import sqlalchemy as sa

from kartentisch.rooms.errors import Refusal, Unavailable

Trouble = Literal["away", "damaged", "disk-full", "locked", "read-only"]

# Prefixes of SQLite's error names, and PostgreSQL's SQLSTATEs.
_SIGNS: dict[Trouble, tuple[str, ...]] = {
    "damaged": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_IOERR_SHORT_READ", "XX001", "XX002"),
    # SQLite reports a quota that is used up as a failed write.
    "disk-full": ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "53100"),
    "locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"),
    "read-only": ("SQLITE_READONLY", "25006"),
}
_CODES: dict[Trouble, str] = {
    "away": "try-again",
    "damaged": "store-damaged",
    "disk-full": "disk-full",
    "locked": "store-locked",
    "read-only": "store-read-only",
}
ADVICE: dict[Trouble, str] = {
    "away": "The database does not answer. Check that it runs and can be reached.",
    "damaged": "The database is damaged. Stop the server, keep a copy of its files, and restore a backup.",
    "disk-full": "The database's disk is full. Make room on it; no restart is needed.",
    "locked": "Another program has locked the database. Close that program; no restart is needed.",
    "read-only": "The database cannot be written. Check the rights of its files, and that its disk is writable.",
}


class StoreError(ValueError):
    """The database cannot be used. The message is a sentence for whoever runs the server."""


class StoreFailure(Unavailable):
    """`advice` is for the host, and `cause` is the database's own name for what happened."""

    def __init__(self, trouble: Trouble, cause: str) -> None:
        super().__init__(Refusal(507 if trouble == "disk-full" else 503, _CODES[trouble]))
        self.trouble: Trouble = trouble
        self.advice, self.cause = ADVICE[trouble], cause

    @classmethod
    def of(cls, error: sa.exc.DBAPIError) -> "StoreFailure":
        # A driver's own message can quote a row, and with it cards.
        cause = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", None)
        cause = cause or type(error.orig).__name__
        return cls(next((trouble for trouble, signs in _SIGNS.items() if cause.startswith(signs)), "away"), cause)
