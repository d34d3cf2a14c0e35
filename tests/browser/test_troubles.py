"""What players are told when a deal does not end, or the server cannot store."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from kartentisch.rooms.limits import MAX_TURNS_IN_A_DEAL
from kartentisch.server.store.database import sqlite_url
from kartentisch.server.store.troubles import StoreFailure
from tests.browser.guests import NO_CHOICE, Table, button, tap
from tests.server.harness import Host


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

    while table.state()["turn"] is not None:
        table.move()
    phone.goto(f"#/review/{table.id}?match=1&part=2&seat=0&deal=2")
    tap(phone, "Try it again from here")
    phone.wait_for_url("**/#/t/*")
    expect(phone.locator("[data-ready]")).to_be_attached()
    expect(phone.get_by_role("dialog")).to_be_hidden()
    phone.goto(f"#/review/{table.id}?match=1&part=2&seat=0")
    expect(phone.get_by_text("This is part 2 of the match")).to_be_visible()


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


def test_a_table_and_a_slate_that_cannot_be_read_say_why_and_open_once_they_can(new_phone, tmp_path, monkeypatch):
    async def damaged(*_):
        raise StoreFailure("damaged", "SQLITE_CORRUPT")

    host = Host(sqlite_url(tmp_path / "store"))
    slate = host.http.post("/api/slates", json={"heading": {"game": "zuger", "names": ["Anna", "Beat"]}}).json()
    for path, shown in {f"t/{host.table().table}": "Your name", f"slate/{slate['id']}": "Beat"}.items():
        page = new_phone(base_url=host.url)
        with monkeypatch.context() as patch:
            patch.setattr(host.backend.store, "tail", damaged)
            page.goto(f"#/{path}")
            expect(page.get_by_text("The server's database is damaged")).to_be_visible()
            expect(page.locator(".spinner")).to_have_count(0)
        expect(page.get_by_text(shown).first).to_be_attached()
        page.close()
    host.stop()
