"""Chromium and a real server. A test fails if a page logs an error, meets a 500 or asks another host for anything."""

import re
from collections.abc import Callable, Iterator
from typing import Any
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, Request, Response, expect, sync_playwright

from tests.browser.harness import AXE, INSECURE_HOST, PATIENCE_MS, PHONE, ROOT, UNPAINTED, Server, find_chromium
from tests.browser.playing import TAP_GUARDS, cutting_short

# Chromium's own remarks on a refusal, a lost line or plain HTTP, all of which the app has to live with.
NETWORK_REMARK = re.compile(r"Failed to load resource|WebSocket connection to|Cross-Origin-Opener-Policy header")

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running, which must not outlast the browser tests.
@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    chromium = find_chromium()
    if chromium is None:
        pytest.skip("Chromium is not on PATH")
    if not AXE.exists() or not (ROOT / "src/kartentisch/server/static/index.html").exists():
        pytest.skip("the web app is not built: run `npm ci` and `npm run build` in web/")
    flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-audio-output"]
    # No page lives long enough to repay the optimising compilers.
    flags.append("--js-flags=--no-opt --no-maglev --min-semi-space-size=16")
    flags.append(f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=flags)


@pytest.fixture(scope="session")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("server"), "--public-url", "{insecure_url}") as running:
        yield running


@pytest.fixture
def new_phone(browser: Browser, server: Server) -> Iterator[Callable[..., Page]]:
    """Makes a phone with empty storage, on which `goto("#/…")` opens the server.

    It is `painted` only if asked, as for a screenshot, and its `tap_guards` last their real time only if asked.
    Other keywords go to `new_context`.
    """
    contexts = []
    faults: list[str] = []

    def check_message(message: ConsoleMessage) -> None:
        if message.type == "error" and not NETWORK_REMARK.search(message.text):
            faults.append(message.text)

    def check_request(request: Request) -> None:
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", INSECURE_HOST):
            faults.append(f"asked another host: {request.url}")

    def check_response(response: Response) -> None:
        if response.status == 500 or (response.status == 404 and "/assets/" in response.url):
            faults.append(f"{response.status} for {response.url}")

    def make(*, painted: bool = False, tap_guards: bool = False, **options: Any) -> Page:
        context = browser.new_context(**{**PHONE, "base_url": server.url, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not painted:
            context.add_init_script(UNPAINTED)
        if not tap_guards:
            context.add_init_script(cutting_short(TAP_GUARDS))
        context.on("console", check_message)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error.message))
        context.on("request", check_request)
        context.on("response", check_response)
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults, "\n".join(dict.fromkeys(faults))


@pytest.fixture
def phone(new_phone: Callable[..., Page]) -> Page:
    return new_phone()
