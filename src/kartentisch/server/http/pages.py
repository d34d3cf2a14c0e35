"""Serves the web bundle, compressed."""

from pathlib import Path

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from kartentisch.server.bundle import BUNDLE, NOT_BUILT, page_at

_COMPRESSED_ALREADY = (".bin", ".png")
# Python's own guess asks the Windows registry, where any program may have called scripts plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class _Bundle(StaticFiles):
    def __init__(self, public_url: str | None) -> None:
        super().__init__(directory=BUNDLE, html=True, check_dir=False)
        self._public_url = public_url

    async def check_config(self) -> None:
        """The folder is missing until the bundle is built, and for a moment during each build."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path == "." and not (BUNDLE / "index.html").exists():
            return PlainTextResponse(NOT_BUILT, 503)
        response = await super().get_response(path, scope)
        if path == "." and response.status_code == 200:
            address = self._public_url or f"{scope['scheme']}://{Headers(scope=scope).get('host', '')}"
            response = Response(page_at(f"{address}/", BUNDLE), headers={"etag": response.headers["etag"]})
        # Also with a 304, which mends what a browser has kept under a wrong type.
        response.headers["content-type"] = _TYPES.get(Path(path).suffix or ".html", "application/octet-stream")
        # An asset's name changes with its content.
        is_asset = Path(path).parts[:1] == ("assets",)
        response.headers["cache-control"] = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        return response


def pages(not_found: ASGIApp, public_url: str | None) -> ASGIApp:
    """Answers whatever no route does."""
    files = _Bundle(public_url)
    compressed = GZipMiddleware(files, compresslevel=6)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        bundle = files if scope.get("path", "").endswith(_COMPRESSED_ALREADY) else compressed
        is_page = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        await (bundle if is_page else not_found)(scope, receive, send)

    return app
