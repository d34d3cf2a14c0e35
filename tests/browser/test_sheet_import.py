"""Reading a score sheet on the page."""

from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import assert_accessible
from tests.browser.test_slate import expect_totals, tap


def pick(phone: Page, text: str) -> None:
    phone.locator("input[type=file]").set_input_files(
        {"name": "abend.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


def expect_in_sight(phone: Page, element: Locator) -> None:
    expect(element).to_be_in_viewport(ratio=1)
    box, bar = element.bounding_box(), phone.locator(".page-foot").bounding_box()
    assert box and bar and box["y"] + box["height"] <= bar["y"]


def switch_to_german(phone: Page) -> None:
    """As the settings do it in another tab."""
    other = phone.context.new_page()
    other.goto("/healthz")
    other.evaluate("localStorage.setItem('kartentisch.language', '\"de\"')")
    other.close()


def test_the_reason_for_a_refusal_is_in_sight_and_follows_the_language(phone: Page) -> None:
    phone.goto("#/slate")
    pick(phone, "Anna;Beat\n7;1o\n")
    expect(phone.get_by_role("alert")).to_contain_text("Row 2, column 2 (B, Beat): “1o” cannot be read")
    expect_in_sight(phone, phone.get_by_role("alert"))
    switch_to_german(phone)
    expect(phone.get_by_role("alert")).to_contain_text("Zeile 2, Spalte 2 (B, Beat): „1o“")


def test_the_notes_are_in_sight_and_one_tap_takes_the_other_reading(phone: Page) -> None:
    phone.goto("#/slate")
    pick(phone, "Nr;Anna;Beat\n1;7;8\n2;17;13\n")
    notes, offer = phone.locator(".slate-notes"), phone.get_by_role("button", name="Read as running totals")
    expect(notes).to_contain_text("another reading fits too")
    for element in (notes, offer):
        expect_in_sight(phone, element)
    assert_accessible(phone)
    offer.tap()
    expect(phone.locator(".slate-sums dd")).to_have_text(["17", "13"])
    expect(phone.get_by_role("button", name="Add up deal by deal")).to_contain_text("24")
    tap(phone, "Start the slate")
    expect_totals(phone, 17, 13)

    phone.goto("#/slate")
    pick(phone, "Name;R1;R2\nAnna;7;10\nBeat;8;5\n")
    expect(notes).to_contain_text("from down the side")
    switch_to_german(phone)
    expect(notes).to_contain_text("am linken Rand")
