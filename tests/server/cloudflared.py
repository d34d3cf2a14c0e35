"""Stands in for cloudflared: prints lines of its form, and connects to nothing.

Each start takes the next word of the file `plan` beside it, and adds a line about itself to `starts`.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path


def say(level: str, text: str) -> None:
    print(f"2026-01-01T19:00:00Z {level} {text}", file=sys.stderr, flush=True)


def main() -> None:
    folder = Path(sys.argv[0]).parent
    with (folder / "starts").open("a+") as starts:
        starts.seek(0)
        number = len(starts.readlines())
        variables = [name for name in os.environ if name.startswith("TUNNEL_")]
        print(json.dumps({"pid": os.getpid(), "arguments": sys.argv[1:], "variables": variables}), file=starts)
    plan = (folder / "plan").read_text().split()[number]
    # The real one waits half a minute for open sockets.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(
        signal.SIGUSR1, lambda *_: say("ERR", 'Register tunnel error from server side error="Tunnel not found"')
    )
    say("ERR", f"Configuration file {os.devnull} was empty")
    say("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if plan == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    say("INF", f"|  https://evening-{number}.trycloudflare.com     |")
    if plan == "blocked":
        say("ERR", "Failed to dial a quic connection")
    else:
        say("INF", "Registered tunnel connection connIndex=0 protocol=quic")
        say("ERR", "Request failed dest=/api/tables/a-secret-id")
    time.sleep(120)


if __name__ == "__main__":
    main()
