"""Append-only logs in SQLite or PostgreSQL. A table is one log, and so is a shared slate."""

from .database import StoreError, Unavailable
from .logs import Row, Store

__all__ = ["Row", "Store", "StoreError", "Unavailable"]
