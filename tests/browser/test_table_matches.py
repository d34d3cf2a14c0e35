"""Whole matches against bots, at phone size."""

from collections.abc import Callable

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import Party, hurry, play_to_end

MOST_TABS = 40
# Seat 0 deals first, and of four would inherit a short match without touching a card.
SEAT = 1


def assert_winner_is_named(page: Page, party: Party) -> None:
    state = party.state()
    [first, *others] = state["winners"]
    verdict = "share the win" if others else "You win the match" if first == SEAT else "wins the match"
    expect(page.get_by_role("dialog").get_by_role("heading", level=2)).to_contain_text(verdict)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("schwimmen", 3, {"lives": 1, "swimming": False}),
        ("pulko", 4, {"target": 2}),
        ("31er-jass", 3, {"lives": 1, "swimming": False}),
        ("zuger", 2, {"target": 10, "ending": "first"}),
        ("zuger", 3, {"target": 10, "ending": "first"}),
        ("zuger", 4, {"target": 10, "ending": "first"}),
        ("zuger-fabrik", 3, {"target": 15, "ending": "first"}),
    ],
)
def test_a_match_is_played_to_its_end_by_tapping(
    phone: Page, server: Server, game: str, seats: int, options: dict[str, object]
) -> None:
    party = Party(server, game, ["club", "Anna", *["club"] * (seats - 2)], **options)
    play_to_end(party.sit(hurry(phone), SEAT))
    assert_winner_is_named(phone, party)

    phone.get_by_role("button", name="Back to the table").tap()
    expect(phone.get_by_role("button", name="Rematch")).to_be_visible()
    phone.get_by_role("button", name="Last result").tap()
    assert_winner_is_named(phone, party)


@pytest.mark.parametrize(
    ("game", "options"), [("schwimmen", {"lives": 1, "swimming": False}), ("zuger", {"target": 10, "ending": "first"})]
)
def test_a_whole_match_is_played_by_keyboard(
    new_phone: Callable[..., Page], server: Server, game: str, options: dict[str, object]
) -> None:
    page = hurry(new_phone(has_touch=False, is_mobile=False, viewport={"width": 1280, "height": 800}))
    party = Party(server, game, ["club", "Anna"], **options)

    def by_keyboard(target: Locator) -> None:
        for _ in range(MOST_TABS):
            way = target.evaluate(
                """(target) => target === document.activeElement ? "Enter"
                    : document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
                    ? "Tab" : "Shift+Tab" """
            )
            page.keyboard.press(way)
            if way == "Enter":
                return
        raise AssertionError(f"the keyboard does not reach {target}")

    play_to_end(party.sit(page, SEAT), by_keyboard)
    assert_winner_is_named(page, party)
    assert_accessible(page)
