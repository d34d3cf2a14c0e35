"""Secrets that stand for a seat, and the ids and codes that name a table."""

import hashlib
import secrets
from typing import Annotated

from pydantic import Field

CODE_DIGITS = 8
# Letters and digits only: messengers cut a link short at a final `-` or `_`.
_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"

Secret = Annotated[str, Field(min_length=16, max_length=64, pattern="^[A-Za-z0-9_-]+$")]
"""A token or key that the caller has made up. Sent again, it shows that a request is a repeat."""


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """What is stored in a secret's place. 192 random bits need no salt and no slow hash."""
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()


def device_for(token: str | None) -> str | None:
    """How rooms know the holder of this token. An onlooker has neither."""
    return None if token is None else digest(token)


def new_id() -> str:
    return id_from(new_secret())


def id_from(secret: str) -> str:
    """The same for the same secret, which it does not give away."""
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in bytes.fromhex(digest(f"id {secret}")))


def new_code() -> str:
    """Digits survive a bad line in any language, where B, D, P and T do not."""
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
