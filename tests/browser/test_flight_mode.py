"""The static site, loaded once and then used without its host."""

import json
import random
import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from kartentisch.coach.puzzles.daily import puzzle_of
from tests.browser.devices import DUMP, StaticSite, hurried, play_now, wait_until_kept
from tests.browser.harness import ROOT, assert_accessible
from tests.browser.playing import SCREEN, play_to_end, take_back, take_turn, taps_for, wait_for
from tests.browser.test_lessons import take_lesson
from tests.browser.test_progress import BACKUP, KEPT, answer, solve_the_blunder
from tests.browser.test_slate import (
    expect_totals,
    figure,
    from_menu,
    save,
    split,
    tap,
    write_after_a_refusal,
)
from tests.device import seeded

FIXTURES = ROOT / "tests/fixtures"
SHORT_SCHWIMMEN = {"lives": 1, "swimming": False, "fire": "best", "thirty_one": "plain"}
# Notes each move's step once the engine has answered it.
NOTE_ANSWERS = """(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        if (message.path?.endsWith("/moves")) {
            const { step, action } = JSON.parse(new TextDecoder().decode(message.content));
            this.addEventListener("message", ({ data }) => {
                if (data.id === message.id && data.status === 200) console.info(`answered ${step} ${action}`);
            });
        }
        post.call(this, message);
    };
})()"""
# A second Python beside the engine's, from the same files.
IN_THE_WORKER = """async ([lockFileContents, source]) => {
    const scripts = performance.getEntriesByType("resource").map(({ name }) => name);
    const load = (pattern) => import(scripts.find((name) => pattern.test(name)));
    const kept = await (await caches.open((await caches.keys()).find((name) => name.includes("precache")))).keys();
    const { body } = await caches.match(kept.find(({ url }) => url.includes("/runtime-")));
    const runtime = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(runtime, imports);
    const late = new Promise((_, reject) => setTimeout(reject, 60_000, new Error("Pyodide did not start")));
    const starting = (await load(/pyodide-\\w+\\.js/)).loadPyodide({
        indexURL: `${location.origin}/in-memory/`,
        createPyodideModule: (await load(/pyodide\\.asm-\\w+\\.js/)).default,
        lockFileContents,
    });
    const python = await Promise.race([starting, late]);
    const app = await fetch(`${location.origin}/in-memory//kartentisch.zip`);
    python.FS.writeFile("/kartentisch.zip", new Uint8Array(await app.arrayBuffer()));
    return python.runPython(`import sys; sys.path.append('/kartentisch.zip')\\n${source}\\nrecords()`).toJs();
}"""


@pytest.fixture(scope="module")
def loaded_once(browser, server, tmp_path_factory):
    site = StaticSite(tmp_path_factory.mktemp("host"), server.url)
    first = hurried(browser.browser_type, tmp_path_factory.mktemp("profile"), site.url)
    with site.serving():
        wait_until_kept(first.open())
        first.close()
    assert not first.faults
    return site, first.profile


@pytest.fixture
def device(browser, loaded_once, tmp_path):
    """The browser as it starts again, with the site's host gone."""
    site, profile = loaded_once
    shutil.copytree(profile, tmp_path / "profile", symlinks=True)
    restarted = hurried(browser.browser_type, tmp_path / "profile", site.url)
    yield restarted
    restarted.close()
    assert not restarted.faults


def home(page):
    page.evaluate("location.hash = '#/'")


def start_slate(page, *names):
    page.get_by_role("link", name="Slate").tap()
    for seat, name in enumerate(names, 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    tap(page, "Start the slate")


def restore(page, file):
    page.locator("input[type=file]").set_input_files(file)


def test_each_file_is_fetched_once_and_from_under_the_sites_own_path(loaded_once):
    site, _ = loaded_once
    parts = [path for path in site.asked if path.endswith(".bin")]
    assert len(parts) == len(set(parts)) == 3
    assert all(path.startswith("/spiele/karten%20tisch/") for path in site.asked)


def test_matches_a_slate_a_lesson_the_rules_and_the_referee(device, server):
    page = device.open()
    play_now(page, "schwimmen", 2, **SHORT_SCHWIMMEN)
    play_to_end(page)
    home(page)
    play_now(page, "zuger", 2, target=10, ending="first")
    take_turn(page)
    take_back(page)
    page.get_by_role("button", name="Hint", exact=True).tap()
    expect(page.get_by_role("region", name="Hint")).to_contain_text(re.compile("Lighter coach .* on average"))
    play_to_end(page)
    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_text("This comes from the lighter coach")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.locator(".coach-deals a").first.tap()
    tap(page, "One move on")

    home(page)
    expect(page.get_by_text(re.compile("(Won|Lost|Shared win) ·"))).to_have_count(2)
    page.get_by_role("link", name="Rules of Pulko").tap()
    expect(page.get_by_role("main")).to_contain_text("stroke")
    page.evaluate("location.hash = '#/learn/31er-jass'")
    page.get_by_role("link", name="Start").tap()
    take_lesson(page, "31er-jass", page.url.rpartition("/")[2])

    home(page)
    start_slate(page, "Anna", "Beat", "Carla")
    form = write_after_a_refusal(page)
    page.get_by_role("button", name="Deal 1").tap()
    figure(form, "Beat").fill("30")
    save(form)
    expect_totals(page, 10, 3, 2)
    with page.expect_download() as download:
        from_menu(page, "Save as CSV")
    here = page.url
    page.evaluate("location.hash = '#/slate'")
    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_text("has one deal")).to_be_visible()

    page.goto(here)
    tap(page, "Let others follow")
    page.get_by_role("link", name="Go to 127.0.0.1").tap()
    tap(page, "Put it on this server")
    expect_totals(page, 10, 3, 2)
    followed = server.api("GET", f"slates/{page.url.rpartition('/')[2]}")
    assert (followed["scores"], followed["rows"][0]["struck"]) == ([10, 3, 2], [[10, 4, -10]])
    there = page.url
    page.goto(there.replace(f"{server.url}/", device.url))
    expect(page.get_by_role("link", name="Go to 127.0.0.1")).to_have_attribute("href", there)
    page.goto(here)
    expect(page.get_by_text("What you write here does not reach it.")).to_be_visible()
    page.get_by_role("link", name="Go to 127.0.0.1").tap()
    tap(page, "Put it on this server")
    expect(page).to_have_url(there)


def test_several_people_share_the_device_and_what_needs_a_server_says_so(device):
    page = device.open()
    tile = page.locator("[aria-labelledby=home-pulko]")
    tap(tile, "Play now")
    page.get_by_role("radio", name="Master").tap()
    expect(page.get_by_role("button", name="Deal the cards")).to_be_disabled()
    expect(page.get_by_role("dialog").get_by_role("link", name="Go to 127.0.0.1")).to_be_visible()
    assert_accessible(page)
    tap(page, "Close")
    tap(tile, "With friends")
    page.get_by_role("textbox", name="Your name").fill("Anna")
    tap(page, "Open a table")
    expect(page.get_by_text("This table is on this device only.")).to_be_visible()
    page.get_by_role("button", name=re.compile("this device")).tap()
    page.get_by_role("dialog").get_by_role("textbox").fill("Beat")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    tap(page, "Deal the cards")
    page.get_by_role("dialog").get_by_role("button", name=re.compile("2")).first.tap()
    cover = page.get_by_role("dialog").filter(has_text=re.compile("Anna|Beat"))
    expect(cover).to_be_visible()
    expect(page.locator(".table-hand [data-card]")).to_have_count(0)
    cover.get_by_role("button", name=re.compile("Anna|Beat")).tap()
    expect(page.locator(".table-hand [data-card]")).to_have_count(3)


def test_no_answered_move_is_lost_when_the_browser_is_killed(device):
    luck, answered = random.Random(14), []

    def open_watched(address):
        device.start()
        device.context.add_init_script(NOTE_ANSWERS)
        device.context.on("console", lambda said: said.text.startswith("answered") and answered.append(said.text))
        return device.open(address)

    page = open_watched("#/")
    play_now(page, "zuger", 3, target=300)
    for _ in range(4):
        for _ in range(luck.randrange(1, 4)):
            take_turn(page)
        for target in taps_for(wait_for(page, SCREEN)):
            page.locator(target).dispatch_event("click")
        page.wait_for_timeout(luck.random() * 60)
        device.kill()
        # The first screen lists it, though the page's own storage may not have reached the disk.
        page = open_watched("#/")
        page.get_by_role("region", name="My tables").get_by_role("link").tap()
        page.locator(".table-board").wait_for()

    stored = [json.loads(row["data"]) for row in page.evaluate(DUMP)["rows"] if row["key"]]
    steps = [int(line.split()[1]) for line in answered]
    assert len(steps) >= 4
    assert steps == sorted(set(steps)), "a step that was answered came up again"
    kept = iter(map(json.dumps, stored))
    assert all(any(line.split(maxsplit=2)[2] in row for row in kept) for line in answered)


def test_only_one_tab_writes_and_a_tap_brings_the_table_back(device):
    first = device.open()
    play_now(first, "zuger", 3)
    second = device.open(first.url)
    expect(first.get_by_text("open in another tab")).to_be_visible()
    take_turn(second)
    moment = wait_for(second, SCREEN)["hand"]
    tap(first, "Try again")
    expect(second.get_by_text("open in another tab")).to_be_visible()
    expect(first.get_by_text("open in another tab")).to_be_hidden()
    expect(first.locator(".table-hand [data-playable]")).to_have_count(len(moment))

    # As if a third had taken over while this one was frozen, and could not be told.
    first.evaluate("""() => new Promise((done) => {
        indexedDB.open("kartentisch").onsuccess = ({ target: { result } }) =>
            (result.transaction("device", "readwrite").objectStore("device").put("third", "writer").onsuccess = done);
    }).then(() => null)""")
    before = first.evaluate(DUMP)
    for target in taps_for(wait_for(first, SCREEN)):
        first.locator(target).tap()
    expect(first.get_by_text("open in another tab").first).to_be_visible()
    assert first.evaluate(DUMP) == before


def test_full_storage_says_so_and_loses_nothing(device):
    page = device.open()
    start_slate(page, "Anna", "Beat", "Carla")
    split(page, "Anna", 5)
    expect(page.locator(".tafel-waiting")).to_have_count(0)
    (worker,) = page.workers
    worker.evaluate("""() => {
        self.add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    split(page, "Beat", 7)
    expect(page.get_by_text("This device has no room left")).to_be_visible()
    worker.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    expect(page.locator(".tafel-waiting")).to_have_count(0)
    assert page.evaluate(DUMP)["logs"][0]["seq"] == 2


def test_format_1_opens_and_a_backup_restores_it_unless_it_is_damaged(device, tmp_path):
    stored = json.loads((FIXTURES / "device-format-1.json").read_text())
    page = device.open("manifest.webmanifest")
    page.evaluate(
        """({ version, logs, rows }) => new Promise((done) => {
            indexedDB.deleteDatabase("kartentisch");
            const request = indexedDB.open("kartentisch", version);
            request.onupgradeneeded = () => {
                const database = request.result;
                const logStore = database.createObjectStore("logs", { keyPath: "id" });
                const rowStore = database.createObjectStore("rows", { keyPath: ["log", "seq"] });
                rowStore.createIndex("key", ["log", "key"], { unique: true });
                database.createObjectStore("device");
                logs.forEach((log) => logStore.add(log));
                rows.forEach((row) => rowStore.add(row));
            };
            request.onsuccess = () => done(request.result.close());
        })""",
        stored,
    )
    page.goto("#/slate")
    page.get_by_role("link", name="Zuger: Anna, Beat and Carla").tap()
    expect_totals(page, 10, 3, 2)
    home(page)
    tables = page.get_by_role("region", name="My tables")
    expect(tables).to_contain_text("Your turn")
    page.evaluate("localStorage.setItem('kartentisch.lessons-done', '[\"zuger/cards\"]')")
    page.get_by_role("button", name="Play without a signal").tap()
    assert_accessible(page)
    with page.expect_download() as download:
        tap(page, "Save a backup")
    backup = download.value.path()

    tap(page, "Close", "Delete Zuger")
    tap(page.get_by_role("dialog"), "Delete the table")
    expect(tables).to_be_hidden()
    page.evaluate("localStorage.removeItem('kartentisch.lessons-done')")
    before = page.evaluate(DUMP)
    page.get_by_role("button", name="Play without a signal").tap()
    (tmp_path / "damaged.json").write_bytes(backup.read_bytes().replace(b"Anna", b"Anne", 1))
    restore(page, tmp_path / "damaged.json")
    expect(page.get_by_role("alert")).to_contain_text("damaged or incomplete. Nothing was changed.")
    assert page.evaluate(DUMP) == before
    assert page.evaluate("localStorage.getItem('kartentisch.lessons-done')") is None

    restore(page, backup)
    expect(page.get_by_text("one table and 0 slates")).to_be_visible()
    assert page.evaluate(DUMP) == stored
    assert page.evaluate("localStorage.getItem('kartentisch.lessons-done')") == '["zuger/cards"]'
    tap(page, "Close")
    tables.get_by_role("link").tap()
    take_turn(page)


def test_progress_is_restored_weighed_practised_and_backed_up(device):
    page = device.open()
    page.get_by_role("button", name="Play without a signal").tap()
    restore(page, BACKUP)
    expect(page.get_by_text(f"{len(KEPT['matches'])} matches were added")).to_be_visible()
    page.goto("#/puzzles/zuger/2027-01-31")
    answer(page, puzzle_of("zuger", date(2027, 1, 31)).right[0][0])
    expect(page.locator(".puzzles-panel")).to_contain_text("Right!")
    page.goto("#/matches?game=pulko")
    expect(page.get_by_role("img", name="What your moves cost")).to_be_visible()
    solve_the_blunder(page)

    home(page)
    page.get_by_role("button", name="Play without a signal").tap()
    with page.expect_download() as download:
        tap(page, "Save a backup")
    saved = json.loads(download.value.path().read_bytes())["content"]["progress"]
    assert saved["records"] == KEPT["records"]
    assert {"id": "zuger/2027-01-31", "solved": True} in saved["puzzles"]
    assert sum(each["solved"] for each in saved["exercises"]) == 1


def test_seeded_matches_give_the_records_of_cpython_and_other_deals_differ(device):
    hands = []
    for _ in range(2):
        page = device.open()
        play_now(page, "zuger", 3)
        expect(page.locator(".table-hand [data-card]")).to_have_count(12)
        hands.append(page.locator(".table-hand [data-card]").evaluate_all("(all) => all.map((it) => it.dataset.card)"))
    assert hands[0] != hands[1], "two starts from one snapshot dealt alike"

    lock_file = (ROOT / "web/node_modules/pyodide/pyodide-lock.json").read_text()
    source = (ROOT / "tests/device/seeded.py").read_text()
    assert page.workers[0].evaluate(IN_THE_WORKER, [lock_file, source]) == seeded.records()


def test_an_update_waits_for_the_player_and_is_never_half_there(device, loaded_once, tmp_path):
    site, _ = loaded_once
    shutil.copytree(site.folder, tmp_path / "old")
    page = device.open()
    play_now(page, "zuger", 3)
    old = next((site.folder / "assets").glob("index-*.js"))
    look = """async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        await new Promise((changed) => (installing.onstatechange = changed));
        return installing.state;
    }"""

    def rename_entry(file):
        file.write_text(file.read_text().replace(old.name, "index-next.js").replace('SITE = "', 'SITE = "next'))

    try:
        with site.serving():
            old.rename(old.with_name("index-next.js"))
            rename_entry(site.folder / "offline.js")
            assert page.evaluate(look) == "redundant", "the old page was taken for the new one's"
            rename_entry(site.folder / "index.html")
            assert page.evaluate(look) == "installed"
    finally:
        shutil.rmtree(site.folder)
        shutil.copytree(tmp_path / "old", site.folder)

    take_turn(page)
    other = device.open()
    script = other.locator("script[type=module]")
    expect(script).to_have_attribute("src", f"./assets/{old.name}")
    tap(other, "Update now")
    expect(other.get_by_text("other tabs first")).to_be_visible()
    page.close()
    tap(other, "Update now")
    expect(script).to_have_attribute("src", "./assets/index-next.js")
    expect(other.get_by_role("region", name="My tables")).to_contain_text("Zuger")
