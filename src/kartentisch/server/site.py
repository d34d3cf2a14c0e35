"""`kartentisch site`: the web bundle as a static site, on which everything runs on the player's device."""

import hashlib
import html
import shutil
from pathlib import Path
from typing import Annotated, Final
from urllib.parse import urlsplit

import typer

from kartentisch.core.problems import Problem
from kartentisch.server.bundle import BUNDLE, NOT_BUILT, page_at

_MARK: Final = '<meta name="kartentisch-site"'
_CHARSET: Final = '<meta charset="utf-8" />'
_POLICY: Final = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'"


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")],
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="A Kartentisch server, for playing with friends.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where the site will be, for the picture in link previews.")
    ] = None,
) -> None:
    """Write the app as static files, which need no server."""
    server, public_url = _checked_url(server, "--server"), _checked_url(public_url, "--public-url")
    if not (BUNDLE / "index.html").exists():
        raise ValueError(NOT_BUILT)
    _make_room(folder)
    # Files only: an installed package may be read-only, and the site should not be.
    for source in sorted(path for path in BUNDLE.rglob("*") if path.is_file()):
        target = folder / source.relative_to(BUNDLE)
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.name not in ("index.html", "offline.js"):
            shutil.copyfile(source, target)
    added = f"""
    <meta http-equiv="Content-Security-Policy" content="{_POLICY}" />
    {_MARK} content="{html.escape(server or "")}" />"""
    page = page_at(public_url or "").replace(_CHARSET, _CHARSET + added).encode()
    (folder / "index.html").write_bytes(page)
    # Devices fetch the page anew only when this script has changed.
    settings = f'self.SITE = "{hashlib.sha256(page).hexdigest()[:16]}";\n'
    (folder / "offline.js").write_bytes(settings.encode() + (BUNDLE / "offline.js").read_bytes())
    typer.echo(f"The site is in {folder}. Put it on any static host; phones keep it only from an https address.")


def _checked_url(url: str | None, flag: str) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        is_plain = parts.hostname and parts.port != 0 and not (parts.query or parts.fragment or parts.username)
    except ValueError:
        is_plain = False
    if not is_plain or parts.scheme not in ("http", "https") or any(each in url for each in ' <>"\\^|'):
        raise ValueError(
            Problem(
                "cli-bad-url",
                "{name} must be an address such as https://cards.example.org, not {url!r}",
                name=flag,
                url=url,
            )
        )
    return url.rstrip("/?#") + "/"


def _make_room(folder: Path) -> None:
    """Takes an earlier site's assets away, and overwrites nothing of anybody else's."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(Problem("cli-no-folder", "{folder} is a file, not a folder", folder=folder))
    page = folder / "index.html"
    if page.is_file() and _MARK.encode() in page.read_bytes():
        shutil.rmtree(folder / "assets", ignore_errors=True)
    elif taken := sorted(each.name for each in BUNDLE.iterdir() if (folder / each.name).exists()):
        raise ValueError(
            Problem(
                "cli-folder-taken",
                "{folder} holds {file}, and is no site of Kartentisch; choose a new or empty folder",
                folder=folder,
                file=taken[0],
            )
        )
