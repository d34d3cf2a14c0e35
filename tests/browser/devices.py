"""A static site on a plain file server, and a Chromium that keeps its storage from one start to the next."""

import json
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import BrowserType, Page, expect

from kartentisch.server.site import site
from tests.browser.harness import PATIENCE_MS, PHONE, UNPAINTED, find_chromium
from tests.browser.playing import HURRY

PATH = "spiele/karten tisch"
FLAGS = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# Chromium's own remark on a request without an answer.
NO_SIGNAL = "Failed to load resource"

DUMP = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("kartentisch"));
    const all = (name) => done(database.transaction(name).objectStore(name).getAll());
    const dump = { version: database.version, logs: await all("logs"), rows: await all("rows") };
    database.close();
    return dump;
}"""


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, *_: object) -> None:
        self.server.asked.append(self.path)

    def log_message(self, *_: object) -> None:
        pass


class StaticSite:
    """`kartentisch site` under a sub-path. While it is stopped, its port refuses, and nobody else gets it."""

    def __init__(self, root: Path, server: str | None = None) -> None:
        self.folder = root / PATH
        site(self.folder, server)
        self.asked: list[str] = []
        self._root = root
        self._socket = socket.create_server(("127.0.0.1", 0))
        self._address = self._socket.getsockname()
        self.url = f"http://127.0.0.1:{self._address[1]}/{PATH.replace(' ', '%20')}/"
        self._socket.close()

    @contextmanager
    def serving(self) -> Iterator["StaticSite"]:
        self._socket.close()
        with ThreadingHTTPServer(self._address, partial(_Files, directory=self._root)) as files:
            files.asked = self.asked
            threading.Thread(target=files.serve_forever, args=(0.05,), daemon=True).start()
            try:
                yield self
            finally:
                files.shutdown()
        self._socket = socket.socket()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._socket.bind(self._address)


class Device:
    """One browser profile. `faults` has what its pages and workers have logged or thrown."""

    def __init__(self, chromium: BrowserType, profile: Path, url: str, *scripts: str) -> None:
        self.profile, self.url, self.faults = profile, url, []
        self._chromium, self._scripts = chromium, scripts
        self.context = None

    def start(self) -> None:
        self.context = self._chromium.launch_persistent_context(
            self.profile, executable_path=find_chromium(), args=FLAGS, base_url=self.url, **PHONE
        )
        self.context.set_default_timeout(PATIENCE_MS)
        for script in self._scripts:
            self.context.add_init_script(script)
        self.context.on("console", self._note)
        self.context.on("weberror", lambda fault: self.faults.append(fault.error.stack or fault.error.message))

    def _note(self, message: Any) -> None:
        if message.type in ("error", "warning") and NO_SIGNAL not in message.text:
            self.faults.append(message.text)

    def open(self, address: str = "#/") -> Page:
        if self.context is None:
            self.start()
        page = self.context.new_page()
        page.goto(address)
        return page

    def processes(self) -> list[psutil.Process]:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                if f"--user-data-dir={self.profile}" in child.cmdline():
                    return [child, *child.children(recursive=True)]
        return []

    def kill(self) -> None:
        """As a phone does when it needs the memory: nothing is saved on the way out."""
        processes = self.processes()
        assert processes
        with self.context.expect_event("close"):
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.context = None

    def close(self) -> None:
        if self.context:
            self.context.close()
        self.context = None


def hurried(chromium: BrowserType, profile: Path, url: str) -> Device:
    return Device(chromium, profile, url, UNPAINTED, HURRY)


def wait_until_kept(page: Page) -> None:
    expect(page.get_by_role("button", name="Play without a signal")).to_contain_text("Ready.", timeout=4 * PATIENCE_MS)


def practice_settings(game: str, seats: int, level: str = "club", **options: object) -> str:
    """A script that sets what "Play now" remembers: the house rules, and bots that do not pause."""
    rules = {"game": game, "options": options, "minutes": None, "turn_seconds": None, "pace": 0, "practice": True}
    settings = json.dumps({game: {"seats": seats, "level": level, "rules": rules | {"hints": False}}})
    return f"""(localStorage.setItem("kartentisch.practice", {json.dumps(settings)}),
        dispatchEvent(new StorageEvent("storage", {{ key: "kartentisch.practice" }})))"""


def play_now(page: Page, game: str, seats: int, **options: object) -> None:
    page.evaluate(practice_settings(game, seats, **options))
    page.locator(f"[aria-labelledby=home-{game}]").get_by_role("button", name="Play now").tap()
    page.get_by_role("button", name="Deal the cards").tap()
    page.locator(".table-hand [data-card]").first.wait_for()
