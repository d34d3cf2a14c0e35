"""A server's page that keeps the engine on the device."""

import re

from playwright.sync_api import expect

from tests.browser.devices import hurried, play_now, wait_until_kept
from tests.browser.harness import Server
from tests.browser.playing import take_turn, wait_for
from tests.browser.test_slate import (
    begin_deal,
    expect_totals,
    figure,
    from_menu,
    open_slate,
    save,
    tap,
    write_after_a_refusal,
)

FIRST_LOAD_BYTES = 250_000


def test_the_engine_comes_only_when_asked_for_and_then_the_page_needs_no_server(browser, tmp_path):
    with Server(tmp_path) as server:
        device = hurried(browser.browser_type, tmp_path / "profile", server.url)
        page = device.open()
        row = page.get_by_role("button", name="Play without a signal")
        expect(row).to_contain_text(re.compile(r"\(\d\.\d MB\)"))
        page.wait_for_load_state("networkidle")
        loaded = page.evaluate("performance.getEntries().map((it) => [it.name, it.transferSize ?? 0])")
        assert 20_000 < sum(size for _, size in loaded) < FIRST_LOAD_BYTES
        assert not page.workers

        slate = open_slate(page, server, "zuger", ["Anna", "Beat", "Carla"])
        page.evaluate("navigator.serviceWorker.ready.then(() => null)")
        assert page.evaluate("navigator.storage.estimate().then(({ usage }) => usage)") < 2_000_000
        page.evaluate("location.hash = '#/'")
        row.tap()
        page.get_by_role("button", name="Keep on this device").tap()
        tap(page, "Close")
        wait_until_kept(page)
        wait_for(page, "navigator.serviceWorker.controller.scriptURL.endsWith('?engine')")
        device.close()
        server.kill()

        page = device.open()
        play_now(page, "31er-jass", 3)
        take_turn(page)
        page.goto(f"#/slate/{slate}")
        write_after_a_refusal(page)
        expect(page.get_by_text("One entry is in the totals here")).to_be_visible()
        form = begin_deal(page)
        figure(form, "Anna").fill("50")
        figure(form, "Beat").fill("50")
        save(form)
        expect_totals(page, 15, 9, -5)
        with page.expect_download() as download:
            from_menu(page, "Save as CSV")
        assert "Total,,15,9,-5" in download.value.path().read_text(encoding="utf-8-sig")

        server.start()
        expect(page.locator(".tafel-waiting")).to_have_count(0)
        assert server.api("GET", f"slates/{slate}")["scores"] == [15, 9, -5]
        device.close()
        assert not [fault for fault in device.faults if "WebSocket connection" not in fault]


def test_where_the_engine_cannot_start_the_page_says_so_and_goes_through_the_server(new_phone, server):
    page = new_phone()
    page.add_init_script("localStorage.setItem('kartentisch.on-device', 'true')")
    page.context.route("**/pyodide.asm-*.js", lambda route: route.fulfill(body="?!", content_type="text/javascript"))
    page.goto("#/")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old to run the game on the device.")
    play_now(page, "pulko", 3)
    assert server.api("GET", f"tables/{page.url.rpartition('/')[2]}")["table"]["game"] == "pulko"
