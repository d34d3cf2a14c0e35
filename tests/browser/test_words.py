"""What a newcomer reads: the games' other names, and a Zuger without puzzling figures."""

import pytest
from playwright.sync_api import Page, expect

from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import Party, hurry
from tests.browser.test_lessons import reach, teacher


def test_a_game_is_found_under_its_other_names(new_phone):
    phone = new_phone(locale="de-CH")
    phone.goto("#/")
    expect(phone.get_by_role("link", name="Tafel", exact=True)).to_be_visible()
    expect(phone.get_by_role("region", name="31er-Jass")).to_contain_text("Hose-abe")
    names = "Knack, Schnauz, Wutz, Einunddreissig oder Hosn obi"
    expect(phone.get_by_role("region", name="Schwimmen")).to_contain_text(names)
    phone.get_by_role("link", name="Regeln für Schwimmen").tap()
    expect(phone.get_by_role("article")).to_contain_text(names)


def test_plain_zuger_shows_no_factor(new_phone, server):
    page = Party(server, "zuger", 3).sit(new_phone(viewport={"width": 1280, "height": 800}), 1)
    expect(page.locator(".table-trump")).to_contain_text("Trump: ")
    page.locator(".room-bar [aria-pressed=false]").tap()
    expect(page.locator(".table-aside")).to_contain_text("Target: 100 a head, 300 in all")
    expect(page.locator("body")).not_to_contain_text("×")


def show_slate(page: Page, server: Server, figures: list[int], **options: object) -> None:
    heading = {"game": "zuger", "names": ["Anna", "Beat", "Carla"], "options": options}
    deal = {"family": "zuger", "outcome": "written", "figures": figures}
    page.goto(f"#/slate/{server.api('POST', 'slates', {'heading': heading, 'deals': [deal]})['id']}")


@pytest.mark.parametrize(
    ("figures", "ending", "foot", "balances"),
    [
        ([9, 4, 2], "par", ["Target: 100 a head, 300 in all", "285 left to make"], []),
        ([120, 100, 80], "par", ["Plus and minus count from 100"], ["+20", "±0", "−20"]),
        ([9, 4, 2], "first", ["Target 100", "The leader needs 91 more"], []),
        ([120, 10, 8], "first", ["Target 100"], []),
    ],
)
def test_the_slate_shows_plus_and_minus_only_once_they_balance(new_phone, server, figures, ending, foot, balances):
    phone = new_phone()
    show_slate(phone, server, figures, ending=ending)
    expect(phone.locator(".tafel-foot > *")).to_have_text(foot)
    expect(phone.locator(".tafel-balance")).to_have_text([f"plus or minus: {each}" for each in balances])


def test_the_teacher_points_at_the_slate_where_it_is(new_phone):
    page = hurry(new_phone())
    page.goto("#/learn/zuger/slate")
    for step in (0, 1):
        reach(page, step)
        page.get_by_role("button", name="Next", exact=True).tap()
    reach(page, 2)
    at_the_top, beside = teacher(page).get_by_text("Open it at the top"), teacher(page).get_by_text("beside the table")
    expect(at_the_top).to_be_visible()
    expect(beside).to_be_hidden()
    assert_accessible(page)

    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator(".learn-slate-aside")).to_be_visible()
    expect(beside).to_be_visible()
    expect(at_the_top).to_be_hidden()
