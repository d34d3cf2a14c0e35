"""The commands `serve`, `backup` and `copy`. The web stack is imported only when one of them runs."""

from __future__ import annotations

import logging
import signal
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

import typer

from kartentisch.core.problems import Problem
from kartentisch.rooms.faults import log
from kartentisch.server.settings import Settings


def _option(name: str, help: str, **more: Any) -> Any:
    return typer.Option(f"--{name}", envvar=f"KARTENTISCH_{name.upper().replace('-', '_')}", help=help, **more)


Data = Annotated[
    Path | None, _option("data", "Folder of the SQLite store; by default your data folder.", metavar="DIR")
]
Database = Annotated[
    str | None, _option("database", "postgresql://… or sqlite:///FILE, in place of --data.", metavar="URL")
]


def serve(
    context: typer.Context,
    host: Annotated[str, _option("host", "Address to listen on; 0.0.0.0 for the whole network.")] = Settings.host,
    port: Annotated[str, _option("port", "Port; 0 takes a free one.", metavar="PORT")] = str(Settings.port),
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, _option("public-url", "Address that players use.", metavar="URL")] = None,
    share: Annotated[
        bool,
        _option("share", "Get a public HTTPS address through an installed cloudflared; it changes with each start."),
    ] = False,
    browser: Annotated[
        bool, typer.Option(envvar="KARTENTISCH_BROWSER", help="Open the browser, where there is one.")
    ] = True,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "Addresses whose X-Forwarded-For is believed.")
    ] = Settings.trusted_proxies,
    metrics: Annotated[str | None, _option("metrics", "Serve Prometheus metrics there.", metavar="[HOST:]PORT")] = None,
    keep_days: Annotated[
        float, _option("keep-days", "Delete tables and slates that are idle for this many days; 0 keeps them.", min=0)
    ] = Settings.keep_days,
    tables_per_hour: Annotated[
        int, _option("tables-per-hour", "New tables from one address in an hour.", min=1)
    ] = Settings.tables_per_hour,
    onlookers: Annotated[int, _option("onlookers", "Onlookers at one table.", min=0)] = Settings.onlookers,
    moves_per_second: Annotated[
        int, _option("moves-per-second", "Moves from one player in a second.", min=1)
    ] = Settings.moves_per_second,
) -> None:
    """Start the web app."""
    from kartentisch.server import garbage
    from kartentisch.server.backend import Backend
    from kartentisch.server.node import Node, allow_many_sockets, listen
    from kartentisch.server.sharing.tunnel import Tunnel, find_cloudflared
    from kartentisch.server.welcome import welcome

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("kartentisch").setLevel(logging.INFO)
    settings = Settings(
        database=_database_url(context, data, database),
        host=host,
        port=_checked_port(context, port),
        public_url=_checked_url(public_url),
        trusted_proxies=trusted_proxies,
        keep_days=keep_days,
        tables_per_hour=tables_per_hour,
        onlookers=onlookers,
        moves_per_second=moves_per_second,
    )
    if share and settings.public_url:
        raise ValueError(
            Problem(
                "cli-two-addresses", "--share and --public-url each set the address that players use; give only one."
            )
        )
    cloudflared = find_cloudflared() if share else None
    _claim_store(context, settings.database, is_named=settings.database == database)
    allow_many_sockets()
    listener = listen(host, settings.port)
    if metrics:
        _serve_metrics(metrics)
    backend = Backend(replace(settings, port=listener.getsockname()[1]))

    def ready() -> None:
        welcome(backend, browser)
        backend.tasks.spawn(garbage.collect_seldom(lambda: len(node.server_state.connections)))
        backend.bots.warm_up()

    # uvicorn stops cleanly on either signal, and then raises it again.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        if cloudflared:
            typer.echo("Asking Cloudflare for a public address…", err=True)
            backend.tunnel = running.enter_context(Tunnel(cloudflared, listen("127.0.0.1", 0)))
        node = Node(backend, ready)
        node.run([listener])


def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The new file.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Back up the SQLite store, also while the server runs."""
    from kartentisch.server.store import transfer

    transfer.backup(_database_url(context, data, database), file)
    typer.echo(f"Backed up to {file}.")


def copy(
    context: typer.Context,
    target: Annotated[str, typer.Argument(help="An empty database: postgresql://… or sqlite:///FILE.", metavar="URL")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy the store to another database, such as PostgreSQL."""
    from kartentisch.server.store import transfer

    count = transfer.copy(_database_url(context, data, database), target)
    typer.echo(f"Tables and slates copied: {count}.")


def _database_url(context: typer.Context, data: Path | None, database: str | None) -> str:
    from platformdirs import user_data_path

    from kartentisch.server.store.database import sqlite_url

    sources = [getattr(context.get_parameter_source(name), "name", None) for name in ("data", "database")]
    if sources == ["COMMANDLINE", "ENVIRONMENT"]:
        database = None
    folder = data.expanduser() if data else user_data_path("kartentisch", appauthor=False)
    return database or sqlite_url(folder / "kartentisch.sqlite3")


def _claim_store(context: typer.Context, url: str, *, is_named: bool) -> None:
    """A data folder is one server's. Who names a file with --database may mean to share it, and is only warned."""
    from kartentisch.server.store import sqlite_file
    from kartentisch.server.store.database import parse_url

    if path := sqlite_file.path_of(parse_url(url)):
        for objection in context.with_resource(sqlite_file.claimed(path)):
            if not is_named:
                raise ValueError(objection)
            log.warning("%s", objection)


def _checked_port(context: typer.Context, port: str) -> int:
    source = getattr(context.get_parameter_source("port"), "name", None)
    if source == "ENVIRONMENT" and port.startswith(("tcp://", "udp://", "sctp://")):
        log.warning("Ignored KARTENTISCH_PORT=%s, which Kubernetes sets for a service of that name", port)
        return Settings.port
    with suppress(ValueError):
        if 0 <= int(port) <= 65535:
            return int(port)
    name = "KARTENTISCH_PORT" if source == "ENVIRONMENT" else "--port"
    raise ValueError(
        Problem("cli-bad-port", "{name} must be a number from 0 to 65535, not {port!r}.", name=name, port=port)
    )


def _checked_url(url: str | None) -> str | None:
    if not url:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return url.rstrip("/")
    raise ValueError(
        Problem(
            "cli-bad-public-url",
            "--public-url must look like https://example.org or https://example.org/cards, not {url!r}.",
            url=url,
        )
    )


def _serve_metrics(address: str) -> None:
    from prometheus_client import start_http_server

    host, _, port = address.rpartition(":")
    try:
        start_http_server(int(port), host.strip("[]") or "127.0.0.1")
    except (ValueError, OverflowError, OSError):
        raise ValueError(
            Problem(
                "cli-bad-metrics",
                "--metrics needs a free PORT or HOST:PORT on this machine, not {address!r}.",
                address=address,
            )
        ) from None
