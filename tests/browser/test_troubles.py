"""What players are told when a deal does not end, or the server cannot store."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from kartentisch.rooms.limits import MAX_TURNS_IN_A_DEAL
from tests.browser.guests import NO_CHOICE, Table, button, tap


def test_a_deal_that_nobody_ends_is_announced_and_dealt_anew(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    for step in range(MAX_TURNS_IN_A_DEAL - 2):
        table.call("POST", "/moves", {"id": str(step), "step": step, "action": "swap-all"}, (step + 1) % 2)
    table.seat(phone, 0)
    expect(phone.get_by_text("Unless somebody knocks within 2 turns")).to_be_visible()
    table.move("swap-all")
    expect(phone.get_by_text("Unless somebody knocks now")).to_be_visible()
    button(phone, "swap-all").tap()
    expect(phone.get_by_text("the cards were dealt anew")).to_be_visible()
    table.expect_hand(phone, 0)
    tap(phone, "All right")
    table.move("knock")
    button(phone, "push").tap()
    expect(phone.get_by_role("dialog")).to_be_visible()


def test_a_locked_store_is_named_at_the_first_refusal(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    table.expect_hand(table.seat(phone, 1), 1)
    sent = []
    phone.on("request", lambda request: request.url.endswith("/moves") and sent.append(request))
    with closing(sqlite3.connect(server.store)) as other:
        other.execute("BEGIN IMMEDIATE")
        button(phone, "knock").tap()
        expect(phone.get_by_text("Another program has locked")).to_be_visible()
    assert len(sent) == 1
    button(phone, "knock").tap()
    expect(button(phone, "knock")).to_be_hidden()
