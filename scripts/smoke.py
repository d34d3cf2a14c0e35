"""Installs Kartentisch, serves it, and plays a match of each family against `master`, with a hint.

It needs only Python, on any system:

    python scripts/smoke.py                               installs this checkout into a new environment
    python scripts/smoke.py --command uv run kartentisch  starts the server with that command
    python scripts/smoke.py --url http://localhost        plays on a server that is running
"""

import argparse
import json
import re
import socket
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
MATCHES = {"schwimmen": {"lives": 3}, "zuger": {"target": 30}}
PATIENCE_SECONDS = 600
fetch = build_opener(ProxyHandler({})).open


def install(folder: Path) -> list[str]:
    venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    scripts = folder / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [scripts / "python", "-m", "pip", "install", "--quiet", "--only-binary", ":all:"]
    # An address, since pip would read a folder's last bracket as extras.
    subprocess.run([*pip, "--constraint", "constraints.txt", ROOT.as_uri()], cwd=ROOT, check=True)
    return [str(scripts / "kartentisch")]


@contextmanager
def serving(command: list[str], folder: Path) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", folder / "server.log"
    flags = ["serve", "--no-browser", "--port", str(port), "--data", str(folder / "data")]
    with log.open("wb") as output:
        server = subprocess.Popen([*command, *flags], cwd=ROOT, stdout=output, stderr=output)
    try:
        wait_for(lambda: server.poll() is not None or is_up(url))
        require(server.poll() is None, "The server did not start.")
        yield url
    finally:
        server.terminate()
        server.wait(60)
        print(written := log.read_bytes().decode("ascii", "backslashreplace"))
    require(not re.search("ERROR|Traceback", written), "The server logged a fault.")


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(complaint)


def wait_for(attempt: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := attempt()):
        require(time.monotonic() < deadline, "The server took too long.")
        time.sleep(0.05)
    return result


def is_up(url: str) -> bool:
    try:
        return fetch(f"{url}/healthz", timeout=60).status == 200
    except (URLError, ConnectionError):
        return False


def check_page(url: str) -> None:
    scripts = re.findall(r"assets/[\w.-]+\.js", fetch(f"{url}/", timeout=60).read().decode())
    kinds = {fetch(f"{url}/{script}", timeout=60).headers.get_content_type() for script in scripts}
    require(kinds == {"text/javascript"}, f"The page's scripts come as {kinds}.")


def play(url: str, game: str) -> None:
    headers = {"Content-Type": "application/json"}

    def call(path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        try:
            return json.load(fetch(Request(f"{url}/api/{path}", data, headers), timeout=60))
        except HTTPError as error:
            answer = error.read().decode()
            require("coach-waking" in answer, f"{path}: {error.code} {answer}")
            return None

    def own_turn() -> Any:
        state = call(table)
        return state if state["legal"] or state["winners"] else None

    setup = {"game": game, "seats": ["human", "master"], "options": MATCHES[game], "pace": 0, "hints": True}
    table = f"tables/{call('tables', setup)['id']}"
    headers["Authorization"] = f"Bearer {call(f'{table}/players', {'name': 'Käthi'})['token']}"
    call(f"{table}/start", {})
    # Hints come once the kernels are ready, and from then on `club` no longer stands in for `master`.
    state, started = wait_for(own_turn), time.monotonic()
    while state["legal"]:
        move = wait_for(lambda: call(f"{table}/hints", {}))["hints"][0]["action"]
        if started:
            print(f"{game}: the first hint, {move!r}, came after {time.monotonic() - started:.1f} s", flush=True)
            started = 0
        call(f"{table}/moves", {"id": str(state["step"]), "step": state["step"], "action": move})
        state = wait_for(own_turn)
    require(not started, "The match was over before a hint.")
    print(f"{game}: ended {state['scores']} after {state['step']} moves", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--url")
    parser.add_argument("--command", nargs=argparse.REMAINDER)
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(" (1) [neu]", ignore_cleanup_errors=True)))
        url = asked.url or stack.enter_context(serving(asked.command or install(folder / "venv"), folder))
        wait_for(lambda: is_up(url))
        check_page(url)
        for game in MATCHES:
            play(url, game)


if __name__ == "__main__":
    main()
