import io
import json
from urllib.parse import quote

import pytest
from playwright.sync_api import Page, expect
from pypdf import PdfReader

from tests.browser.harness import assert_accessible
from tests.text.wordiest import WORDIEST


def tap(page: Page, *cards: str) -> None:
    for card in cards:
        page.get_by_role("button", name=card, exact=True).tap()


def test_the_rule_card_follows_the_house_rules_also_after_a_reload(phone):
    phone.goto("#/rules/schwimmen")
    expect(phone.get_by_role("img", name="ace of hearts, king of hearts and queen of hearts")).to_be_visible()
    tap(phone, "House rules")
    phone.get_by_role("checkbox", name="Swimming").uncheck()
    tap(phone, "Done")
    phone.reload()
    expect(phone.get_by_text("With nothing left you are out.")).to_be_visible()
    expect(phone.get_by_text("Ruling:")).to_have_count(0)
    phone.get_by_role("radio", name="Full rules").check()
    expect(phone.get_by_text("Ruling:")).to_have_count(2)
    expect(phone.get_by_text("May I swap two cards?")).to_be_visible()
    assert_accessible(phone)


@pytest.mark.parametrize(("game", "options", "pages"), WORDIEST)
def test_the_wordiest_card_prints_on_its_pages(new_phone, game, options, pages):
    page = new_phone(locale="de-DE", is_mobile=False)
    page.goto(f"#/rules/{game}?options={quote(json.dumps(options))}")
    expect(page.get_by_role("heading", name="Geben", exact=True)).to_be_visible()
    for paper in ("A4", "Letter"):
        printed = page.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "10mm"))
        assert len(PdfReader(io.BytesIO(printed)).pages) == pages


def test_the_referee_values_hands_and_says_who_pays(phone):
    phone.goto("#/referee")
    answer = phone.locator(".referee-verdict")
    tap(phone, "ace of hearts", "king of hearts", "queen of spades")
    expect(answer).to_have_text("21 in hearts")
    expect(phone.get_by_text("nothing is added for the queen of spades")).to_be_visible()
    tap(phone, "7 of clubs", "7 of spades", "7 of hearts")
    expect(answer).to_contain_text("Hand 1 has the lowest hand, 21, and pays a life.")
    assert_accessible(phone)
    tap(phone, "queen of spades", "queen of hearts")
    expect(answer).to_contain_text("Hand 2 has the lowest hand, 30½")
    tap(phone, "Start over")
    expect(answer).to_contain_text("Tap three cards")


@pytest.mark.parametrize("pack", [36, 52])
def test_each_of_the_referees_cards_is_as_large_as_a_finger(phone, pack):
    phone.goto(f"#/referee/schwimmen?options={quote(json.dumps({'pack': pack}))}")
    cards = phone.locator(".referee-pack button")
    expect(cards).to_have_count(pack)
    for width, height in ((320, 568), (390, 844), (568, 320), (844, 390)):
        phone.set_viewport_size({"width": width, "height": height})
        sides = cards.evaluate_all("(cards) => cards.flatMap((card) => [card.offsetWidth, card.offsetHeight])")
        assert min(sides) >= 44, width


def test_the_referee_says_whose_weis_is_valid_under_each_trump(new_phone):
    phone = new_phone(locale="de-CH", viewport={"width": 320, "height": 568}, color_scheme="dark")
    phone.goto("#/referee/zuger")
    answer = phone.locator(".referee-verdict")
    tap(phone, "Eicheln-6", "Eicheln-7", "Eicheln-8", "Weitere Hand", "Rosen-6", "Rosen-7", "Rosen-8")
    expect(answer).to_contain_text("Der Weis von Hand 2 gilt: zusammen 20.")
    phone.get_by_role("radio", name="Schellen").check()
    expect(answer).to_contain_text("Der Weis von Hand 1 gilt")
    assert phone.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(phone)


def test_a_tables_own_rules_open_without_leaving_it(phone, server):
    table = server.api("POST", "tables", {"game": "zuger", "seats": ["human", "club"], "options": {"target": 50}})["id"]
    player = server.api("POST", f"tables/{table}/players", {"name": "Anna"})
    server.api("POST", f"tables/{table}/start", token=player["token"])
    phone.goto(f"#/t/{table}/{player['key']}")
    tap(phone, "Play on this device as Anna", "Menu")
    tap(phone, "Rules")
    expect(phone.get_by_role("dialog")).to_contain_text("together reach 50 for each player")
    assert_accessible(phone)
    with phone.expect_popup() as opened:
        phone.get_by_role("link", name="Rule card to print").tap()
    expect(opened.value.get_by_text("Target: 50")).to_be_visible()
    assert f"#/t/{table}" in phone.url
