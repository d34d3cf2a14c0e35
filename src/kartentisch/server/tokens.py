"""Secrets that stand for a seat, and the ids and codes that name a table."""

import hashlib
import secrets

CODE_DIGITS = 8


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """What is stored in a secret's place. 192 random bits need no salt and no slow hash."""
    return hashlib.blake2b(secret.encode(errors="replace"), digest_size=16).hexdigest()


def new_id() -> str:
    """Letters and digits only: messengers cut a link short at a final `-` or `_`."""
    return "".join(secrets.choice("abcdefghijkmnpqrstuvwxyz23456789") for _ in range(16))


def new_code() -> str:
    """Digits survive a bad line in any language, where B, D, P and T do not."""
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
