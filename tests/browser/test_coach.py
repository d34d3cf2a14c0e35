import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from kartentisch.match import records
from tests.browser.guests import Table, button, tap
from tests.browser.harness import assert_accessible
from tests.coach.test_review import blunder
from tests.rules.prepared import play, thirtyone

# The first search after an installation waits for the compiler.
WAKING_MS = 300_000


def change_setting(page, name, value):
    """As another tab would, so that whatever is open stays open."""
    script = """([name, value]) => {
        localStorage[`kartentisch.${name}`] = JSON.stringify(value);
        dispatchEvent(new StorageEvent("storage", { key: `kartentisch.${name}` }));
    }"""
    page.evaluate(script, [name, value])


def open_file(page, path, match, *names):
    match.save(path)
    record = records.read(path)
    records.write(replace(record, header=replace(record.header, names=names)), path)
    page.goto("#/review")
    page.get_by_label("Choose a saved match").set_input_files(path)


@pytest.mark.parametrize("game", ["pulko", "zuger"])
def test_a_hint_shows_a_figure_and_goes_when_the_table_moves_on(phone, server, game):
    table = Table.started(server, game, "Anna", "Beat", "Carla", hints=True)
    table.seat(phone, 1)
    tap(phone, "Hint")
    hint = phone.get_by_role("region", name="Hint")
    expect(hint.locator("strong").first).to_be_visible(timeout=WAKING_MS)
    expect(hint.locator(".coach-line").first).to_contain_text(": you ")
    expect(phone.locator("[data-marked]").first).to_be_visible()
    assert_accessible(phone)
    table.move()
    expect(hint).to_be_hidden()
    expect(phone.get_by_role("button", name="Hint", exact=True)).to_be_disabled()


def test_an_open_bessere_hint_marks_three_cards_and_follows_the_language_and_the_pack(phone, server):
    Table.started(server, "zuger", "Anna", "Beat", hints=True).seat(phone, 1)
    tap(phone, "Hint")
    hint = phone.locator(".coach-hint")
    expect(hint).to_contain_text("Take the Bessere, and lay away the", timeout=WAKING_MS)
    expect(hint).to_contain_text("Leave the Bessere")
    takes = hint.locator("strong").first.inner_text().startswith("Take")
    expect(phone.locator("[data-marked]:not(button)")).to_have_count(3 if takes else 0)
    change_setting(phone, "language", "de")
    expect(hint).to_contain_text(re.compile("Die Besseren nehmen und (Eichel|Schilten|Rosen|Schellen)"))
    change_setting(phone, "pack", "french")
    expect(hint).to_contain_text(re.compile("Die Besseren nehmen und (Kreuz|Pik|Herz|Karo)"))


def test_a_table_without_hints_has_no_button_for_them(phone, server):
    Table.started(server, "pulko", "Anna", "Beat").seat(phone, 1)
    expect(button(phone, "knock")).to_be_visible()
    expect(phone.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_saved_match_is_reviewed_and_tried_again(phone, tmp_path):
    blunder().save(tmp_path / "match.jsonl")
    (tmp_path / "sheet.csv").write_text("Anna;Beat")
    phone.goto("#/review")
    phone.get_by_label("Choose a saved match").set_input_files(tmp_path / "sheet.csv")
    expect(phone.get_by_role("alert")).to_contain_text("not a match saved by Kartentisch")
    assert_accessible(phone)
    phone.get_by_label("Choose a saved match").set_input_files(tmp_path / "match.jsonl")
    mistake = phone.get_by_role("link", name="Deal 1: Swap the ace of hearts")
    expect(mistake).to_be_visible(timeout=WAKING_MS)
    assert_accessible(phone)

    mistake.tap()
    expect(phone.locator(".coach-commentary")).to_contain_text("Better: Swap the 7 of spades for the queen of hearts")
    their_king = phone.locator(".card-picture use[href*='-CK']")
    expect(their_king).to_have_count(0)
    tap(phone, "Show everyone's cards")
    expect(their_king).to_have_count(1)
    assert_accessible(phone)
    tap(phone, "One move on")
    expect(phone.locator(".coach-commentary")).to_contain_text("You give the ace of hearts")
    tap(phone, "One move back")
    tap(phone, "Try it again from here")
    expect(button(phone, "knock")).to_be_visible()
    expect(phone.locator(".table-hand [data-card='HA']")).to_be_attached()


def test_a_wrong_file_is_refused_in_the_readers_language(phone, tmp_path):
    (tmp_path / "sheet.csv").write_text("Anna;Beat")
    phone.goto("#/review")
    phone.get_by_label("Choose a saved match").set_input_files(tmp_path / "sheet.csv")
    expect(phone.get_by_role("alert")).to_be_visible()
    change_setting(phone, "language", "de")
    expect(phone.get_by_role("alert")).to_have_text("Diese Datei ist keine mit Kartentisch gespeicherte Partie.")


def test_a_match_from_a_file_keeps_its_seat_and_place_over_a_reload_and_back(phone, tmp_path):
    open_file(phone, tmp_path / "match.jsonl", blunder(), "Bot 1 (club)", "Anna")
    whose, commentary = phone.get_by_label("Whose moves"), phone.locator(".coach-commentary")
    expect(whose).to_have_value("1")
    whose.select_option("0")
    phone.reload()
    expect(whose).to_have_value("0")
    phone.locator(".coach-deals a").tap()
    tap(phone, "One move on")
    expect(commentary).to_contain_text("You give the ace of hearts")
    phone.reload()
    expect(commentary).to_contain_text("You give the ace of hearts")

    tap(phone, "Try it again from here")
    expect(button(phone, "push")).to_be_visible()
    seats = phone.request.get(f"api/tables/{phone.url.rpartition('/')[2]}").json()["table"]["seats"]
    assert seats[0]["name"] == "Guest"
    phone.go_back()
    expect(commentary).to_contain_text("You give the ace of hearts")
    change_setting(phone, "language", "de")
    expect(commentary).to_contain_text("Du tauschst")
    phone.go_back()
    expect(phone.get_by_label("Die Züge von")).to_have_value("0")
    expect(phone.get_by_role("link", name=re.compile("Runde 1: Herz"))).to_be_visible(timeout=WAKING_MS)
    change_setting(phone, "pack", "swiss")
    expect(phone.get_by_role("link", name=re.compile("Runde 1: Rosen"))).to_be_visible()


@pytest.mark.parametrize(("swimming", "lives", "axis"), [(True, 0, ["out", "0", "1"]), (False, 1, ["out", "1"])])
def test_the_chart_says_out(phone, tmp_path, swimming, lives, axis):
    match = thirtyone("schwimmen", ["C7 D8 S9", "CK CQ D7"], "H7 C8 D9", scores=[lives, 1], swimming=swimming)
    open_file(phone, tmp_path / "match.jsonl", play(match, "knock, push"), "Anna", "Beat")
    expect(phone.locator(".coach-chart figcaption")).to_contain_text("Anna: out")
    expect(phone.locator(".coach-chart g text")).to_have_text(axis)
    expect(phone.locator(".coach-deals a")).to_have_text("Deal 1 out")


def test_a_finished_match_leads_to_its_review(phone, server):
    table = Table.started(server, "pulko", "Anna", "Beat", options={"target": 1})
    table.finish_deal()
    table.seat(phone, 1)
    phone.get_by_role("link", name="Review").last.tap()
    expect(phone.get_by_label("Whose moves")).to_have_value("1")
    expect(phone.get_by_role("figure")).to_contain_text("Beat")
    phone.reload()
    phone.locator(".coach-deals a").tap()
    for _ in range(2):
        tap(phone, "One move on")
    expect(phone.locator(".table-result")).to_be_visible()


def test_on_a_low_screen_the_whole_hint_opens_in_a_sheet(server, new_phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", hints=True, options={"dealer_choice": False})
    phone = table.seat(new_phone(viewport={"width": 320, "height": 454}), 1)
    tap(phone, "Hint")
    phone.get_by_role("button", name="The whole hint").tap(timeout=WAKING_MS)
    expect(phone.get_by_role("dialog").locator(".coach-line")).to_have_count(3)
    assert_accessible(phone)


def test_a_coach_that_cannot_start_says_so(phone, server, tmp_path):
    refusal = {"code": "coach-unavailable", "args": {}}
    phone.route(re.compile("/(hints|judgements)$"), lambda route: route.fulfill(status=503, json=refusal))
    Table.started(server, "zuger", "Anna", "Beat", hints=True).seat(phone, 1)
    tap(phone, "Hint")
    expect(phone.get_by_role("region", name="Hint")).to_contain_text("The coach could not start")
    open_file(phone, tmp_path / "match.jsonl", blunder(), "Anna", "Beat")
    expect(phone.get_by_role("main")).to_contain_text("The coach could not start")
    expect(phone.get_by_role("button", name="Try again")).to_have_count(0)
