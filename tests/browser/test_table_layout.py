"""Two to eleven seats with long names, on every shape of screen."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Page, expect

from tests.browser.guests import seat_plate
from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import NAMES, Party
from tests.browser.sweeping import assert_all_in_sight

LONG_NAMES = ("Maximiliane Hofstett", "<b>Rüedi</b> 🎉", "Hansruedi", "Annemarie", *NAMES[4:])


@pytest.mark.parametrize("seats", [2, 4, 7, 9, 11])
def test_nothing_overlaps_at_a_31_game(phone: Page, server: Server, seats: int) -> None:
    calm = {"pack": 52, "dealer_choice": False, "thirty_one": "plain", "fire": "best"}
    party = Party(server, "schwimmen", LONG_NAMES[:seats], **calm)
    party.play_until(lambda view: view["last_result"], "knock", "push")
    party.sit(phone, party.view()["turn"])
    phone.get_by_role("button", name="Next deal").tap()
    assert_all_in_sight(phone)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_overlaps_at_zuger(phone: Page, server: Server, seats: int) -> None:
    party = Party(server, "zuger", LONG_NAMES[:seats])
    party.sit(phone, 1)
    expect(seat_plate(phone, LONG_NAMES[1])).to_contain_text(LONG_NAMES[1])
    assert_all_in_sight(phone)


def test_an_open_offer_covers_no_seat_and_a_seats_tricks_are_not_cut(new_phone: Callable[..., Page], server: Server):
    party = Party(server, "zuger", ("Hansruedi", "Annemarie", "Christoph", "Elisabeth"))
    party.call("PATCH", body={"hints": True}, seat=0)
    party.play_until(lambda view: len(view["tricks"]) == 3 and view["trick"])
    party.move("offer -/half/2/")
    page, state = new_phone(locale="de-CH"), party.state()
    hint = {"action": "accept", "move": "Annehmen", "figure": "du schreibst 6", "reason": "Darum. " * 40}
    page.route("**/hints", lambda route: route.fulfill(json={"step": state["step"], "hints": [hint]}))
    party.sit(page, state["turn"])
    expect(page.get_by_role("region", name="Das offene Angebot")).to_be_visible()
    assert_all_in_sight(page, sizes=[(320, 454), (320, 568), (844, 390)])
    page.get_by_role("button", name="Tipp").tap()
    expect(page.locator(".coach-line")).to_be_visible()
    assert_all_in_sight(page)


@pytest.mark.parametrize(("game", "seats"), [("31er-jass", 11), ("zuger", 4)])
def test_names_are_whole_on_the_slate_and_its_deals_have_a_window(
    phone: Page, server: Server, game: str, seats: int
) -> None:
    party = Party(server, game, ("Hansruedi", "Badger", "Annemarie", "Marmot", *NAMES[4:])[:seats])
    party.play_until(lambda view: view["last_result"], "knock", "push", "home")
    party.sit(phone, 0)
    phone.get_by_role("button", name="Next deal").tap()
    phone.get_by_role("button", name="Slate").tap()
    expect(phone.locator(".tafel")).to_contain_text("Badger")
    assert_all_in_sight(phone, "dialog .tafel", [(1280, 800), (667, 375), (390, 720), (320, 568), (320, 454)])
    deal = phone.locator(".tafel-opens").first
    deal.scroll_into_view_if_needed()
    expect(deal).to_be_in_viewport(ratio=0.95)


def test_eleven_seats_on_the_smallest_phone_can_still_look_back(new_phone: Callable[..., Page], server: Server):
    page = Party(server, "31er-jass", 11).sit(new_phone(viewport={"width": 320, "height": 454}), 0)
    expect(page.get_by_role("button", name="This deal")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("game", "next_sits_left"), [("schwimmen", True), ("31er-jass", False), ("zuger", False)])
def test_play_goes_round_the_way_of_the_game(phone: Page, server: Server, game: str, next_sits_left: bool) -> None:
    Party(server, game, 4).sit(phone, 1)
    following, preceding = (seat_plate(phone, name).bounding_box()["x"] for name in ("Carla", "Anna"))
    assert (following < preceding) == next_sits_left


def test_an_onlooker_of_eleven_in_the_dark_in_german(new_phone: Callable[..., Page], server: Server) -> None:
    party = Party(server, "31er-jass", 11)
    party.play_until(lambda view: view["turns"] == 10, "swap")
    page = party.sit(new_phone(color_scheme="dark", locale="de-CH"), None)
    expect(page.get_by_role("img", name="3 Bätzeli")).to_have_count(11)
    expect(page.get_by_role("heading", name="Anna ist dran")).to_be_visible()
    assert_accessible(page)
