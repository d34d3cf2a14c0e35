"""A phone behind nginx, with HTTPS and a path prefix, at a table that two nodes share."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.guests import seat_plate
from tests.browser.playing import button
from tests.server.harness import eventually
from tests.server.nginx import Proxy
from tests.server.postgres import Postgres
from tests.server.processes import Process


def test_a_phone_carries_on_by_itself_when_its_node_dies_and_when_the_database_crashes(new_phone, tmp_path):
    with ExitStack() as stack:
        proxy = stack.enter_context(Proxy(tmp_path))
        postgres = Postgres()
        stack.callback(postgres.remove)
        database = postgres.new_database()
        first, second = (stack.enter_context(Process(database, public_url=proxy.url)) for _ in range(2))
        proxy.start(first.port, spare=second.port)
        dealer, vorhand, on_phone = second.started("zuger", ["human"] * 3)
        phone = new_phone(ignore_https_errors=True)
        phone.goto(f"{proxy.url}/#/t/{on_phone.table}/{on_phone.key}")
        phone.get_by_role("button", name="Play on this device").tap()
        expect(seat_plate(phone, "Player 1")).to_be_visible()

        first.vanish()
        vorhand.ok("POST", "/moves", vorhand.next_move())
        expect(button(phone, "come")).to_be_visible()

        postgres.crash()
        with phone.expect_response(lambda answer: answer.url.endswith("/moves")) as refused:
            button(phone, "come").tap()
        postgres.start()
        assert refused.value.json()["code"] == "try-again"
        expect(button(phone, "come")).to_be_hidden()
        eventually(lambda: dealer.send("GET").json().get("legal"))
        assert dealer.state["view"]["declarations"] == [None, "come", "come"]
        phone.close()
