"""Makes docs/table.png, the README's picture: three phones at a real table.

Run `python -m scripts.screenshot` in the checkout, with the web app built and Chromium on PATH.
"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browser.harness import ROOT, Server
from tests.browser.playing import Party, button, party_where

WIDTH, HEIGHT, GAP, RADIUS = 390, 760, 24, 22


def schwimmen(server: Server, page: Page) -> None:
    party = Party(server, "schwimmen", 4, thirty_one="plain", fire="best")
    party.play_until(lambda view: view["turns"] == 3, "swap ")
    everyone_sits(party, page, 0)
    page.locator(".table-hand button").last.click()


def zuger(server: Server, page: Page) -> None:
    party = Party(server, "zuger", 3)
    view = party.play_until(lambda view: len(view["tricks"]) == 1 and len(view["trick"]) == 2)
    everyone_sits(party, page, view["seat"])


def bargaining(server: Server, page: Page) -> None:
    party = party_where(lambda: Party(server, "zuger", 2), lambda party: party.view(1)["own_weis"])
    everyone_sits(party, page, party.play_until(lambda view: view["phase"] == "tricks")["seat"])
    button(page, "offer").click()
    page.locator(".table-offer").first.wait_for()


def everyone_sits(party: Party, page: Page, seat: int) -> None:
    """A seat without a browser would be marked as away."""
    browser = page.context.browser
    assert browser is not None
    for other in party.tokens.keys() - {seat}:
        party.sit(phone(browser, party.server), other)
    party.sit(page, seat).locator("[data-ready]").wait_for()


def phone(browser: Browser, server: Server) -> Page:
    page = browser.new_page(
        base_url=server.url, viewport={"width": WIDTH, "height": HEIGHT}, locale="en-GB", reduced_motion="reduce"
    )
    page.set_default_timeout(60_000)
    return page


def main() -> None:
    scenes = (schwimmen, zuger, bargaining)
    picture = Image.new("RGBA", (len(scenes) * (WIDTH + GAP) - GAP, HEIGHT))
    rounded = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), RADIUS, fill=1)
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for place, scene in enumerate(scenes):
            page = phone(browser, server)
            scene(server, page)
            page.locator(".card-sprite").last.wait_for(state="attached")
            page.mouse.move(0, 0)
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (place * (WIDTH + GAP), 0), rounded)
    with_few_colours = picture.convert("RGB").quantize(255, Image.Quantize.MEDIANCUT, kmeans=3)
    with_few_colours.putpalette([*(with_few_colours.getpalette() or []), *[0] * 768][:768])
    with_few_colours.paste(255, mask=picture.getchannel("A").point(lambda alpha: 255 - alpha))
    with_few_colours.save(ROOT / "docs/table.png", optimize=True, transparency=255)


if __name__ == "__main__":
    main()
