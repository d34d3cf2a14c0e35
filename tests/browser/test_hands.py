"""A hand goes to its owner only, and nobody loses a seat without a way back."""

import re

from playwright.sync_api import Page, expect

from tests.browser.guests import NO_CHOICE, Table, hand_cards, tap, token_on
from tests.browser.harness import assert_accessible


def open_link(page: Page, table: Table, seat: int, name: str) -> None:
    page.goto(f"{table.url}/{table.keys[seat]}")
    tap(page, f"Play on this device as {name}")
    expect(page).to_have_url(re.compile(f"{table.id}$"))
    table.tokens[seat] = token_on(page, table.id)


def uncover(page: Page, table: Table, seat: int, name: str) -> None:
    expect(page.get_by_role("dialog")).to_contain_text(f"Pass the device to{name}")
    expect(hand_cards(page)).to_have_count(0)
    tap(page, f"I am {name}: show my cards")
    hand = table.call("GET", f"?seat={seat}", seat=seat)["view"]["hand"]
    expect(hand_cards(page)).to_have_count(len(hand))
    assert set(hand_cards(page).evaluate_all("(cards) => cards.map((card) => card.dataset.card)")) == set(hand)


def expect_links(page: Page, *names: str) -> None:
    tap(page, "Menu")
    tap(page, "Change device")
    expect(page.get_by_role("dialog").get_by_role("heading", level=3)).to_have_text(list(names))
    tap(page, "Close")


def test_a_neighbour_cannot_allow_what_the_owner_is_there_to_refuse(server, new_phone):
    table = Table.started(server, "zuger", "Anna", "Beat", "Carla")
    anna, beat, carla, second = table.seat(new_phone(), 0), new_phone(), new_phone(), new_phone()
    table.expect_hand(anna, 0)
    second.goto(table.url)
    tap(second, "I already have a seat here")
    second.get_by_role("dialog").get_by_role("button", name="I am Anna").tap()
    expect(anna.get_by_text("Allow it only if that is you.")).to_be_visible()
    expect(second.get_by_text("Anna is still connected on another device.")).to_be_visible()
    table.expect_hand(table.seat(beat, 1), 1)
    expect(beat.get_by_role("button", name="Allow")).to_have_count(0)

    anna.goto("/")
    tap(beat, "Allow")
    expect(hand_cards(second)).to_have_count(12)
    told = "Anna now plays on another device. Beat allowed it."
    expect(table.seat(carla, 2).get_by_text(told)).to_be_visible()
    anna.goto(table.url)
    expect(anna.get_by_text(told)).to_be_visible()
    assert_accessible(anna)
    tap(anna, "Play on this device as Anna")
    table.expect_hand(anna, 0)
    expect(second.get_by_text("This seat has been taken back")).to_be_visible()


def test_a_link_opened_on_a_neighbours_phone_shares_it_and_leaves_nothing_behind(server, new_phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    anna, beat = table.seat(new_phone(), 0), table.seat(new_phone(), 1)
    table.expect_hand(beat, 1)
    open_link(beat, table, 0, "Anna")
    uncover(beat, table, 1, "Beat")
    expect_links(beat, "Beat", "Anna")
    table.move("push")
    expect(beat.get_by_role("dialog")).to_contain_text("Pass the device toAnna")

    tap(anna, "Play on this device as Anna")
    expect(hand_cards(anna)).to_have_count(3)
    expect(beat.get_by_role("dialog")).to_contain_text("Pass the device toBeat")
    beat.reload()
    uncover(beat, table, 1, "Beat")
    expect_links(beat, "Beat")
    assert table.keys[0] not in beat.evaluate("JSON.stringify(localStorage)")


def test_two_sharers_move_to_one_spare_and_the_old_phone_offers_each_seat_by_name(server, new_phone):
    table = Table.open(server, "zuger", ["human"] * 2, "Anna")
    table.join("Beat", beside=0)
    table.call("POST", "/start", seat=0)
    old, spare = table.seat(new_phone(), 0), new_phone()
    expect(old.get_by_text("Pass the device to")).to_be_visible()
    old.goto("/")
    open_link(spare, table, 0, "Anna")
    open_link(spare, table, 1, "Beat")
    uncover(spare, table, 1, "Beat")
    assert table.state(0)["you"]["seats"] == [0, 1]

    old.goto(table.url)
    tap(old, "Play on this device as Beat")
    table.tokens[1] = token_on(old, table.id)
    uncover(old, table, 1, "Beat")
    assert (table.state(0)["you"]["seats"], table.state(1)["you"]["seats"]) == ([0], [1])


def test_a_phone_is_shared_in_mid_match_with_somebody_who_has_no_link(server, phone):
    table = Table.started(server, "zuger", "Anna", "Beat")
    table.seat(phone, 0)
    tap(phone, "Menu")
    tap(phone, "Share this device")
    assert_accessible(phone)
    tap(phone, "I am Beat")
    tap(phone, "Allow")
    table.tokens[1] = table.tokens[0]
    uncover(phone, table, 1, "Beat")


def test_a_request_says_when_nobody_can_answer_and_the_browser_that_waits_gets_the_seat(server, new_phone):
    table = Table.started(server, "zuger", "Anna", "Beat")
    closed, waiting = new_phone(), new_phone()
    for page in (closed, waiting):
        page.goto(table.url)
        tap(page, "I am Beat")
        expect(page.get_by_text("Nobody is at the table to answer just now.")).to_be_visible()
    closed.close()
    tap(waiting, "Withdraw")
    expect(waiting.get_by_role("heading", name="Back again?")).to_be_visible()
    expect(waiting.locator(".notice")).to_have_count(0)
    tap(waiting, "I am Beat")
    expect(waiting.get_by_text("Nobody is at the table")).to_be_visible()
    tap(table.seat(new_phone(), 0), "Allow")
    expect(hand_cards(waiting)).to_have_count(12)


def test_a_lost_answer_and_a_second_tap_make_one_table_and_one_seat(server, phone):
    made, lost = [], set()

    def lose_first_answer(route):
        answer, path = route.fetch(), route.request.url.rpartition("/")[2]
        made.append(answer.json().get("id"))
        route.fulfill(response=answer) if path in lost else route.abort()
        lost.add(path)

    phone.route(re.compile("/(tables|players)$"), lose_first_answer)
    phone.goto("/")
    phone.get_by_role("region", name="Pulko").get_by_role("button", name="With friends").tap()
    phone.get_by_label("Your name").fill("Anna")
    for path in ("tables", "players"):
        with phone.expect_event("requestfailed", lambda request, path=path: request.url.endswith(path)):
            tap(phone, "Open a table")
        expect(phone.get_by_role("alert")).to_contain_text("The connection is back")
    tap(phone, "Open a table")
    expect(phone.locator(".seats .rows-text")).to_have_text(["AnnaYou", *["Free seat"] * 3])
    assert len(set(made) - {None}) == 1


def test_seats_chalk_and_the_lists_come_back_after_the_storage_is_cleared(server, new_phone):
    phone = new_phone(base_url=server.insecure_url)
    phone.goto("#/slate")
    for seat, name in enumerate(["Anna", "Beat"], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    tap(phone, "Start the slate")
    tap(phone, "More")
    tap(phone, "My private link")
    link = phone.get_by_role("textbox", name="My private link").input_value()
    phone.goto("#/")
    phone.get_by_role("region", name="Zuger", exact=True).get_by_role("button", name="Play now").tap()
    # The cookie gets the table's token first, and the seat's key a moment later.
    with phone.expect_response(lambda answer: re.search(r"~t(\.[^.~]+){4}~", answer.request.post_data or "")):
        tap(phone, "Deal the cards")

    phone.goto("/healthz")
    phone.evaluate("localStorage.clear(), sessionStorage.clear()")
    assert phone.evaluate("document.cookie") == ""
    phone.goto("/")
    phone.get_by_role("region", name="My tables").get_by_role("link", name="Zuger").tap()
    expect(hand_cards(phone)).to_have_count(12)
    expect_links(phone, "Guest")
    phone.goto("#/slate")
    phone.get_by_role("link", name="Zuger: Anna and Beat").tap()
    expect(phone.get_by_role("button", name="Write deal")).to_be_visible()

    spare = new_phone()
    spare.goto(link)
    tap(spare, "Take the chalk")
    expect(spare.get_by_role("button", name="Write deal")).to_be_visible()


def test_two_names_written_from_right_to_left_stay_in_order(server, phone):
    names = ["דנה", "سمير", "Anna"]
    phone.goto(Table.open(server, "zuger", ["human"] * 4, *names).url)
    lefts = phone.get_by_text("At the table:").evaluate(
        """({ firstChild: text }, names) => names.map((name) => {
            const range = new Range();
            range.setStart(text, text.data.indexOf(name));
            range.setEnd(text, text.data.indexOf(name) + name.length);
            const { top, left } = range.getBoundingClientRect();
            return [Math.round(top / 10), left];
        })""",
        names,
    )
    assert lefts == sorted(lefts)


def test_a_sharer_whose_answer_is_lost_is_seated_once(server, phone):
    table = Table.open(server, "zuger", ["human"] * 2, "Anna")
    phone.route("**/players", lambda route: (route.fetch(), route.abort()))
    tap(table.seat(phone, 0), "Share this device")
    phone.get_by_label("Name", exact=True).fill("Carla")
    tap(phone, "Add to the table")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_text("On this device")).to_have_count(2)
