"""Phones that sleep, lose their signal, are swapped for others or sit on plain HTTP."""

import re

from playwright.sync_api import expect

from tests.browser.guests import NO_CHOICE, Table, button, hand_cards, join_by_link, tap, token_on
from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import hurry, play_to_end

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Keeps hold of the page's sockets, so that a test can deafen them without their knowing.
LIST_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        const number = sockets.push(this);
        this.addEventListener("message", (event) => number <= window.deafUpTo && event.stopImmediatePropagation());
    }
};"""
DEAFEN_OPEN_SOCKETS = "window.deafUpTo = sockets.length"
DEAFEN_ALL_SOCKETS = "window.deafUpTo = Infinity"


def test_a_phone_that_wakes_shows_the_current_table_at_once_and_without_a_tap(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    phone.add_init_script(LIST_SOCKETS)
    table.expect_hand(table.seat(phone, 0), 0)
    phone.evaluate(SET_HIDDEN, True)
    phone.evaluate(DEAFEN_OPEN_SOCKETS)
    table.move("swap-all")
    table.move("swap-all")
    assert table.state()["table"]["seats"][0]["stand_in"] is None

    # The new socket is opened in the very moment of waking, so no timer stands between that and the table.
    assert (
        phone.evaluate(f"() => {{ const n = sockets.length; ({SET_HIDDEN})(false); return sockets.length - n }}") == 1
    )
    table.expect_hand(phone, 0)


def test_a_phone_without_a_signal_says_so_and_catches_up_by_itself(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    table.expect_hand(table.seat(phone, 0), 0)
    phone.context.set_offline(True)
    expect(phone.get_by_text("No connection")).to_be_visible()
    table.move("swap-all")
    table.move("swap-all")
    phone.context.set_offline(False)
    table.expect_hand(phone, 0)
    expect(phone.get_by_text("No connection")).to_be_hidden()


def test_the_host_drops_in_every_phase_and_returns_to_the_same_hand(server, phone):
    table = Table.open(server, "zuger", ["human", "human"], "Host", "Guest")
    table.seat(phone, 0)
    expect(phone.get_by_role("heading", name="Seats")).to_be_visible()
    phone.evaluate("localStorage['kartentisch.choose-weis'] = 'true'")
    phone.goto("about:blank")
    table.call("POST", "/start", seat=1)

    visited = set()
    while (view := table.state()["view"])["deal"] == 1:
        phase = "bargaining" if view["offer"] else view["phase"]
        if phase not in visited:
            visited.add(phase)
            phone.goto(table.url)
            table.expect_hand(phone, 0)
            phone.goto("about:blank")
        legal = table.state(view["turn"])["legal"]
        table.move(next((action for action in legal if action == "accept" or action.startswith("offer 7/7")), None))
    assert len(visited) == 5, visited


def test_a_private_link_moves_the_seat_and_the_old_device_loses_it(server, new_phone):
    table = Table.open(server, "zuger", ["human", "human"], "Anna")
    old, new = new_phone(), new_phone()
    join_by_link(old, table.url, "Beat")
    table.call("POST", "/start", seat=0)
    table.tokens[1] = token_on(old, table.id)
    table.expect_hand(old, 1)
    tap(old, "Menu")
    tap(old, "Change device")
    link = old.get_by_label("Private link of Beat").input_value()
    assert_accessible(old)

    new.goto(link)
    expect(new.get_by_role("button", name="Play on this device")).to_be_visible()
    assert table.state(1)["you"]["seats"] == [1], "opening the link alone moves nothing"
    assert_accessible(new)
    tap(new, "Play on this device as Beat")
    expect(new).to_have_url(re.compile(f"{table.id}$"))
    table.tokens[1] = token_on(new, table.id)
    table.expect_hand(new, 1)
    expect(old.get_by_text("The seat of Beat has moved to another device.")).to_be_visible()
    expect(hand_cards(old)).to_have_count(0)


def test_a_name_is_no_credential_but_the_table_can_give_a_seat_back(server, new_phone):
    table = Table.started(server, "zuger", "Anna", "Beat")
    anna, borrowed = table.seat(new_phone(), 0), new_phone()
    borrowed.goto(table.url)
    tap(borrowed, "I already have a seat here")
    expect(borrowed.get_by_role("dialog").get_by_role("button", name="I am")).to_have_text(["I am Anna", "I am Beat"])
    assert_accessible(borrowed)
    tap(borrowed, "Close")
    for answer in ("Refuse", "Allow"):
        tap(borrowed, "I am Beat")
        expect(borrowed.get_by_text("The table has been asked")).to_be_visible()
        expect(hand_cards(borrowed)).to_have_count(0)
        expect(anna.get_by_text("Is it really Beat?")).to_be_visible()
        tap(anna, answer)
        if answer == "Refuse":
            expect(borrowed.get_by_text("The table has said no")).to_be_visible()
    old_token, table.tokens[1] = table.tokens[1], token_on(borrowed, table.id)
    expect(hand_cards(borrowed)).to_have_count(12)
    table.expect_hand(borrowed, 1)
    assert (
        server.http.get(f"/api/tables/{table.id}", headers={"Authorization": f"Bearer {old_token}"}).status_code == 401
    )


def test_a_move_whose_answer_is_lost_is_sent_again_and_has_one_effect(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    sent = []

    def lose_first_answer(route):
        sent.append(route.request.post_data_json)
        answer = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=answer)

    phone.route("**/moves", lose_first_answer)
    table.seat(phone, 1)
    with phone.expect_response("**/moves") as second:
        button(phone, "push").tap()
    assert second.value.status == 200
    assert sent[0] == sent[1]
    assert table.state()["step"] == sent[0]["step"] + 1


def test_a_late_move_from_a_second_tab_never_lands_on_a_later_turn(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    late = table.seat(phone, 1).context.new_page()
    late.add_init_script(LIST_SOCKETS)
    late.goto(table.url)
    expect(button(late, "knock")).to_be_visible()
    late.evaluate(DEAFEN_ALL_SOCKETS)

    with phone.expect_response("**/moves"):
        button(phone, "push").tap()
    table.move("swap-all")
    before = table.state()
    assert before["turn"] == 1
    with late.expect_response("**/moves") as refusal:
        button(late, "knock").tap()
    assert refusal.value.status == 409
    expect(late.get_by_text("The table has moved on")).to_be_visible()
    assert table.state()["step"] == before["step"]


def test_after_the_server_is_killed_the_hand_is_the_same_and_an_open_offer_goes_on(tmp_path, new_phone):
    with Server(tmp_path) as server:
        table = Table.started(server, "zuger", "Anna", "Beat")
        while "offer 7/7 keep" not in table.state(1)["legal"]:
            table.move()
        table.move("offer 7/7 keep")
        anna = table.seat(new_phone(base_url=server.url), 0)
        expect(button(anna, "accept")).to_be_visible()
        before = table.state(0)["view"]

        server.kill()
        expect(anna.get_by_text("No connection")).to_be_visible()
        server.start()
        expect(anna.get_by_text("No connection")).to_be_hidden()
        assert table.state(0)["view"] == before
        table.expect_hand(anna, 0)
        button(anna, "accept").tap()
        expect(anna.get_by_text("The deal was split.")).to_be_visible()
        anna.close()


def test_a_whole_match_works_on_plain_http_with_storage_blocked(server, new_phone):
    phone = hurry(new_phone(base_url=server.insecure_url))
    phone.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    phone.goto("/")
    missing = "[crypto.randomUUID, navigator.clipboard, navigator.wakeLock, navigator.serviceWorker].every((x) => !x)"
    assert phone.evaluate(f"!isSecureContext && {missing}")
    phone.get_by_role("region", name="Pulko").get_by_role("button", name="With friends").tap()
    phone.get_by_label("Your name").fill("Anna")
    tap(phone, "Open a table")
    tap(phone, "Copy link")
    expect(phone.get_by_text("The link is copied.")).to_be_visible()
    tap(phone, "Add a bot")
    tap(phone, "Change the rules")
    phone.get_by_label("Target", exact=True).fill("1")
    tap(phone, "Play like this")
    tap(phone, "Deal the cards")
    tap(phone, "Start with 2 players")
    play_to_end(phone)
    expect(phone.get_by_text("Matches won").last).to_be_visible()


def test_the_screen_stays_on_at_the_table_and_only_there(server, phone):
    phone.add_init_script("""window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = { held: true, release: async () => Object.assign(lock, { held: false, released: true }) };
            return locks.push(lock) && lock;
        };""")
    table = Table.started(server, "zuger", "Anna", "Beat")
    table.expect_hand(table.seat(phone, 0), 0)
    assert phone.evaluate("locks.map((lock) => lock.held)") == [True]

    phone.evaluate(SET_HIDDEN, True)
    phone.evaluate("void locks[0].release()")
    phone.evaluate(SET_HIDDEN, False)
    assert phone.evaluate("locks.map((lock) => lock.held)") == [False, True]

    tap(phone, "Menu")
    phone.get_by_role("link", name="To the first screen").tap()
    expect(phone.get_by_text("Your turn").or_(phone.get_by_text("Beat is to play"))).to_be_visible()
    assert phone.evaluate("locks.map((lock) => lock.held)") == [False, False]


def test_a_wake_lock_that_was_refused_is_asked_for_again_at_a_tap_until_it_is_held(server, phone):
    phone.add_init_script("""window.answers = [];
        navigator.wakeLock.request = async () => {
            answers.push(window.event?.type === "click");
            if (!answers.at(-1)) throw new DOMException("only during a tap, as on iOS", "NotAllowedError");
            return { released: false, release: async () => {} };
        };""")
    table = Table.started(server, "zuger", "Anna", "Beat")
    table.expect_hand(table.seat(phone, 0), 0)
    tap(phone, "Menu")
    tap(phone, "Close")
    assert phone.evaluate("answers") == [False, True]
