"""Append-only logs in SQLite or PostgreSQL. A table is one log, and so is a shared slate."""

from kartentisch.server.store.logs import Row, Store
from kartentisch.server.store.troubles import StoreError, Trouble, Unavailable

__all__ = ["Row", "Store", "StoreError", "Trouble", "Unavailable"]
