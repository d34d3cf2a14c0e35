"""What the terminal tells the host: where the server runs, and how friends get there."""

import os
import sys
import threading
import webbrowser
from contextlib import suppress

import segno
import typer

from kartentisch.server.backend import Backend
from kartentisch.server.sharing import addresses
from kartentisch.server.sharing.addresses import http_url


def welcome(backend: Backend, browser: bool) -> None:
    settings, network = backend.settings, backend.home_network
    own = http_url("127.0.0.1" if network.always_open else settings.host, settings.port)
    typer.echo(f"Kartentisch is running at {own} (Ctrl+C stops it).")
    network.on_change = lambda: _show_home_network(backend, "The home network is closed again.")
    if backend.tunnel:
        backend.tunnel.on_change = lambda: _show_tunnel(backend)
        _show_tunnel(backend)
    elif settings.public_url:
        _show(settings.public_url)
    elif network.always_open:
        _show_home_network(backend, "This computer is in no network yet.")
    else:
        _show_home_network(backend, 'To play with phones in your home network, tap "With friends" there.')
    # Without a desktop, `webbrowser` would start a text browser in this very terminal.
    has_desktop = sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    if browser and has_desktop and not settings.public_url:
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()


def _show_home_network(backend: Backend, if_closed: str) -> None:
    network, port = backend.home_network, backend.settings.port
    address = network.address()
    if address is None:
        typer.echo(if_closed)
        return
    _show(http_url(address, port))
    if network.has_switch and (others := [each for each in addresses.network_addresses() if each.ip != address]):
        typer.echo("If phones cannot reach that, choose another address under the invitation, or with --host:")
        for other in others:
            typer.echo(f"  {other.ip} ({other.adapter})")


def _show_tunnel(backend: Backend) -> None:
    if backend.tunnel and (url := backend.tunnel.url):
        _show(url)
        typer.echo(
            "This address is public: anybody who has it can open tables here, and all play passes through Cloudflare."
        )
        typer.echo("It changes with each start, and ends when Kartentisch stops.")


def _show(url: str) -> None:
    typer.echo(f"Friends join at {url}")
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True, border=2)
    sys.stdout.flush()
