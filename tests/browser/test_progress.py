"""My matches, the daily puzzle, and mistakes as exercises."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from kartentisch.coach.puzzles.daily import puzzle_of
from tests.browser.guests import Table, button, tap
from tests.browser.harness import ROOT, assert_accessible
from tests.browser.playing import card, cutting_short, hurry, take_back, take_turn, wait_for
from tests.browser.test_coach import WAKING_MS, change_setting

BACKUP = ROOT / "tests/fixtures/backup-format-1-progress.json"
KEPT = json.loads(BACKUP.read_bytes())["content"]["progress"]
ONE_DEAL = {"target": 1, "ties": "cut", "fire": "best", "thirty_one": "plain"}
WEIGH_AT_ONCE = cutting_short([3000])
# As docs/progress.md describes the database, and without the app's code.
STORE = """async ({ format, ...stores }) => {
    const opening = indexedDB.open("kartentisch-progress", format);
    opening.onupgradeneeded = () => Object.entries(stores).forEach(([name, values]) => {
        const store = opening.result.createObjectStore(name, { keyPath: "id" });
        for (const value of values) store.add(value);
    });
    await new Promise((opened) => (opening.onsuccess = opened));
    opening.result.close();
}"""
FULL = """const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value) {
        if (this.name === "records" && !window.hasRoom) throw new DOMException("", "QuotaExceededError");
        return put.call(this, value);
    }"""


def with_format_1(page, address):
    page.goto("licences.txt")
    page.evaluate(STORE, KEPT)
    page.goto(f"./{address}")
    return page


def answer(page, move):
    """Makes a move by its text, as a player would."""
    actions = move.split(", ")
    cards = [word for action in actions for word in action.split()[1:]]
    page.locator("[data-ready]").wait_for()
    for each in cards:
        card(page, each).click()
    if not cards or len(actions) > 1:
        button(page, actions[0].split()[0]).click()


def solve_the_blunder(page):
    """The newest match of the fixture passes up a 31."""
    page.get_by_role("link", name="Practise my mistakes").filter(has_text="2 positions").tap()
    answer(page, "swap S7 HQ")
    expect(page.locator(".puzzles-panel")).to_contain_text("Right! This one is done.")


def rows(page):
    return page.locator("a[href^='#/matches/']")


def one_deal(server, *names):
    return Table.started(server, "pulko", *names, options=ONE_DEAL)


def test_a_match_is_kept_weighed_and_reviewed_when_its_table_is_gone(phone, server):
    phone.add_init_script(WEIGH_AT_ONCE)
    table = one_deal(server, "Anna", "<b>Beat")
    table.seat(hurry(phone), 1)
    expect(button(phone, "knock")).to_be_visible()
    phone.goto("#/")
    # It ends while the player is away.
    table.finish_deal()
    outcome = "Won" if table.state()["winners"] == [1] else "Lost"
    phone.reload()
    expect(phone.get_by_role("region", name="My tables")).to_contain_text(outcome)
    phone.get_by_role("link", name="My matches").tap()
    expect(rows(phone)).to_contain_text([f"Pulko: {outcome}against Anna"])
    table.call("DELETE", seat=0)
    expect(phone.get_by_role("region", name="Your wins")).to_contain_text(f"{int(outcome == 'Won')} of 1 won")
    expect(phone.get_by_role("img", name="What your moves cost")).to_be_visible()
    rows(phone).tap()
    expect(phone.locator(".coach-chart figcaption")).to_contain_text("<b>Beat")


def test_a_move_taken_back_and_a_shared_device_count_nowhere_and_erased_is_erased(phone, server):
    practice = Table.started(server, "pulko", "Anna", bots=1, practice=True)
    practice.seat(hurry(phone), 0)
    take_turn(phone)
    take_back(phone)
    practice.call("POST", "/time-up", seat=0)
    while take_turn(phone):
        pass
    phone.goto("#/matches")
    expect(rows(phone)).to_contain_text(["with help, not counted"])

    shared = Table.open(server, "pulko", ["human", "human"], "Anna", options=ONE_DEAL)
    shared.join("Beat", beside=0)
    shared.call("POST", "/start", seat=0)
    shared.finish_deal()
    tickets = phone.evaluate("JSON.parse(localStorage['kartentisch.tables'])")
    change_setting(phone, "tables", tickets | {shared.id: {"token": shared.tokens[0], "keys": [], "visited": 1}})
    phone.goto(shared.url)
    expect(phone.locator(".table-result-final")).to_be_visible()
    phone.goto("#/matches")
    expect(rows(phone)).to_contain_text([re.compile("with Anna and Beat.*on one device, not counted"), "with help"])
    expect(phone.get_by_role("region", name="Your wins")).to_contain_text("Nothing yet")

    tap(phone, "Erase my progress")
    tap(phone, "Erase everything")
    expect(phone.get_by_role("link", name="Choose a game")).to_be_visible()
    phone.goto(practice.url)
    expect(phone.locator(".table-result-final")).to_be_visible()
    phone.goto("#/matches")
    expect(phone.get_by_role("link", name="Choose a game")).to_be_visible()


def test_full_storage_says_so_and_the_match_is_kept_later(phone, server):
    phone.add_init_script(FULL)
    table = one_deal(server, "Anna", "Beat")
    table.finish_deal()
    table.seat(phone, 0)
    expect(phone.locator(".toast-error")).to_contain_text("This match is not in “My matches” yet.")
    phone.evaluate("window.hasRoom = true")
    phone.goto("#/matches")
    expect(rows(phone)).to_have_count(1)


def test_format_1_shows_wins_the_next_level_and_the_weeks(new_phone):
    phone = with_format_1(new_phone(viewport={"width": 320, "height": 568}), "#/matches?game=schwimmen")
    wins = phone.get_by_role("region", name="Your wins")
    expect(wins.get_by_role("listitem")).to_contain_text([re.compile("beaten5 of 5 won.* 65 to 100 "), "1 of 2 won"])
    expect(phone.locator(".matches-chart circle")).to_have_count(4)
    expect(phone.get_by_text("You give away clearly less")).to_be_visible()
    assert_accessible(phone)
    wins.get_by_role("link").tap()
    expect(phone.get_by_role("dialog").get_by_role("radio").nth(2)).to_be_checked()


def test_a_reviews_mistakes_come_back_until_they_are_right_at_the_first_try(phone):
    with_format_1(phone, "#/matches/blunder-1?seat=0")
    expect(phone.get_by_role("button", name="Practise this mistake")).to_be_visible(timeout=WAKING_MS)
    phone.goto("#/puzzles")
    solve_the_blunder(phone)
    phone.get_by_role("link", name="Next exercise").tap()
    best, panel = json.loads(KEPT["exercises"][0]["puzzle"])["right"][0][0], phone.locator(".puzzles-panel")
    expect(panel).to_contain_text("You have been here before")
    answer(phone, "keep")
    expect(panel).to_contain_text("Not quite")
    phone.reload()
    answer(phone, best)
    expect(panel).to_contain_text("Right! This one will come back.")
    phone.goto("#/matches/blunder-1?seat=0")
    expect(phone.get_by_role("button", name="Practise this mistake")).to_be_visible()
    phone.goto("#/puzzles")
    phone.get_by_role("link", name="One position from your matches").tap()
    answer(phone, best)
    phone.get_by_role("link", name="Done for now").tap()
    expect(phone.get_by_text("There is no mistake to practise")).to_be_visible()


def test_the_daily_puzzle_is_answered_on_the_table_and_only_then_shows_the_cards(new_phone):
    # It is already the 31st there.
    phone = new_phone(timezone_id="Europe/Zurich")
    phone.clock.set_fixed_time("2027-01-30T23:30:00Z")
    puzzle = puzzle_of("thirtyone", date(2027, 1, 31))
    position = puzzle.scene.position()
    phone.goto("#/")
    phone.get_by_role("link", name="Daily puzzle").tap()
    tile, panel = phone.get_by_role("region", name="Schwimmen, Pulko"), phone.locator(".puzzles-panel")
    tile.get_by_role("link", name="Today's puzzle").tap()
    answer(phone, next(move for move, _ in puzzle.wrong if move.startswith(puzzle.missed)))
    expect(panel).to_contain_text("Not quite")
    expect(phone.locator("[data-marked], .puzzles-bar [aria-pressed]")).to_have_count(0)
    answer(phone, puzzle.right[0][0])
    expect(panel).to_contain_text(re.compile("Right!.*The usual move"))
    phone.locator(".puzzles-bar [aria-pressed]").tap()
    seen = {each for hand in position.deal.hands for each in hand}
    wait_for(phone, f"{json.dumps(sorted(seen))}.every((it) => document.querySelector(`use[href*='-${{it}}']`))")
    assert_accessible(phone)
    change_setting(phone, "language", "de")
    expect(panel).to_contain_text("Der übliche Zug")
    expect(panel).not_to_contain_text(re.compile(r"\byou\b"))
    change_setting(phone, "language", "en")
    expect(phone.get_by_role("link", name="Another puzzle")).to_have_attribute("href", "#/puzzles/thirtyone/2027-01-30")
    phone.go_back()
    expect(tile).to_contain_text("0 of 1 right at the first try")
