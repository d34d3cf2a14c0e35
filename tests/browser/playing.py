"""Sitting at the card table: a party whose other seats a test moves, and a player who taps."""

import random
import re
from collections.abc import Callable, Sequence
from typing import Any

from playwright.sync_api import Locator, Page

from tests.browser.guests import Table
from tests.browser.harness import Server

View = dict[str, Any]

NAMES = ("Anna", "Beat", "Carla", "Dani", "Edith", "Fritz", "Gisela", "Hans", "Irma", "Jonas", "Käthi")
# What a seat does when the test does not say: the first of these verbs that is legal.
HABITS = ("waive", "keep", "come", "weis", "no-weis", "play", "decline", "discard", "swap")
LEVELS = ("random", "beginner", "club")
MOST_MOVES = 2000
# The pauses that the table and the lessons make for their reader, in milliseconds.
PAUSES = (350, 450, 500, 600, 900, 1400, 1600, 2600)
WANTS_A_TAP = "[data-ready]:not(:has(dialog)), .table-result:not(.table-unsettled)"


class Party(Table):
    """A started table. `seats` is a number, or for each seat a person's name or a bot's level."""

    def __init__(self, server: Server, game: str, seats: int | Sequence[str], **options: object) -> None:
        names = NAMES[:seats] if isinstance(seats, int) else seats
        kinds = [name if name in LEVELS else "human" for name in names]
        opened = Table.open(server, game, kinds, *(name for name in names if name not in LEVELS), options=options)
        super().__init__(server, opened.id, opened.tokens)
        self.call("POST", "/start", seat=min(self.tokens))

    def view(self, seat: int | None = None) -> View:
        return self.state(seat)["view"]

    def mover(self) -> View:
        """The view of the seat that is to move."""
        return self.view(self.view()["turn"])

    def move(self, *wishes: str) -> None:
        """The seat to move makes the first legal action that begins with one of `wishes`, or follows its habits."""
        super().move(_wished(self.mover(), wishes))

    def play_until(self, reached: Callable[[View], object], *wishes: str) -> View:
        for _ in range(MOST_MOVES):
            view = self.mover()
            if reached(view):
                return view
            super().move(_wished(view, wishes))
        raise AssertionError("the match never got there")

    def sit(self, page: Page, seat: int | None) -> Page:
        """Opens the table as that seat's owner, or as an onlooker."""
        if seat is None:
            page.goto(self.url)
            page.get_by_role("button", name=re.compile("watch|zuschauen", re.IGNORECASE)).click()
        else:
            self.seat(page, seat)
        page.locator(".table-seat").first.wait_for()
        return page


def _wished(view: View, wishes: Sequence[str]) -> str:
    return next(action for wish in (*wishes, *HABITS) for action in view["legal"] if action.startswith(wish))


def party_where(make: Callable[[], Party], suits: Callable[[Party], object]) -> Party:
    """Shuffles are the system's, so a test that needs certain cards deals until it has them."""
    for _ in range(300):
        if suits(party := make()):
            return party
    raise AssertionError("no such deal came")


def hurry(page: Page) -> Page:
    """Cuts the table's pauses short, from the next page load on."""
    page.add_init_script(
        f"""{{
            const wait = setTimeout;
            window.setTimeout = (run, ms, ...rest) => wait(run, {list(PAUSES)}.includes(ms) ? 0 : ms, ...rest);
        }}"""
    )
    return page


def freeze(page: Page, pause: int) -> Callable[[], object]:
    """Makes one of the table's pauses last until the function that this returns is called."""
    page.evaluate(
        """(pause) => {
            const [wait, held] = [setTimeout, []];
            window.setTimeout = (run, ms, ...rest) => (ms === pause ? -held.push(run) : wait(run, ms, ...rest));
            window.thaw = () => ((window.setTimeout = wait), held.at(-1)());
        }""",
        pause,
    )
    return lambda: page.evaluate("thaw()")


def drawn_cards(within: Locator) -> set[str]:
    """The cards that are drawn face up."""
    within.wait_for()
    pictures = within.locator(".card-picture:not([data-look=gone] *) use")
    names = pictures.evaluate_all("(uses) => uses.map((use) => use.getAttribute('href').split('-')[1])")
    return set(names) - {"back"}


def card(page: Page, text: str) -> Locator:
    return page.locator(f"button[data-card={text}]")


def button(page: Page, action: str) -> Locator:
    return page.locator(f"button[data-action={action}]")


def take_turn(page: Page, press: Callable[[Locator], object] = Locator.tap) -> bool:
    """Waits until the table wants something and does it, by what is on the screen. False at the end of the match."""
    page.locator(WANTS_A_TAP).first.wait_for()
    screen = page.evaluate(
        """() => {
            const all = (selector, key) => [...document.querySelectorAll(selector)].map((it) => it.dataset[key]);
            return {
                ...document.querySelector(".table-board").dataset,
                result: document.querySelector(".table-result h2")?.textContent,
                final: Boolean(document.querySelector(".table-result-final")),
                actions: all("[data-action][aria-disabled=false]", "action"),
                hand: all(".table-hand [data-playable]", "card"),
                open: all(".table-felt [data-card]", "card"),
            };
        }"""
    )
    if screen["final"]:
        return False
    if screen.get("result"):
        press(page.locator("[data-onward]"))
        page.get_by_role("heading", name=screen["result"], exact=True).wait_for(state="detached")
        return True
    for target in _taps(page, screen):
        press(target)
    page.locator(f'[data-moment="{screen["moment"]}"]').wait_for(state="detached")
    return True


def _taps(page: Page, screen: dict[str, Any]) -> list[Locator]:
    actions, hand = screen["actions"], screen["hand"]
    # Seeded by the moment, so that every kind of move comes up in a match.
    luck = random.Random(screen["moment"])
    if screen["phase"] in ("tricks", "discarding"):
        return [card(page, luck.choice(hand))]
    if screen["phase"] == "bessere" and luck.random() < 0.5:
        return [*(card(page, text) for text in hand[-3:]), button(page, "discard")]
    if screen["phase"] == "turn" and (not actions or luck.random() < 0.3):
        return [card(page, luck.choice(hand)), card(page, luck.choice(screen["open"]))]
    if screen["phase"] == "turn" and luck.random() < 0.5:
        return [button(page, luck.choice(actions))]
    return [button(page, next((wish for wish in ("knock", "come", "decline") if wish in actions), actions[0]))]


def play_to_end(page: Page, press: Callable[[Locator], object] = Locator.tap) -> None:
    for _ in range(MOST_MOVES):
        if not take_turn(page, press):
            return
    raise AssertionError("the match did not end")
