"""People at a table: what they tap, and shortcuts past whatever a test is not about."""

import json
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import Server

QUICK_MOVES = ("knock", "push", "keep", "come", "no-weis", "waive")
# Schwimmen without the dealer's choice begins with seat 1's turn.
NO_CHOICE = {"options": {"dealer_choice": False}}


def tap(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).tap()


def button(page: Page, action: str) -> Locator:
    """The button for a move, once the table takes one."""
    return page.locator(f"[data-ready] [data-action='{action}']")


def seat_plate(page: Page, name: str) -> Locator:
    return page.locator(".table-seat").filter(has=page.get_by_text(name, exact=True))


def hand_cards(page: Page) -> Locator:
    return page.locator(".table-hand [data-card]")


def token_on(page: Page, table: str) -> str:
    return page.evaluate("(id) => JSON.parse(localStorage['kartentisch.tables'])[id].token", table)


def hand_over(page: Page, table: str, token: str, keys: Sequence[str] = ()) -> None:
    """Opens the table as the holder of `token`, from a ticket as format 1 of the browser's storage has it."""
    links = [{"name": "", "key": key} for key in keys]
    tickets = json.dumps({table: {"game": "zuger", "token": token, "keys": links, "visited": 1}})
    page.add_init_script(f"if (location.host) localStorage['kartentisch.tables'] ??= {json.dumps(tickets)}")
    page.goto(f"#/t/{table}")


def join_by_link(page: Page, url: str, name: str) -> None:
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    tap(page, "Sit down")
    expect(page.get_by_role("heading", name="Seats")).to_be_visible()


@dataclass
class Table:
    """A table, reached through the routes. `tokens` are by seat, for the seats that the test holds."""

    server: Server
    id: str
    tokens: dict[int, str]
    keys: dict[int, str] = field(default_factory=dict)

    @classmethod
    def open(cls, server: Server, game: str, seats: list[str], *names: str, **settings: Any) -> "Table":
        table = cls(
            server, server.api("POST", "tables", {"game": game, "seats": seats, "pace": 0, **settings})["id"], {}
        )
        for name in names:
            table.join(name)
        return table

    @classmethod
    def started(cls, server: Server, game: str, *names: str, bots: int = 0, **settings: Any) -> "Table":
        """A 31 game gets the rules under which no dealt hand can end a deal."""
        if not game.startswith("zuger"):
            settings["options"] = {"fire": "best", "thirty_one": "plain", **settings.get("options", {})}
        table = cls.open(server, game, ["human"] * len(names) + ["beginner"] * bots, *names, **settings)
        table.call("POST", "/start", seat=0)
        return table

    @property
    def url(self) -> str:
        return f"#/t/{self.id}"

    def call(self, method: str, path: str = "", body: object = None, seat: int | None = None) -> Any:
        return self.server.api(method, f"tables/{self.id}{path}", body, None if seat is None else self.tokens[seat])

    def join(self, name: str, beside: int | None = None) -> None:
        """With `beside`, on the device of that seat."""
        seated = self.call("POST", "/players", {"name": name, "same_device": beside is not None}, beside)
        self.tokens[seated["seat"]], self.keys[seated["seat"]] = seated["token"], seated["key"]

    def state(self, seat: int | None = None) -> Any:
        return self.call("GET", seat=seat)

    def seat(self, page: Page, seat: int) -> Page:
        token = self.tokens[seat]
        hand_over(page, self.id, token, [key for each, key in self.keys.items() if self.tokens[each] == token])
        return page

    def move(self, action: str | None = None) -> None:
        """Moves for the seat whose turn it is; by default so that the deal ends soon."""
        seat = self.state()["turn"]
        state = self.state(seat)
        action = action or next((quick for quick in QUICK_MOVES if quick in state["legal"]), state["legal"][0])
        self.call("POST", "/moves", {"id": uuid.uuid4().hex, "step": state["step"], "action": action}, seat)

    def finish_deal(self) -> None:
        deal = self.state()["view"]["deal"]
        while (state := self.state())["turn"] is not None and state["view"]["deal"] == deal:
            self.move()

    def expect_hand(self, page: Page, seat: int) -> None:
        """The page shows exactly the cards that this seat holds."""
        hand = self.state(seat)["view"]["hand"]
        assert hand
        for card in hand:
            expect(page.locator(f".table-hand [data-card='{card}']")).to_be_attached()
        expect(hand_cards(page)).to_have_count(len(hand))
