"""An evening of people who each play against three masters. Half ask for a hint at every turn, and three review."""

import asyncio
import random
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle
from pathlib import Path

from pydantic_core import from_json, to_json

import kartentisch
from bench import servers
from bench.load_players import GAMES, Http, choose, open_socket
from bench.servers import median_and_99th

PACE_SECONDS = 1
PERSON_SECONDS = 2
REVIEWERS = 3


@dataclass
class Findings:
    hints: list[float] = field(default_factory=list)
    reviews: list[float] = field(default_factory=list)
    lateness: list[float] = field(default_factory=list)
    refusals: Counter[str] = field(default_factory=Counter)

    async def time(self, waits: list[float], http: Http, path: str, body: object, token: str | None = None) -> None:
        began = time.perf_counter()
        status, text = await http.ask("POST", path, body, token)
        if status == 200:
            waits.append(time.perf_counter() - began)
        else:
            self.refusals[from_json(text)["code"]] += 1
            await asyncio.sleep(1)


async def play(port: int, number: int, findings: Findings) -> None:
    rng = random.Random(number)
    await asyncio.sleep(rng.uniform(0, 5))
    http = await Http.open(port, number)
    game, options = GAMES[number % len(GAMES)]
    new = {"game": game, "seats": ["human", *["master"] * 3], "options": options, "hints": True, "pace": PACE_SECONDS}
    path = f"/api/tables/{(await http.send('POST', '/api/tables', new))['id']}"
    token = (await http.send("POST", f"{path}/players", {"name": "A"}))["token"]
    state = await http.send("POST", f"{path}/start", token=token)
    async with await open_socket(port, f"{path}/socket") as socket:
        await socket.send(to_json({"type": "hello", "token": token, "brief": True}), text=True)
        state, seen_at = from_json(await socket.recv()), None
        while True:
            by_bot = not state["legal"]
            if state["legal"]:
                if number % 4 < 2 and len(state["legal"]) > 1:
                    await findings.time(findings.hints, http, f"{path}/hints", {}, token)
                await asyncio.sleep(PERSON_SECONDS)
                move = {"id": str(state["step"]), "step": state["step"], "action": choose(state["legal"], rng)}
                await socket.send(to_json({"type": "move", **move}), text=True)
            step = state["step"]
            while (state := from_json(await socket.recv()))["type"] != "state" or state["step"] == step:
                pass
            if by_bot and seen_at:
                findings.lateness.append(max(time.perf_counter() - seen_at - PACE_SECONDS, 0))
            seen_at = time.perf_counter()
            # The server closes a line that has been quiet for half a minute.
            if state["legal"]:
                http.close()
                http = await Http.open(port, number)


async def review(port: int, number: int, findings: Findings) -> None:
    match = kartentisch.Match(GAMES[number % len(GAMES)][0], 4, seed=number)
    bot = kartentisch.bot("beginner", seed=number)
    while match.turn is not None:
        match.play(bot.choose(match.view(match.turn)))
    with tempfile.TemporaryDirectory() as folder:
        match.save(Path(folder, "match"))
        record = Path(folder, "match").read_text()
    http = await Http.open(port, 60_000 + number)
    for deal in cycle((await http.send("POST", "/api/review", {"record": record}))["deals"]):
        asked = {"record": record, "deal": deal, "seat": 0}
        await findings.time(findings.reviews, http, "/api/review/judgements", asked)


async def evening_with_bots(count: int, seconds: float) -> bool:
    findings = Findings()
    async with servers.kartentisch() as server:
        people = [asyncio.create_task(play(server.port, number, findings)) for number in range(count)]
        people += [asyncio.create_task(review(server.port, number, findings)) for number in range(REVIEWERS)]
        cpu = server.cpu_seconds
        failed, _ = await asyncio.wait(people, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        cores, megabytes = (server.cpu_seconds - cpu) / seconds, server.megabytes
        for person in people:
            person.cancel()
        await asyncio.wait(people)
        for person in failed:
            person.result()
    hints, lateness = median_and_99th(findings.hints), median_and_99th(findings.lateness)
    print(f"{count} tables of a person and three masters, half with a hint at every turn, and {REVIEWERS} reviews")
    for name, waits in {
        "hints": findings.hints,
        "bots' moves, late by": findings.lateness,
        "reviewed deals": findings.reviews,
    }.items():
        print("  {} {}: median {:.0f} ms, 99th percentile {:.0f} ms".format(len(waits), name, *median_and_99th(waits)))
    print(f"  refused: {dict(findings.refusals) or 'nothing'}; with workers {megabytes:.0f} MB and {cores:.2f} cores")
    print("  (targets: the median hint under 500 ms, and 99 of 100 bots less than 500 ms late)")
    return hints[0] < 500 and lateness[1] < 500 and not findings.refusals
