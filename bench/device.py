"""The app on a device, in Chromium without a signal: download, start, moves and memory. Stock Pyodide is the peer."""

import argparse
import gzip
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.browser.devices import Device, StaticSite, practice_settings, wait_until_kept
from tests.browser.harness import ROOT
from tests.browser.playing import HURRY, take_turn

# Taps as soon as there is something to tap, and notes when. Times count from the start of the navigation.
QUICK_PLAYER = """(() => {
    const times = (window.times = {});
    const steps = {
        "first screen": "[aria-labelledby=home-zuger] .button-primary",
        sheet: "dialog .button-primary:not([disabled])",
        dealt: ".table-hand [data-card]",
    };
    const timer = setInterval(() => {
        const [name, selector] = Object.entries(steps).find(([name]) => !(name in times));
        const found = document.querySelector(selector);
        if (!found) return;
        times[name] = performance.now();
        name === "dealt" ? clearInterval(timer) : found.click();
    }, 5);
})()"""
# From a move's sending until the engine tells the state in which the player is to move again, or the deal is over.
TIMED_MOVES = """(() => {
    const [moves, blocks] = [(window.moves = []), (window.blocks = [])];
    new PerformanceObserver((list) => blocks.push(...list.getEntries().map(({ duration }) => duration)))
        .observe({ type: "longtask" });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message.path?.endsWith("/moves")) {
            const [sent, done] = [performance.now(), new AbortController()];
            this.addEventListener("message", ({ data }) => {
                const state = typeof data.message === "string" && JSON.parse(data.message);
                const isNextDeal = state.events?.some(({ kind }) => kind === "dealt");
                if (state.turn !== 0 && state.turn !== null && !isNextDeal) return;
                moves.push(performance.now() - sent);
                done.abort();
            }, done);
        }
        post.call(this, message);
    };
})()"""
STOCK_PAGE = """<script>
    new Worker("worker.js", { type: "module" }).onmessage = () => (window.times = { dealt: performance.now() });
</script>"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");'


def times_of(page: Page) -> dict[str, float]:
    return page.evaluate(
        """async () => {
            while (!window.times?.dealt) {
                if (performance.now() > 60_000) throw new Error(`No hand was dealt: ${document.body.innerText}`);
                await new Promise((wake) => setTimeout(wake, 100));
            }
            return times;
        }"""
    )


def cold_start(device: Device, address: str, script: str = "") -> dict[str, float]:
    """In a browser that has just started, and has had a moment to settle."""
    device.start()
    page = device.context.new_page()
    page.add_init_script(script)
    page.wait_for_timeout(1500)
    page.goto(address)
    return times_of(page)


def page_megabytes(device: Device) -> float:
    """What the page's process, which holds the worker too, has to itself. The browser's own program is shared."""
    pages = [each for each in device.processes() if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().uss for each in pages) / 1e6


def download(folder: Path) -> None:
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.name != "preview.png"]
    sizes = [len(each) if each.startswith(b"\x1f\x8b") else len(gzip.compress(each, 6)) for each in files]
    print(f"Download: {sum(sizes) / 1e6:.2f} MB, or {sum(map(len, files)) / 1e6:.2f} MB from a host without gzip")


def starts(ours: Device, stock: Device, rounds: int) -> None:
    measured = []
    for _ in range(rounds):
        peer = cold_start(stock, "stock/")["dealt"]
        stock.close()
        own = cold_start(ours, "#/", QUICK_PLAYER)
        ours.close()
        measured.append((own["first screen"], own["dealt"], peer, own["dealt"] / peer))
    first, dealt, peer, ratio = (statistics.median(column) for column in zip(*measured, strict=True))
    print(f"Cold start, median of {rounds}: first screen {first:.0f} ms, dealt hand {dealt:.0f} ms")
    print(f"Stock Pyodide: {peer:.0f} ms. Ours takes {ratio:.2f} of that (each: {[round(m[3], 2) for m in measured]})")


def moves(device: Device, game: str, seats: int, level: str, count: int) -> None:
    device.start()
    for script in (HURRY, TIMED_MOVES):
        device.context.add_init_script(script)
    page = device.open()
    page.evaluate(practice_settings(game, seats, level))
    page.locator(f"[aria-labelledby=home-{game}] .button-primary").tap()
    page.get_by_role("button", name="Deal the cards").tap()
    take_turn(page)
    page.evaluate("blocks.length = 0")
    memory = 0.0
    while page.evaluate("moves.length") < count:
        if not take_turn(page):
            page.get_by_role("button", name="Rematch").tap()
            page.locator(".table-result-final").wait_for(state="hidden")
        memory = max(memory, page_megabytes(device))
    device.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(2000)
    timed, blocks = sorted(page.evaluate("moves")), page.evaluate("blocks")
    print(
        f"{game} for {seats}, {len(timed)} moves with {level}'s answers: median {statistics.median(timed):.0f} ms, "
        f"95% {timed[int(len(timed) * 0.95)]:.0f} ms, longest {timed[-1]:.0f} ms; {len(blocks)} tasks of the page over "
        f"50 ms, the longest {max(blocks, default=0):.0f} ms; at most {memory:.0f} MB, "
        f"and {page_megabytes(device):.0f} MB after a garbage collection"
    )
    device.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--moves", type=int, default=100)
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = StaticSite(Path(scratch, "host"))
        download(site.folder)
        shutil.copytree(ROOT / "web/node_modules/pyodide", site.folder / "stock")
        (site.folder / "stock/index.html").write_text(STOCK_PAGE)
        (site.folder / "stock/worker.js").write_text(STOCK_WORKER)
        ours, stock = (Device(playwright.chromium, Path(scratch, name), site.url) for name in ("ours", "stock"))
        with site.serving():
            # Also fills the peer's HTTP cache.
            peer = cold_start(stock, "stock/")["dealt"]
            stock.close()
            first = cold_start(ours, "#/", QUICK_PLAYER)
            print(f"First visit, over loopback: dealt hand {first['dealt']:.0f} ms; stock Pyodide {peer:.0f} ms")
            wait_until_kept(ours.open())
            print(f"Memory at the first visit: {page_megabytes(ours):.0f} MB")
            ours.close()
            starts(ours, stock, wanted.starts)
        for level in ("club", "expert") if wanted.moves else ():
            moves(ours, "schwimmen", 4, level, wanted.moves)
            moves(ours, "zuger", 3, level, wanted.moves)


if __name__ == "__main__":
    main()
