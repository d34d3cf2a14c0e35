"""A copy of a browser's tokens, in cookies. Safari clears a page's storage after a week, but not a server's cookies.

The cookies prove nothing to any other route, and the server keeps nothing. Only a page of this origin can read the
answer or send a PUT, so no other site can use them.
"""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

# Without a `Path`, a cookie goes to this folder only, under whatever prefix the server has.
router = APIRouter(prefix="/api/browser")

# A cookie holds 4,096 bytes, and nginx takes 8,192 in one header.
_COOKIES, _COOKIE_LENGTH = 2, 3700
# Browsers allow no longer.
_KEPT_SECONDS = 400 * 24 * 3600


class Keyring(BaseModel):
    text: Annotated[str, Field(max_length=_COOKIES * _COOKIE_LENGTH, pattern=r"^[A-Za-z0-9_.~-]*$")]


@router.get("/keyring")
async def read(request: Request) -> dict[str, str]:
    return {"text": "".join(request.cookies.get(name, "") for name in _names(request))}


@router.put("/keyring", status_code=204)
async def write(keyring: Keyring, request: Request, response: Response) -> None:
    secure = request.url.scheme == "https"
    for place, name in enumerate(_names(request)):
        part = keyring.text[place * _COOKIE_LENGTH : (place + 1) * _COOKIE_LENGTH]
        seconds = _KEPT_SECONDS if part else 0
        response.set_cookie(name, part, seconds, path=None, secure=secure, httponly=True, samesite="strict")


def _names(request: Request) -> list[str]:
    # The ports of a host share their cookies, and each may have a server of its own.
    return [f"keyring-{request.url.port or 0}-{place}" for place in range(_COOKIES)]
