"""The lessons, taken by tapping. The right answers come from the walk of tests/lessons."""

import re

import pytest
from playwright.sync_api import Page, expect

from kartentisch.coach.lessons.script import courses
from tests.browser.harness import assert_accessible
from tests.browser.playing import button, card, hurry
from tests.browser.sweeping import assert_all_in_sight
from tests.lessons.walking import Visit, first_way


@pytest.fixture
def phone(new_phone) -> Page:
    return hurry(new_phone())


def teacher(page: Page):
    return page.get_by_role("region", name="Teacher")


def make_move(page: Page, move: str) -> None:
    expect(page.locator(".table-board[data-ready]")).to_be_visible()
    verb, *words = move.split()
    if verb == "offer":
        button(page, "offer").tap()
        mine, hers, _ = words[0].split("/")
        title = f"{mine} : {hers}, Weis halved" if words[1] == "halve" else f"{mine} : {hers}"
        page.get_by_text(title, exact=True).tap()
    elif words:
        for text in words:
            card(page, text).tap()
    else:
        button(page, verb).tap()


def reach(page: Page, step: int) -> None:
    expect(page.locator(f".learn-teacher[data-speaking='{step}']")).to_be_visible()


def answer(page: Page, visit: Visit) -> None:
    right, task = visit.right[0], visit.page.task
    if task == "move":
        make_move(page, right)
    elif task == "pick":
        card(page, right).tap()
    else:
        page.get_by_role("button", name="Next" if task == "read" else right, exact=True).tap()


def take_lesson(page: Page, game: str, name: str) -> None:
    for visit in first_way(game, name):
        if visit.page.view.winners:
            page.get_by_role("dialog", name="You win").get_by_role("button", name="Back to the table").tap()
        reach(page, visit.page.step)
        if visit.right:
            answer(page, visit)
    expect(teacher(page)).to_contain_text("Lesson done!")


def test_a_whole_course_by_tapping_leads_to_a_practice_game_against_gentle_bots(phone, server):
    phone.goto("#/")
    phone.get_by_role("link", name="Learn").tap()
    phone.get_by_role("link", name="31er-Jass").tap()
    phone.get_by_role("link", name="Start").tap()
    *earlier, last = courses()["31er-jass"]
    for name in earlier:
        take_lesson(phone, "31er-jass", name)
        phone.get_by_role("link", name="Next lesson").tap()
    take_lesson(phone, "31er-jass", last)
    phone.get_by_role("button", name="Play a practice game").tap()
    expect(phone).to_have_url(re.compile("#/t/"))
    table = server.api("GET", f"tables/{phone.url.rpartition('/')[2]}")["table"]
    assert (table["game"], table["practice"], table["phase"]) == ("31er-jass", True, "playing")
    assert [seat["bot"] for seat in table["seats"]] == [None, "beginner", "beginner"]


def test_a_wrong_move_is_explained_and_can_be_tried_again(phone):
    phone.goto("#/learn/31er-jass/swapping")
    make_move(phone, "swap HK H9")
    expect(teacher(phone)).to_contain_text(
        "Keep the king of roses: it counts for you. Without it you would have only 16."
    )
    assert_accessible(phone)
    make_move(phone, "swap C8 H9")
    reach(phone, 1)
    expect(teacher(phone)).to_contain_text("Right! Now you have 26.")

    seven = phone.get_by_role("button", name="7 of roses, suggested")
    make_move(phone, "knock")
    expect(teacher(phone)).to_contain_text("Too early to knock")
    expect(seven).to_be_hidden()
    make_move(phone, "draw")
    expect(seven).to_be_visible()


def test_progress_outlasts_a_reload(phone):
    phone.goto("#/learn/pulko/cards")
    take_lesson(phone, "pulko", "cards")
    phone.get_by_role("link", name="Next lesson").tap()
    make_move(phone, "swap C8 H9")
    reach(phone, 1)
    phone.reload()
    expect(teacher(phone)).to_contain_text("Now you have 26.")
    phone.get_by_role("button", name="One step back").tap()
    expect(teacher(phone)).to_contain_text("You collect hearts")

    phone.get_by_role("link", name="All lessons").tap()
    phone.reload()
    expect(phone.get_by_text("1 of 6 lessons done")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("link", name="Back").tap()
    expect(phone.get_by_role("link", name="Schwimmen")).to_contain_text("0 of 6")
    assert_accessible(phone)


def test_kept_answers_that_no_longer_fit_start_the_lesson_again(phone):
    phone.add_init_script("""localStorage["kartentisch.lessons-begun"] = '{"pulko/cards": ["knock", "x"]}'""")
    phone.goto("#/learn/pulko/cards")
    expect(teacher(phone)).to_contain_text("Hello!")


def test_bargaining_is_learnt_on_the_real_offer_sheet(phone):
    phone.goto("#/learn/zuger/bargaining")
    take_lesson(phone, "zuger", "bargaining")
    assert_accessible(phone)


def test_a_wrong_card_among_the_three_for_the_bessere_is_explained(phone):
    phone.goto("#/learn/zuger/two")
    for cards, then in ((["C7", "D6", "S6"], "Keep your trumps"), (["H8"], "You picked up")):
        expect(phone.locator(".table-board[data-ready]")).to_be_visible()
        for text in cards:
            card(phone, text).tap()
        button(phone, "discard").tap()
        expect(teacher(phone)).to_contain_text(then)


def test_teacher_and_buttons_fit_the_smallest_phone_in_swiss_words(new_phone):
    phone = new_phone(locale="de-CH", viewport={"width": 320, "height": 568})
    phone.goto("#/learn/31er-jass/swapping")
    bubble = phone.get_by_role("region", name="Lehrerin")
    expect(bubble).to_contain_text("Tippe auf Eicheln-8 und dann auf Rosen-9.")
    expect(bubble).to_be_in_viewport(ratio=1)
    expect(phone.get_by_role("button", name="Klopfen")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", ["two", "bargaining"])
def test_zugers_lessons_keep_their_buttons_at_every_size(new_phone, name):
    phone = new_phone(locale="de-CH")
    phone.goto(f"#/learn/zuger/{name}")
    reach(phone, 0)
    assert_all_in_sight(phone)
