"""Append-only logs in SQLite or PostgreSQL. A table is one log, and so is a shared slate."""

from kartentisch.server.store.logs import SqlStore
from kartentisch.server.store.troubles import StoreError

__all__ = ["SqlStore", "StoreError"]
