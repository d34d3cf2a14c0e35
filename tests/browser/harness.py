"""A real server in a process of its own, and checks that any page can be put through."""

import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import httpx
from playwright.sync_api import Page

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
# Chromium resolves this name to loopback, but does not trust it as it trusts localhost.
INSECURE_HOST = "kartentisch.test"
START_SECONDS = 90
PATIENCE_MS = 30_000
COMMAND = Path(sys.executable).with_name("kartentisch")
# The headless shell draws no window round each page, which saves much of the tests' time.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "has_touch": True,
    "is_mobile": True,
    "locale": "en-GB",
    "reduced_motion": "reduce",
}

# Painting in software costs more than all else that a page does. Layout, visibility and taps stay as they are.
UNPAINTED = """(() => {
    const sheet = (window.unpainted = new CSSStyleSheet());
    sheet.replaceSync("@media screen { html { opacity: 0 } .card-picture > use { display: none } }");
    document.adoptedStyleSheets = [sheet];
})()"""
# The cards' drawings are most of a page's elements and never change, so axe reads each sprite only once.
_SPRITES_READ: set[str] = set()


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUMS)), None)


class Server:
    """`kartentisch serve` on a free port of loopback. A restart keeps the port and the data."""

    def __init__(
        self,
        folder: Path,
        *flags: str,
        command: Path = COMMAND,
        environment: dict[str, str] | None = None,
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.insecure_url = f"http://{INSECURE_HOST}:{port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=30)
        self.store = folder / "data/kartentisch.sqlite3"
        self._folder = folder
        self._environment = environment
        self._command = [command, "serve", "--port", str(port), "--data", folder / "data"]
        self._command += [flag.format(insecure_url=self.insecure_url) for flag in flags]

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.http.close()

    def start(self) -> None:
        log = self._folder / "server.log"
        with log.open("a") as output:
            self._process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._environment, stdout=output, stderr=output
            )
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                if self.http.get("/healthz").is_success:
                    return
            except httpx.TransportError:
                pass
            time.sleep(0.1)
        self.kill()
        raise AssertionError(f"The server did not start:\n{log.read_text()}")

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def api(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        """The JSON that `/api/<path>` answers with; a refusal fails the test."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.http.request(method, f"/api/{path}", json=body, headers=headers)
        assert answer.is_success, f"{method} {path}: {answer.status_code} {answer.text}"
        return answer.json() if answer.content else None


def assert_accessible(page: Page) -> None:
    """axe finds nothing on the page as it is now, and nothing sticks out sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text() + ";null")
    findings, sprites = page.evaluate(
        """async (read) => {
            const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations !== Infinity);
            await Promise.allSettled(ending.map((animation) => animation.finished));
            const paint = (disabled) => Object.assign(window.unpainted ?? {}, { disabled });
            const sprites = [...document.querySelectorAll(".card-sprite")];
            const nameOf = (sprite) => `${sprite.querySelector("[id]").id} ${sprite.innerHTML.length}`;
            for (const sprite of sprites.filter((sprite) => read.includes(nameOf(sprite))))
                Object.defineProperty(sprite, "childNodes", { value: [], configurable: true });
            paint(true);
            const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
            paint(false);
            for (const sprite of sprites) delete sprite.childNodes;
            const told = ({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`);
            return [violations.flatMap(told), sprites.map(nameOf)];
        }""",
        list(_SPRITES_READ),
    )
    assert not findings, "\n".join(findings)
    _SPRITES_READ.update(sprites)
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
