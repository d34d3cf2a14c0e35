"""Append-only logs in SQLite or PostgreSQL. A table is one log, and so is a shared slate."""

from .logs import Row, Store
from .troubles import StoreError, Trouble, Unavailable

__all__ = ["Row", "Store", "StoreError", "Trouble", "Unavailable"]
