"""The card table at the 31 games."""

import re
from collections.abc import Callable

from playwright.sync_api import Page, expect

from tests.browser.guests import seat_plate
from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import Party, button, card, drawn_cards, freeze, hurry, party_where

# No hand ends a deal before the test does.
CALM = {"thirty_one": "plain", "fire": "best"}


def begun(server: Server, seats: int = 3, **options: object) -> Party:
    """Schwimmen, with seat 1 to move."""
    return Party(server, "schwimmen", seats, dealer_choice=False, **CALM, **options)


def finish_deal(party: Party) -> dict:
    deal = party.view()["deal"]
    return party.play_until(lambda view: view["deal"] > deal or view["winners"], "knock", "push")["last_result"]


def test_a_swap_takes_two_taps_and_stays_on_show_at_the_seat(new_phone: Callable[..., Page], server: Server) -> None:
    party = begun(server)
    beat, carla = party.sit(new_phone(), 1), party.sit(new_phone(), 2)
    view = party.view(1)
    given, taken = view["hand"][0], view["middle"][1]
    given_name, taken_name = (card(beat, text).get_attribute("aria-label") for text in (given, taken))
    card(beat, taken).tap()
    card(beat, given).tap()

    expect(beat.get_by_role("group", name="Your hand").get_by_role("button", name=taken_name)).to_be_visible()
    value = f"{party.view(1)['worth']['value']:g}".replace(".5", "½")
    expect(beat.locator(".table-worth b")).to_have_text(value)
    expect(seat_plate(carla, "Beat").locator(".table-taken").get_by_role("img", name=taken_name)).to_be_visible()
    expect(seat_plate(carla, "Beat").locator(".table-given").get_by_role("img", name=given_name)).to_be_visible()
    assert_accessible(carla)


def test_knocking_sits_apart_and_no_button_moves_when_the_turn_comes(new_phone: Callable[..., Page], server: Server):
    party = begun(server)
    page = party.sit(new_phone(viewport={"width": 320, "height": 568}), 2)
    before = [button(page, action).bounding_box() for action in ("swap-all", "push", "knock")]
    party.move("push")
    expect(button(page, "knock")).to_be_enabled()
    swap_all, push, knock = (button(page, action).bounding_box() for action in ("swap-all", "push", "knock"))

    assert [swap_all, push, knock] == before
    assert knock["x"] - push["x"] - push["width"] >= 24


def test_a_button_that_has_just_appeared_ignores_the_finger_that_was_on_its_way(phone: Page, server: Server) -> None:
    party = Party(server, "pulko", 3, **CALM)
    party.sit(phone, 2)
    thaw = freeze(phone, 350)
    party.move("knock")
    expect(button(phone, "push")).to_be_enabled()
    box = button(phone, "push").bounding_box()
    sent: list[str] = []
    phone.on("request", lambda request: sent.append(request.url) if request.url.endswith("/moves") else None)
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    thaw()
    expect(phone.locator("[data-ready]")).to_be_visible()
    assert not sent

    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(seat_plate(phone, "Carla")).to_contain_text("pushed")


def test_turn_knock_and_last_lap_are_written_out(phone: Page, server: Server) -> None:
    party = begun(server)
    party.sit(phone, 0)
    expect(phone.get_by_role("heading", name="Beat is to move")).to_be_visible()
    party.move("knock")
    party.move("push")

    expect(phone.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(phone.get_by_text("Last lap: Beat has knocked")).to_be_visible()
    expect(seat_plate(phone, "Beat")).to_contain_text("knocked")
    assert_accessible(phone)


def test_a_showdown_shows_every_hand_waits_and_can_be_reopened_after_a_reload(phone: Page, server: Server) -> None:
    party = begun(server, lives=1, ties="cut")
    party.sit(hurry(phone), 0)
    result = finish_deal(party)
    party.move("push")
    sheet = phone.get_by_role("dialog", name="Result of deal 1")
    expect(sheet).to_contain_text(re.compile("the lowest hand, .* and pays? a life"))
    expect(sheet).to_contain_text("The last lap after the knock is over.")
    expect(sheet).to_contain_text("swimming: one more loss")
    assert {text for hand in result["hands"] for text in hand["cards"]} == drawn_cards(sheet)
    assert_accessible(phone)
    # The pauses are cut to nothing and the next deal is under way, yet it is still there.
    expect(phone.locator("[data-phase=scored]")).to_be_visible()
    told = sheet.inner_text()

    sheet.get_by_role("button", name="Next deal").tap()
    expect(phone.locator(".table-facts")).to_contain_text("Deal 2")
    expect(seat_plate(phone, ("Anna", "Beat", "Carla")[result["seats"][0]])).to_contain_text("swimming")
    phone.reload()
    phone.get_by_role("button", name="Last result").tap()
    expect(sheet).to_have_text(told.replace("Next deal", "Close"), use_inner_text=True)


def test_a_showdown_that_was_missed_offline_is_shown_on_return(phone: Page, server: Server) -> None:
    party = begun(server)
    is_online, lines = [True], []
    phone.route_web_socket(
        re.compile("/socket"),
        lambda line: (lines.append(line), line.connect_to_server()) if is_online else line.close(),
    )
    party.sit(hurry(phone), 0)
    is_online.clear()
    lines[-1].close()
    finish_deal(party)
    is_online.append(True)
    expect(phone.get_by_role("dialog", name="Result of deal 1")).to_be_visible()


def test_a_showdown_is_shown_before_a_latecomer_is_dealt_in(phone: Page, server: Server) -> None:
    party = begun(server)
    request = party.call("POST", "/requests", {"name": "Dani"})["request"]
    party.call("POST", f"/requests/{request}/answer", {"approve": True}, seat=0)
    party.sit(hurry(phone), 0)
    finish_deal(party)
    phone.get_by_role("button", name="Next deal").tap()
    expect(seat_plate(phone, "Dani")).to_be_visible()


def test_a_result_names_the_house_rule_that_decided_it(phone: Page, server: Server) -> None:
    def knocker_is_lowest(party: Party) -> bool:
        beat, anna = (party.view(seat)["worth"]["value"] for seat in (1, 0))
        return beat < anna

    party = party_where(lambda: begun(server, 2, knocker_pays_double=True), knocker_is_lowest)
    party.sit(hurry(phone), 0)
    finish_deal(party)
    expect(phone.get_by_role("dialog")).to_contain_text("At this table a knocker who loses pays double.")
    expect(phone.get_by_role("dialog")).not_to_contain_text("a life")
    expect(phone.locator(".table-result-figure").first).to_have_text(re.compile(r"^pays 2now\s$"))


def test_a_first_deal_that_ended_before_the_table_opened_is_shown_once(phone: Page, server: Server) -> None:
    party = begun(server, lives=1, swimming=False, ties="cut")
    [out] = finish_deal(party)["seats"]
    party.sit(phone, out)
    expect(phone.locator(".table-result-figure").first).to_have_text(re.compile(r"^pays 1now\sout$"))
    phone.get_by_role("button", name="Next deal").tap()
    expect(phone.locator(".table-facts")).to_contain_text("Deal 2")
    phone.get_by_role("button", name="Watch").tap()
    phone.reload()
    phone.get_by_role("button", name="Slate").tap()
    expect(phone.locator(".tafel-changes")).to_have_text(re.compile(r"^\w+\s−1$"))


def test_a_seat_that_is_out_is_not_asked_and_sees_no_hand(phone: Page, server: Server) -> None:
    party = begun(server, lives=1, swimming=False, ties="cut")
    [out] = finish_deal(party)["seats"]
    party.sit(phone, out)
    phone.get_by_role("button", name="Next deal").tap()
    expect(phone.locator(".table-facts")).to_contain_text("Deal 2")

    expect(seat_plate(phone, ("Anna", "Beat", "Carla")[out])).to_contain_text("out")
    assert drawn_cards(phone.locator(".table-cards")) == set(party.view()["middle"])
    expect(phone.locator(".table-controls button")).to_have_count(0)


def test_the_page_holds_no_card_that_the_seat_cannot_know(phone: Page, server: Server) -> None:
    party = Party(server, "31er-jass", 4)
    party.sit(phone, 0)
    party.move("draw")
    expect(seat_plate(phone, "Beat")).to_contain_text("draws")

    view = party.view(0)
    in_page = set(re.findall(r"\b[CSHD](?:10|[6-9JQKA])\b", phone.locator("#app").inner_html()))
    assert in_page == {*view["hand"], *view["middle"]}


def test_the_card_just_drawn_says_why_it_must_stay(phone: Page, server: Server) -> None:
    party = Party(server, "31er-jass", 2)
    party.sit(phone, 1)
    phone.get_by_role("button", name="Draw from the stock").tap()
    expect(phone.locator("[data-phase=discarding]")).to_be_visible()
    card(phone, party.view(1)["drawn"]).tap()

    expect(phone.get_by_role("alert")).to_contain_text("You must keep the card you drew.")
    assert_accessible(phone)


def test_focus_and_selection_survive_updates_and_each_move_is_read_out_once(phone: Page, server: Server) -> None:
    party = begun(server)
    party.sit(hurry(phone), 0)
    picked = card(phone, party.view(0)["hand"][1])
    picked.focus()
    phone.keyboard.press("Enter")
    party.move("swap ")
    party.call("PATCH", body={"pace": 2}, seat=1)
    party.move("push")

    expect(phone.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(picked).to_be_focused()
    expect(picked).to_have_attribute("aria-pressed", "true")
    expect(phone.get_by_role("log").locator("p")).to_have_text(
        [re.compile("^Beat gives the .* for the [^.]*.$"), re.compile(r"^Carla pushes\. Your turn")]
    )


def test_the_turn_buzzes_unless_that_is_switched_off(new_phone: Callable[..., Page], server: Server) -> None:
    buzzes = {}
    for sound in ("true", "false"):
        page, party = new_phone(), begun(server)
        page.add_init_script(
            f"localStorage.setItem('kartentisch.sound', '{sound}');"
            "window.buzzes = 0; navigator.vibrate = () => (window.buzzes += 1);"
        )
        party.sit(page, 2).locator(".table-facts").tap()
        party.move("push")
        expect(page.get_by_role("log")).to_contain_text("Your turn")
        buzzes[sound] = page.evaluate("buzzes")
    assert buzzes == {"true": 1, "false": 0}


def test_cards_fly_unless_motion_is_reduced(new_phone: Callable[..., Page], server: Server) -> None:
    flights = {}
    for motion in ("no-preference", "reduce"):
        party = begun(server)
        page = new_phone(reduced_motion=motion)
        page.add_init_script(
            """window.flights = new Set();
            for (const kind of ["animationstart", "transitionrun"])
                addEventListener(kind, ({ target }) => target.matches(".table-card") && flights.add(kind));"""
        )
        party.sit(page, 2)
        assert_accessible(page)
        party.move("swap ")
        expect(page.locator("[data-ready]")).to_be_visible()
        flights[motion] = page.evaluate("flights.size")
    assert flights == {"no-preference": 2, "reduce": 0}


def test_the_dealer_chooses_without_seeing_the_middle(phone: Page, server: Server) -> None:
    party = Party(server, "schwimmen", 3, **CALM)
    hand = party.view(0)["hand"]
    party.sit(phone, 0)
    assert drawn_cards(phone.locator(".table-cards")) == set(hand)
    assert_accessible(phone)

    button(phone, "switch").tap()
    for text in hand:
        expect(phone.get_by_role("group", name="Cards on the table").locator(card(phone, text))).to_be_visible()
