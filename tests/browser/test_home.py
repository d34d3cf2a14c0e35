"""The first screen, the settings and the house-rules form."""

import re

import pytest
from playwright.sync_api import Page, expect

from kartentisch.games import GAMES
from tests.browser.guests import Table, hand_cards, tap
from tests.browser.harness import assert_accessible

FIRST_LOAD_BYTES = 250_000
SMALL = {"width": 320, "height": 568}


def play_now(page: Page, game: str) -> None:
    page.get_by_role("region", name=game, exact=True).get_by_role("button", name="Play now").tap()


def test_two_taps_deal_a_hand_and_all_of_that_loads_less_than_250_kb(phone):
    requests = []
    phone.on("requestfinished", lambda request: requests.append(request))
    phone.goto("/")
    expect(phone.locator("#swiss-CJ")).to_be_attached()
    play_now(phone, "Zuger")
    tap(phone, "Deal the cards")
    expect(hand_cards(phone)).to_have_count(12)
    sizes = [request.sizes() for request in requests]
    assert 50_000 < sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) < FIRST_LOAD_BYTES


@pytest.mark.parametrize(
    ("locale", "lang", "close"),
    [("de-DE", "de", "Schließen"), ("de-CH", "de-CH", "Schliessen"), ("fr-FR", "en", "Close")],
)
def test_the_language_comes_from_the_browser(new_phone, locale, lang, close):
    phone = new_phone(locale=locale)
    phone.goto("/")
    phone.get_by_role("button", name=re.compile("^(Hilfe|Help)")).tap()
    expect(phone.get_by_role("button", name=close, exact=True)).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("lang", lang)


def test_settings_take_effect_at_once_and_are_remembered(new_phone):
    phone = new_phone(viewport=SMALL)
    phone.goto("/")
    expect(phone.locator("main use[href='#french-HA']")).to_be_attached()
    assert_accessible(phone)
    tap(phone, "Settings")
    assert_accessible(phone)
    phone.get_by_label("Dark").check()
    phone.get_by_label("German", exact=True).check()
    phone.get_by_label("Deutsch", exact=True).check()
    expect(phone.get_by_role("heading", name="Einstellungen")).to_be_visible()
    assert_accessible(phone)

    phone.reload()
    expect(phone.get_by_role("button", name="Jetzt spielen")).to_have_count(len(GAMES))
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")
    expect(phone.locator("main use[href^='#german-']")).to_have_count(3 * len(GAMES))
    assert_accessible(phone)


def test_the_help_says_how_cards_are_shuffled_and_what_bots_see(phone):
    phone.goto("/")
    phone.get_by_role("button", name="Help").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("the operating system’s randomness")
    expect(phone.get_by_role("dialog")).to_contain_text("A bot sees only its own cards")
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("button", name="Help")).to_be_focused()


def test_house_rules_are_kept_under_a_name_and_reach_the_table(server, new_phone):
    phone = new_phone(viewport=SMALL)
    phone.goto("/")
    play_now(phone, "Pulko")
    assert_accessible(phone)
    tap(phone, "Change the rules")
    phone.get_by_label("Practice form").check()
    expect(phone.get_by_label("Three of a kind count")).not_to_be_checked()
    phone.get_by_label("Target", exact=True).fill("7")
    phone.get_by_label("Playing time").select_option(label="45 minutes")
    phone.get_by_text("More rules").tap()
    phone.get_by_label("52 cards").check()
    phone.get_by_label("Keep these rules under a name").fill("Friday")
    assert_accessible(phone)
    phone.keyboard.press("Enter")
    expect(phone.get_by_label("Friday")).to_be_checked()
    phone.get_by_label("Target", exact=True).fill("8")
    phone.get_by_label("Keep these rules under a name").fill("Friday")
    tap(phone, "Keep the rules")
    expect(phone.get_by_text("Other rules are kept as “Friday”.")).to_be_visible()
    tap(phone, "Cancel")

    phone.reload()
    expect(phone.get_by_label("Target", exact=True)).to_have_value("8")
    phone.get_by_label("Usual rules").check()
    expect(phone.get_by_label("Playing time")).to_have_value("null")
    phone.get_by_label("Friday").check()
    tap(phone, "Play like this")
    phone.get_by_label("Players", exact=True).fill("11")
    phone.get_by_label("Club player").check()
    tap(phone, "Deal the cards")
    expect(phone.get_by_role("timer")).to_contain_text("min left")
    table = Table(server, phone.url.rpartition("/")[2], {}).state()["table"]
    assert (table["options"]["triples"], table["options"]["target"], table["options"]["pack"]) == (False, 7, 52)
    assert table["minutes"] == 45
    assert [seat["bot"] for seat in table["seats"]] == [None] + ["club"] * 10


@pytest.mark.parametrize("game", ["schwimmen", "31er-jass", "zuger-fabrik"])
def test_the_form_has_a_field_for_every_option_that_applies(server, phone, game):
    table = Table.open(server, game, ["human"] * 2, "Anna")
    options = table.state()["table"]["options"]
    tap(table.seat(phone, 0), "Change the rules")
    applying = [spec for spec in GAMES[game].specs if not spec.needs or options[spec.needs[0]] == spec.needs[1]]
    expect(phone.locator(".house-rule")).to_have_count(len(applying))


def test_rules_that_leave_no_room_for_everybody_are_refused_with_the_reason(server, phone):
    table = Table.open(server, "schwimmen", ["human"] + ["club"] * 4, "Anna")
    tap(table.seat(phone, 0), "Change the rules")
    phone.get_by_label("Game", exact=True).select_option("zuger")
    expect(phone.get_by_role("alert")).to_have_text("These rules seat 4 at most, and you are 5.")
    expect(phone.get_by_role("button", name="Play like this")).to_be_disabled()
    assert_accessible(phone)


def test_an_address_that_leads_nowhere_says_so(phone):
    phone.goto("#/t/..%2F..")
    expect(phone.get_by_role("heading", name="Nothing here")).to_be_visible()
    assert_accessible(phone)
