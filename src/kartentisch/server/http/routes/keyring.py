"""A copy of a browser's tokens, in cookies. Safari clears a page's storage after a week, but not a server's cookies.

The cookies prove nothing to any other route, and the server keeps nothing. Only a page of this origin can read the
answer or send a PUT, so no other backend can use them.
"""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

# Without a `Path`, a cookie goes to this folder only, under whatever prefix the server has.
router = APIRouter(prefix="/api/browser")

# nginx takes 4,096 bytes of headers in an answer, so a PUT sets one cookie, and 8,192 in a request's header.
_COOKIES, _COOKIE_LENGTH = 3, 2500
# Browsers allow no longer.
_KEPT_SECONDS = 400 * 24 * 3600


class KeyringPart(BaseModel):
    part: Annotated[int, Field(ge=0, lt=_COOKIES)]
    text: Annotated[str, Field(max_length=_COOKIE_LENGTH, pattern=r"^[A-Za-z0-9_.~-]*$")]


@router.get("/keyring")
async def read(request: Request) -> list[str]:
    return [request.cookies.get(name, "") for name in _names(request)]


@router.put("/keyring", status_code=204)
async def write(sent: KeyringPart, request: Request, response: Response) -> None:
    name, seconds = _names(request)[sent.part], _KEPT_SECONDS if sent.text else 0
    secure = request.url.scheme == "https"
    response.set_cookie(name, sent.text, seconds, path=None, secure=secure, httponly=True, samesite="strict")


def _names(request: Request) -> list[str]:
    # The ports of a host share their cookies, and each may have a server of its own.
    return [f"keyring-{request.url.port or 0}-{place}" for place in range(_COOKIES)]
