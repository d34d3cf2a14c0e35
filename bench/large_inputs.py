"""What the largest sheets, slates and deals cost a server, beside small ones. Run: python -m bench.large_inputs"""

import asyncio
import io
import random
import statistics
import time
import zipfile
from collections.abc import Iterable, Sequence

import uvloop
from pydantic_core import from_json, to_json

from bench import servers
from bench.load_players import Http, open_socket
from bench.servers import Server
from kartentisch.rooms.limits import MAX_TURNS_IN_A_DEAL

NAMES = ["Anna", "Beat", "Carla"]
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def deals(count: int) -> list[list[int]]:
    rng = random.Random(count)
    return [[first := rng.randrange(3, 8), second := rng.randrange(3, 6), 15 - first - second] for _ in range(count)]


def csv(rows: Iterable[Sequence[object]]) -> bytes:
    return "\n".join(";".join(map(str, row)) for row in rows).encode()


def workbook(*sheets: Iterable[Sequence[object]]) -> bytes:
    def cell(value: object) -> str:
        return f'<c t="str"><v>{value}</v></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    def link(number: int, kind: str, target: str) -> str:
        return f'<Relationship Id="r{number}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'

    file, listed, links = io.BytesIO(), "", ""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, rows in enumerate(sheets, 1):
            listed += f'<sheet name="Sheet{number}" sheetId="{number}" r:id="r{number}"/>'
            links += link(number, "worksheet", f"worksheets/{number}.xml")
            data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
            archive.writestr(f"xl/worksheets/{number}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>')
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{links}</Relationships>")
        book = link(1, "officeDocument", "xl/workbook.xml")
        archive.writestr("_rels/.rels", f"<Relationships>{book}</Relationships>")
    return file.getvalue()


def with_unused_sheet() -> bytes:
    rng = random.Random(0)
    return workbook([NAMES, *deals(20)], [[rng.randrange(10**4) for _ in range(20)] for _ in range(14_000)])


async def sheets(server: Server) -> bool:
    wide = [f"Player {number}" for number in range(100)]
    files = {
        "20 deals, as the worker's first job": csv([NAMES, *deals(20)]),
        "20 deals": csv([NAMES, *deals(20)]),
        "1,000 deals": csv([NAMES, *deals(1000)]),
        "5,000 deals of 100 players": csv([wide, *[[7] * 100] * 5000]),
        "1,000 deals of 100 players": csv([wide, *(row * 33 + [7] for row in deals(1000))]),
        "19,000 deals": csv([NAMES, *deals(19_000)]),
        "a workbook of 20 deals, with a large second sheet": with_unused_sheet(),
        "a workbook that unpacks to 15 MB": workbook([wide, *[[7] * 100] * 10_000]),
    }
    http, longest = await Http.open(server.port), 0.0
    print("A sheet is read or refused (target: within 2 s)")
    for name, data in files.items():
        began = time.perf_counter()
        status, text = await http.ask("POST", "/api/sheets", data)
        longest = max(longest, took := time.perf_counter() - began)
        print(
            f"  {name}, {len(data) / 1000:.0f} kB: {took:.2f} s, {'read' if status == 200 else from_json(text)['code']}"
        )
    return longest < 2


async def undo_beside_abandoned_uploads(server: Server) -> None:
    http, data = await Http.open(server.port), with_unused_sheet()
    table = await http.send(
        "POST",
        "/api/tables",
        {
            "game": "schwimmen",
            "seats": ["club", "human"],
            "practice": True,
            "pace": 0,
            "options": {"thirty_one": "plain", "fire": "best"},
        },
    )
    path = f"/api/tables/{table['id']}"
    token = (await http.send("POST", f"{path}/players", {"name": "A"}))["token"]
    await http.send("POST", f"{path}/start", token=token)
    waits = []
    for uploads in (0, 6):
        while not (state := await http.send("GET", path, token=token))["legal"]:
            await asyncio.sleep(0.01)
        move = {"id": str(uploads), "step": state["step"], "action": state["legal"][0]}
        step = (await http.send("POST", f"{path}/moves", move, token))["step"]
        cpu, lines = server.cpu_seconds, [await Http.open(server.port) for _ in range(uploads)]
        for line in lines:
            line.post("POST", "/api/sheets", data)
        await asyncio.sleep(0.05)
        for line in lines:
            line.close()
        began = time.perf_counter()
        await http.send("POST", f"{path}/undo", {"step": step}, token)
        waits.append((time.perf_counter() - began) * 1000)
    await server.rested()
    print(f"An undo takes {waits[0]:.0f} ms, and {waits[1]:.0f} ms beside six abandoned uploads of that second sheet")
    print(f"  which cost {server.cpu_seconds - cpu:.1f} s of processor in all")


async def slate_marks(server: Server) -> None:
    http = await Http.open(server.port)
    print("A mark on a slate, from the request to the whole slate in answer")
    for length in (30, 300, 1000):
        rows = [{"family": "zuger", "outcome": "written", "figures": [0, 0, 0]}] * length
        slate = await http.send("POST", "/api/slates", {"heading": {"game": "zuger", "names": NAMES}})
        waits = []
        for row, deal in enumerate(rows):
            mark = {"mark": {"kind": "write", "id": str(row), "row": row, "deal": deal}}
            began = time.perf_counter()
            status, text = await http.ask("POST", f"/api/slates/{slate['id']}/marks", mark, slate["token"])
            waits.append(time.perf_counter() - began)
            assert status == 200, text
        print(f"  of {length} deals: {statistics.median(waits[-20:]) * 1000:.1f} ms, {len(text) / 1000:.0f} kB")


async def endless_deal(server: Server) -> None:
    http = await Http.open(server.port)
    options = {"dealer_choice": False, "thirty_one": "plain", "fire": "best"}
    table = await http.send("POST", "/api/tables", {"game": "schwimmen", "seats": ["human"] * 2, "options": options})
    path = f"/api/tables/{table['id']}"
    tokens = [(await http.send("POST", f"{path}/players", {"name": name}))["token"] for name in "AB"]
    await http.send("POST", f"{path}/start", token=tokens[0])
    async with await open_socket(server.port, f"{path}/socket") as socket:
        await socket.send(to_json({"type": "hello", "token": tokens[0], "brief": True}), text=True)
        push, waits, sizes = await socket.recv(), [], []
        for step in range(MAX_TURNS_IN_A_DEAL - 1):
            move, token = {"id": str(step), "step": step, "action": "swap-all"}, tokens[from_json(push)["turn"]]
            began = time.perf_counter()
            await http.send("POST", f"{path}/moves", move, token)
            push = await socket.recv()
            waits.append(time.perf_counter() - began)
            sizes.append(len(push))
    print("A move in the longest deal, until its push")
    for name, which in {"the first 40": slice(40), "the last 40": slice(-40, None)}.items():
        print(f"  {name}: {statistics.median(waits[which]) * 1000:.1f} ms, {max(sizes[which]) / 1000:.1f} kB")


async def main() -> None:
    async with servers.kartentisch() as server:
        met = await sheets(server)
        await undo_beside_abandoned_uploads(server)
        await slate_marks(server)
        await endless_deal(server)
    print("Every target is met." if met else "A target is missed.")


if __name__ == "__main__":
    uvloop.run(main())
