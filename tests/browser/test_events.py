"""A series, a tournament and a season, each from start to finish."""

import io
import re

import openpyxl
import pypdf
from playwright.sync_api import Locator, Page, expect

from tests.browser.devices import StaticSite, hurried, wait_until_kept
from tests.browser.guests import Table
from tests.browser.harness import assert_accessible
from tests.browser.playing import NAMES, hurry
from tests.browser.test_slate import expect_totals, split

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "has_touch": False, "is_mobile": False}
GUESTS = [f"{name} {initial}." for initial in "KM" for name in NAMES] + ["=1+1"]


def press(within: Page | Locator, *names: str) -> None:
    for name in names:
        within.get_by_role("button", name=name, exact=True).click()


def follow(page: Page, name: str) -> None:
    page.get_by_role("link", name=name).click()


def finish(sheet: Locator, button: str = "Save") -> None:
    press(sheet, button)
    expect(sheet).to_be_hidden()


def card(page: Page, table: int) -> Locator:
    return page.locator(".event-table").nth(table - 1)


def ranking_row(page: Page, name: str) -> Locator:
    return page.locator(".event-ranking tr").filter(has=page.get_by_text(name, exact=True))


def pay(phone: Page, name: str) -> None:
    phone.locator(".tafel-tally").filter(has_text=name).click()
    press(phone, "Write")


def printed(page: Page) -> list[str]:
    expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
    return [sheet.extract_text() for sheet in pypdf.PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]


def test_four_friends_play_five_matches_on_a_slate_and_see_who_leads(phone):
    phone.goto("#/slate?game=pulko")
    for seat, name in enumerate(NAMES[:4], 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    phone.get_by_text("House rules and playing time").click()
    phone.get_by_label("Number of deals").select_option(label="1 deal")
    press(phone, "Start the slate")
    for played, winner in enumerate(["Beat", "Anna", "Anna", "Carla", "Anna"]):
        if played:
            press(phone, "Rematch")
            expect(phone.get_by_text(f"The series after {played} match")).to_be_in_viewport()
            expect(phone.locator(".series li").first).to_contain_text("Anna" if played > 2 else "1.")
        expect(phone.get_by_text("Deal 1 of 1")).to_be_visible()
        pay(phone, winner)
    expect(phone.locator(".series li")).to_have_text(
        ["1. Anna +1.75", "2. Beat −0.25", "2. Carla −0.25", "4. Dani −1.25"]
    )
    assert_accessible(phone)


def test_a_played_table_shows_its_series_during_the_next_match(phone, server):
    table = Table.open(server, "zuger", ["human"] * 2, "Anna", "Beat", deals=1)
    table.call("POST", "/start", seat=0)
    while (state := table.state(0))["turn"] is not None:
        legal = table.state(state["turn"])["legal"]
        table.move(next(move for move in ("come", *legal) if move in legal))
    table.call("POST", "/rematch", seat=0)
    table.seat(hurry(phone), 0)
    annas, beats = state["scores"]
    leads = "Level at the top" if annas == beats else f"{'Anna' if annas > beats else 'Beat'} leads"
    expect(phone.get_by_role("timer")).to_have_text(f"Last deal · {leads}")
    press(phone, "Slate")
    expect(phone.get_by_role("dialog").locator(".series li")).to_have_count(2)


def test_a_tournament_from_the_pasted_names_to_the_printed_result(new_phone, server):
    laptop, phone = new_phone(**LAPTOP), new_phone()
    laptop.goto("#/")
    follow(laptop, "Tournaments and seasons")
    laptop.get_by_label("Names").fill("\n".join(f"{number}. {name}" for number, name in enumerate(GUESTS, 1)))
    expect(laptop.get_by_text("23 names")).to_be_visible()
    laptop.get_by_label("Results that count").select_option(label="Each player’s best 3")
    laptop.get_by_label("Number of deals").select_option(label="1 deal")
    assert_accessible(laptop)
    press(laptop, "Draw the tables")
    expect(laptop.locator(".event-table")).to_have_count(6)
    event, sheet = laptop.url.rpartition("/")[2], laptop.get_by_role("dialog")
    token = laptop.evaluate("(id) => JSON.parse(localStorage['kartentisch.event-tokens'])[id]", event)
    with laptop.expect_popup() as opened:
        follow(laptop, "Projector")
    projector = opened.value

    def hand_in(round, first_table=0):
        """The other tables' sheets: the earlier somebody sits, the more lives are left."""
        tables = server.api("GET", f"events/{event}?round={round}")["tables"]
        for number, table in list(enumerate(tables))[first_table:]:
            totals = {
                "round": round,
                "table": number,
                "seats": table["seats"],
                "totals": [3, 2, 1, 0][: len(table["seats"])],
            }
            change = {"id": f"{round} {number}", "change": {"kind": "totals", **totals}}
            server.api("POST", f"events/{event}/changes", change, token)

    def type_lives(table, names, lives):
        press(laptop, f"Totals of table {table}")
        for name, left in zip(names, lives, strict=True):
            sheet.get_by_label(name, exact=True).select_option(label=left)
        finish(sheet)

    # Table 1 scans its code, and table 2 has no phone.
    first, second = (card(laptop, number).locator("bdi").all_text_contents() for number in (1, 2))
    press(laptop, "Code of table 1")
    expect(sheet.get_by_role("img", name="Code of table 1")).to_be_visible()
    phone.goto(sheet.get_by_label("This table’s link").input_value())
    finish(sheet, "Close")
    press(phone, "Keep the score")
    expect(phone.get_by_role("heading", name="Round 1 · Table 1")).to_be_visible()
    expect(phone.locator(".tafel")).to_contain_text(re.compile(".*".join(map(re.escape, first)), re.DOTALL))
    expect(card(projector, 1)).to_contain_text("Playing")
    pay(phone, first[3])
    expect(card(projector, 1)).to_contain_text("Finished")
    type_lives(2, second, ["Out first", "Out second", "Out third", "2 lives"])
    expect(projector.locator(".projector-ranks li").first).to_have_text(f"1{second[3]}+1.5")
    assert_accessible(projector)
    follow(phone, "Tables and ranking")
    expect(ranking_row(phone, first[3])).to_contain_text("−1.5")
    expect(phone.get_by_role("button", name="Totals")).to_have_count(0)
    phone.close()
    hand_in(0, first_table=2)
    hand_in(1)

    # One leaves after round 2, and another comes.
    expect(projector.get_by_role("heading", name="Round 3")).to_be_visible()
    expect(laptop.get_by_label("Show the tables of")).to_have_value("2")
    press(laptop, "Somebody comes or leaves")
    sheet.get_by_label(first[0], exact=True).uncheck()
    sheet.get_by_label("Somebody new").fill("Zita")
    assert_accessible(laptop)
    finish(sheet, "Draw again from round 3")
    expect(projector.locator(".event-tables")).to_contain_text("Zita")
    expect(projector.locator(".event-tables")).not_to_contain_text(first[0])
    projector.close()
    hand_in(2)
    hand_in(3)
    expect(laptop.get_by_role("heading", name="Final ranking")).to_be_visible()
    expect(laptop.locator(".event-ranking tbody tr").last).to_contain_text("only 2 results")

    # Table 2's sheet of round 1 was read the wrong way round.
    laptop.get_by_label("Show the tables of").select_option(label="Round 1")
    expect(card(laptop, 2).locator("bdi")).to_have_text(second)
    type_lives(2, second, ["2 lives", "Out second", "Out third", "Out first"])
    row = ranking_row(laptop, second[3])
    expect(row.locator(".event-result").first).to_contain_text("−1.5")
    *results, total = (
        float(re.sub("[^-.0-9]", "", text.replace("−", "-"))) for text in row.locator("td").all_text_contents()[1:]
    )
    assert total == sum(sorted(results)[1:])
    assert_accessible(laptop)

    follow(laptop, "Print")
    (ranking,) = printed(laptop)
    assert all(name in ranking for name in ("Final ranking", "Zita", *GUESTS))
    laptop.get_by_label("Score sheets").check()
    expect(laptop.locator(".event-score-sheet img")).to_have_count(6)
    sheets = printed(laptop)
    assert [f"Table {number}" in text for number, text in enumerate(sheets, 1)] == [True] * 6
    laptop.get_by_label("Table plan").check()
    laptop.get_by_label("This and all later rounds").check()
    expect(laptop.locator(".event-paper")).to_have_count(4)
    assert ["Zita" in text for text in printed(laptop)] == [False, False, True, True]

    # The private link makes any device the organiser.
    laptop.go_back()
    press(laptop, "More", "Organiser’s private link")
    other = new_phone()
    other.goto(sheet.get_by_role("textbox").input_value())
    press(other, "Be the organiser on this device")
    expect(other.get_by_role("button", name="Totals of table 1")).to_be_visible()


def test_a_club_meets_online(new_phone, server):
    new = {"heading": {"game": "zuger", "online": True}, "names": ["Anna", "Beat"], "rounds": 1}
    event = server.api("POST", "events", new)
    link = server.api("POST", f"events/{event['id']}/rounds/0/tables/0/code", token=event["token"])["url"]
    anna, beat = hurry(new_phone()), hurry(new_phone())
    anna.goto(link)
    press(anna, "I am Beat")
    expect(anna.get_by_text("Beat is here")).to_be_visible()
    beat.goto(link)
    press(beat, "I am Beat")
    expect(beat.get_by_text("Somebody has sat down as Beat already")).to_be_in_viewport()
    press(anna, "I am not Beat")
    expect(anna.get_by_text("To take your seat")).to_be_visible()
    anna.goto(link)
    press(anna, "I am Anna")
    expect(anna.get_by_text("Anna is here")).to_be_visible()
    press(beat, "I am Beat")
    for player in anna, beat:
        expect(player.locator(".table-hand [data-card]")).to_have_count(12)


def test_a_season_on_one_device_without_a_signal(browser, tmp_path):
    site, members = StaticSite(tmp_path / "site"), GUESTS[:18]
    device = hurried(browser.browser_type, tmp_path / "profile", site.url)
    try:
        with site.serving():
            wait_until_kept(page := device.open())
        sheet = page.get_by_role("dialog")
        follow(page, "Tournaments and seasons")
        page.get_by_label("Season", exact=True).check()
        page.get_by_label("Names").fill("\n".join(members))
        page.get_by_label("Game").select_option("zuger")
        page.get_by_label("Number of deals").select_option(label="1 deal")
        page.get_by_label("Title").fill("Jassclub 2026")
        press(page, "Start the season")

        def evening(*present):
            press(page, "New evening")
            press(sheet, "Nobody")
            for name in present:
                sheet.get_by_label(name, exact=True).check()
            finish(sheet, "Draw the tables")
            expect(page.locator(".event-table bdi")).to_have_count(len(present))

        anna, beat, carla = members[:3]
        evening(anna, beat, carla)
        # The next evening can be drawn before this one has totals, and drawn away again.
        evening(anna, carla)
        press(page, "Somebody comes or leaves")
        finish(sheet, "Remove this evening")
        expect(page.locator(".event-table bdi")).to_have_count(3)
        press(page, "Totals of table 1")
        for name, total in (anna, "130"), (beat, "20"), (carla, "100"):
            sheet.get_by_role("textbox", name=name).fill(total)
        press(sheet, f"Plus or minus for {beat}")
        finish(sheet)
        expect(ranking_row(page, beat)).to_contain_text("−90")

        evening(anna, beat)
        press(page, "Slate of table 1")
        expect_totals(page, 0, 0)
        split(page, anna, 10)
        follow(page, "Tables and ranking")
        expect(ranking_row(page, anna).locator("td").last).to_have_text("+62.5")
        expect(ranking_row(page, carla)).to_contain_text("only 1 result")
        press(page, anna)
        expect(sheet.get_by_role("listitem")).to_have_text(
            [re.compile(r"Evening 1 · .*\+60"), re.compile(r"2.*\+2\.5")]
        )
        finish(sheet, "Close")
        with page.expect_download() as saved:
            press(page, "More", "Save for Excel (xlsx)")
        book = openpyxl.load_workbook(io.BytesIO(saved.value.path().read_bytes()))
        assert [cell.value for cell in book["Ranking"][2]] == [1, anna, 62.5, 2, 60, 2.5]

        press(page, "More", "Begin the next season")
        press(sheet, "Begin the next season")
        expect(page.get_by_role("heading", name="Jassclub 2027")).to_be_visible()
        expect(page.locator(".event-unranked button")).to_have_count(18)
        follow(page, "The season before")
        expect(ranking_row(page, anna)).to_contain_text("+62.5")
    finally:
        device.close()
    assert not device.faults
