"""Two to eleven seats with long names, on every shape of screen."""

from collections.abc import Callable
from itertools import combinations

import pytest
from playwright.sync_api import Page, expect

from tests.browser.guests import seat_plate
from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import NAMES, Party

SCREENS = ((320, 568), (390, 844), (844, 390), (768, 1024), (1280, 800))
PARTS = ".table-seat, .table-look-back, .table-target, .table-controls button, .table-status, .table-facts"
LONG_NAMES = ("Maximiliane Hofstett", "<b>Rüedi</b> 🎉", *NAMES[2:])


def assert_nothing_overlaps(page: Page) -> None:
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.evaluate(
            """async (parts) => {
                for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
                return [...document.querySelectorAll(parts)].map((part) => ({
                    ...part.getBoundingClientRect().toJSON(),
                    name: part.ariaLabel ?? part.textContent,
                    isButton: part.matches("button"),
                }));
            }""",
            PARTS,
        )
        for box in boxes:
            assert box["left"] >= 0 and box["right"] <= width and box["bottom"] <= height, (width, box)
            assert not box["isButton"] or min(box["width"], box["height"]) >= 43.9, (width, box)
        for one, other in combinations(boxes, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            assert min(across, down) < 0.5, (width, one, other)


@pytest.mark.parametrize("seats", [2, 4, 7, 9, 11])
def test_nothing_overlaps_at_a_31_game(phone: Page, server: Server, seats: int) -> None:
    calm = {"pack": 52, "dealer_choice": False, "thirty_one": "plain", "fire": "best"}
    party = Party(server, "schwimmen", LONG_NAMES[:seats], **calm)
    party.play_until(lambda view: view["last_result"], "knock", "push")
    party.sit(phone, party.view()["turn"])
    assert_nothing_overlaps(phone)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_nothing_overlaps_at_zuger(phone: Page, server: Server, seats: int) -> None:
    party = Party(server, "zuger", LONG_NAMES[:seats])
    party.sit(phone, 1)
    expect(seat_plate(phone, LONG_NAMES[1])).to_contain_text(LONG_NAMES[1])
    assert_nothing_overlaps(phone)


@pytest.mark.parametrize(("game", "next_sits_left"), [("schwimmen", True), ("31er-jass", False), ("zuger", False)])
def test_play_goes_round_the_way_of_the_game(phone: Page, server: Server, game: str, next_sits_left: bool) -> None:
    Party(server, game, 4).sit(phone, 1)
    following, preceding = (seat_plate(phone, name).bounding_box()["x"] for name in ("Carla", "Anna"))
    assert (following < preceding) == next_sits_left


def test_an_onlooker_of_eleven_in_the_dark_in_german(new_phone: Callable[..., Page], server: Server) -> None:
    party = Party(server, "31er-jass", 11)
    party.play_until(lambda view: view["turns"] == 10, "swap")
    page = party.sit(new_phone(color_scheme="dark", locale="de-CH"), None)
    expect(page.get_by_role("img", name="3 Bätzeli")).to_have_count(11)
    expect(page.get_by_role("heading", name="Anna ist dran")).to_be_visible()
    assert_accessible(page)
