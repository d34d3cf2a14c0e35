"""Sitting at the card table: a party whose other seats a test moves, and a player who taps."""

import json
import random
import re
from collections.abc import Callable, Sequence
from typing import Any

from playwright.sync_api import Locator, Page

from tests.browser.guests import Table
from tests.browser.harness import PATIENCE_MS, Server

View = dict[str, Any]

NAMES = ("Anna", "Beat", "Carla", "Dani", "Edith", "Fritz", "Gisela", "Hans", "Irma", "Jonas", "Käthi")
# What a seat does when the test does not say: the first of these verbs that is legal.
HABITS = ("waive", "keep", "come", "weis", "no-weis", "play", "decline", "discard", "swap")
LEVELS = ("random", "beginner", "club", "expert")
MOST_MOVES = 2000
# How long a new button, and the place of the last tap, take no tap.
TAP_GUARDS = (350, 500)
# The pauses that the table and the lessons make for their reader, in milliseconds.
PAUSES = (*TAP_GUARDS, 450, 600, 900, 1400, 1600, 2600)
CARD, BUTTON = "button[data-card={}]", "button[data-action={}]"

# What the table wants of its reader, or nothing while it wants nothing.
SCREEN = """(() => {
    const find = (selector) => document.querySelector(selector);
    const all = (selector, key) => [...document.querySelectorAll(selector)].map((it) => it.dataset[key]);
    const wantsATap = find(".table-result:not(.table-unsettled)") || (find("[data-ready]") && !find("dialog"));
    return wantsATap && {
        ...find(".table-board").dataset,
        result: find(".table-result h2")?.textContent,
        final: Boolean(find(".table-result-final")),
        actions: all("[data-action][aria-disabled=false]", "action"),
        hand: all(".table-hand [data-playable]", "card"),
        open: all(".table-felt [data-card]", "card"),
    };
})()"""


def cutting_short(pauses: Sequence[int]) -> str:
    return f"""(() => {{
        const wait = setTimeout;
        window.setTimeout = (run, ms, ...rest) => wait(run, {list(pauses)}.includes(ms) ? 0 : ms, ...rest);
    }})()"""


HURRY = cutting_short(PAUSES)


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
    page.add_init_script(HURRY)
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
    return page.locator(CARD.format(text))


def button(page: Page, action: str) -> Locator:
    return page.locator(BUTTON.format(action))


def take_turn(page: Page, press: Callable[[Locator], object] = Locator.tap) -> bool:
    """Waits until the table wants something and does it, by what is on the screen. False at the end of the match."""
    screen = wait_for(page, SCREEN)
    if screen["final"]:
        return False
    for target in taps_for(screen):
        press(page.locator(target))
    wait_for(page, moved_on_from(screen))
    return True


def take_back(page: Page) -> None:
    """Takes the last move back, and waits until the table has gone back."""
    while (screen := wait_for(page, SCREEN)).get("result"):
        take_turn(page)
    page.get_by_role("button", name="Take back my last move").tap()
    wait_for(page, moved_on_from(screen))


def wait_for(page: Page, expression: str) -> Any:
    """Playwright's own waiting looks only every half second after its first few tries."""
    return page.evaluate(
        f"""async () => {{
            for (const end = performance.now() + {PATIENCE_MS}; performance.now() < end; ) {{
                const found = {expression};
                if (found) return found;
                await new Promise((wake) => setTimeout(wake, 15));
            }}
            throw new Error(`The table stays at: ${{document.body.innerText}}`);
        }}"""
    )


def moved_on_from(screen: dict[str, Any]) -> str:
    """An expression that is true once the taps for this `SCREEN` have had their effect."""
    if result := screen.get("result"):
        return f"document.querySelector('.table-result h2')?.textContent !== {json.dumps(result)}"
    return f"document.querySelector('.table-board')?.dataset.moment !== {json.dumps(screen['moment'])}"


def taps_for(screen: dict[str, Any]) -> list[str]:
    """The selectors of what to tap on this `SCREEN`."""
    if screen.get("result"):
        return ["[data-onward]"]
    card, button = CARD.format, BUTTON.format
    actions, hand = screen["actions"], screen["hand"]
    # Seeded by the moment, so that every kind of move comes up in a match.
    luck = random.Random(screen["moment"])
    if screen["phase"] in ("tricks", "discarding"):
        return [card(luck.choice(hand))]
    if screen["phase"] == "bessere" and luck.random() < 0.5:
        return [*(card(text) for text in hand[-3:]), button("discard")]
    if screen["phase"] == "turn" and (not actions or luck.random() < 0.3):
        return [card(luck.choice(hand)), card(luck.choice(screen["open"]))]
    if screen["phase"] == "turn" and luck.random() < 0.5:
        return [button(luck.choice(actions))]
    return [button(next((wish for wish in ("knock", "come", "decline") if wish in actions), actions[0]))]


def play_to_end(page: Page, press: Callable[[Locator], object] = Locator.tap) -> None:
    for _ in range(MOST_MOVES):
        if not take_turn(page, press):
            return
    raise AssertionError("the match did not end")
