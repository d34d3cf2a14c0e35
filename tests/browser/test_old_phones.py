"""Chromium without what Safari 15.0 lacks, on plain HTTP; and without what every supported browser has."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Page, Route, expect

from tests.browser.guests import tap
from tests.browser.harness import ROOT, Server, assert_accessible
from tests.browser.playing import Party, hurry, play_to_end
from tests.browser.sweeping import SMALLEST, TABLE_PARTS
from tests.browser.test_slate import expect_totals, open_slate, split

# A browser drops what it does not know, so misspelling these takes them away.
NEWER_CSS = re.compile(
    r"(?<=\d)(dvh|cqi)|:has(?=\()|@container|container-type|color-mix|:focus-visible|::backdrop"
    r'|(?<=[{;])(contain|translate)(?=:)|(?<=")\s*/\s*(?="")'
)
WITHOUT_NEWER_SCRIPT = """
    delete Array.prototype.at, delete String.prototype.at, delete Object.hasOwn, delete Element.prototype.moveBefore;
    for (const method of ["show", "showModal", "close"]) delete HTMLDialogElement.prototype[method];
    const supports = CSS.supports;
    CSS.supports = (condition) => !/dvh|cqi/.test(condition) && supports(condition);"""
BOXES = """async (parts) => {
    for (let frame = 0; frame < 5; frame += 1) await new Promise(requestAnimationFrame);
    return Object.fromEntries([...document.querySelectorAll(parts)].flatMap((part, place) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const font = parseFloat(getComputedStyle(part).fontSize) * 4;
        const name = `${place} ${part.className}`;
        return Object.entries({ x, y, width, height, font }).map(([side, size]) => [`${name} ${side}`, size]);
    }));
}"""


@pytest.fixture
def old_phone(new_phone: Callable[..., Page], server: Server) -> Page:
    def serve_older_css(route: Route) -> None:
        css = (ROOT / f"src/kartentisch/server/static{urlsplit(route.request.url).path}").read_text()
        unknown_dialog = ":where(dialog) { all: unset }"
        first = unknown_dialog if "/index-" in route.request.url else ""
        route.fulfill(body=first + NEWER_CSS.sub(r"\g<0>x", css), content_type="text/css")

    page = new_phone(base_url=server.insecure_url)
    page.route("**/*.css", serve_older_css)
    page.add_init_script(WITHOUT_NEWER_SCRIPT)
    return page


def assert_laid_out_alike(old: Page, new: Page, parts: str) -> None:
    assert old.evaluate("getComputedStyle(document.body).getPropertyValue('--dvh')").endswith("px")
    for width, height in (SMALLEST, (844, 390), (375, 667)):
        for page in (old, new):
            page.set_viewport_size({"width": width, "height": height})
        wanted = new.evaluate(BOXES, parts)
        assert wanted
        assert old.evaluate(BOXES, parts) == pytest.approx(wanted, abs=1.5), (width, height)


def test_the_table_is_laid_out_as_in_a_new_browser(old_phone: Page, phone: Page, server: Server) -> None:
    party = Party(server, "zuger", ("Maximiliane", "Annemarie", "Hansruedi"))
    for page in (old_phone, phone):
        party.sit(page, party.view()["turn"]).locator("[data-ready]").wait_for()
    assert_laid_out_alike(old_phone, phone, f"{TABLE_PARTS}, .table-hand, .fitted > span")


def test_a_slate_is_kept_and_laid_out_as_in_a_new_browser(old_phone: Page, phone: Page, server: Server) -> None:
    slate = open_slate(old_phone, server, "zuger", ["Maximiliane", "Beat"])
    split(old_phone, "Beat", 6)
    phone.goto("/healthz")
    tokens = old_phone.evaluate("localStorage['kartentisch.slate-tokens']")
    phone.evaluate("(tokens) => localStorage.setItem('kartentisch.slate-tokens', tokens)", tokens)
    phone.goto(f"/#/slate/{slate}")
    for page in (old_phone, phone):
        expect_totals(page, 9, 6)
    assert_laid_out_alike(old_phone, phone, ".tafel, .tafel-total, .fitted > span")


def test_sheets_are_modal_without_the_browsers_help(old_phone: Page) -> None:
    old_phone.goto("/")
    old_phone.get_by_role("region", name="Pulko").get_by_role("button", name="Play now").tap()
    opener = old_phone.get_by_role("button", name="Change the rules")
    titles = old_phone.locator(".sheet-head h2")
    opener.press("Enter")
    expect(titles).to_have_count(2)
    expect(old_phone.get_by_role("dialog")).to_have_count(1)
    assert_accessible(old_phone)
    old_phone.keyboard.press("Shift+Tab")
    expect(old_phone.get_by_role("button", name="Play like this")).to_be_focused()
    old_phone.keyboard.press("Tab")
    expect(old_phone.get_by_role("button", name="Close")).to_be_focused()
    old_phone.keyboard.press("Escape")
    expect(titles).to_have_text(["Pulko against bots"])
    expect(opener).to_be_focused()

    sheet = old_phone.get_by_role("dialog").bounding_box()
    assert (sheet["x"], sheet["y"] + sheet["height"]) == pytest.approx((0, 844), abs=1)
    old_phone.touchscreen.tap(195, 5)
    expect(titles).to_have_count(0)
    tap(old_phone, "Settings")
    expect(titles).to_have_text(["Settings"])


def test_a_match_is_played_to_its_end(old_phone: Page, server: Server) -> None:
    party = Party(server, "schwimmen", ["Anna", "club"], lives=1, swimming=False)
    play_to_end(party.sit(hurry(old_phone), 0))
    tap(old_phone, "Back to the table")
    expect(old_phone.get_by_role("button", name="Rematch")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "sentence", "takes_away"),
    [
        (
            "de-CH",
            "Dieser Browser ist zu alt",
            "Object.defineProperty(HTMLHtmlElement.prototype, 'style', { value: { setProperty() {} } })",
        ),
        (
            "fr-FR",
            "This browser is too old",
            "const listen = addEventListener; window.addEventListener = (type, run) => listen(type, run)",
        ),
    ],
    ids=["aspect-ratio", "signal"],
)
def test_an_older_browser_is_told_so_in_one_sentence(
    new_phone: Callable[..., Page], locale: str, sentence: str, takes_away: str
) -> None:
    page = new_phone(locale=locale)
    page.add_init_script(takes_away)
    page.goto("/")
    expect(page.get_by_role("alert")).to_be_visible()
    assert re.fullmatch(rf"{sentence}[^.]*\.", page.locator("body").inner_text().strip())
