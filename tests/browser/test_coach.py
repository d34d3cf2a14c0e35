import pytest
from playwright.sync_api import expect

from tests.browser.guests import Table, button, tap
from tests.browser.harness import assert_accessible
from tests.coach.test_review import blunder

# The first search after an installation waits for the compiler.
WAKING_MS = 300_000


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


def test_a_table_without_hints_has_no_button_for_them(phone, server):
    Table.started(server, "pulko", "Anna", "Beat").seat(phone, 1)
    expect(button(phone, "knock")).to_be_visible()
    expect(phone.get_by_role("button", name="Hint")).to_have_count(0)


def test_a_saved_match_is_reviewed_and_tried_again(phone, tmp_path):
    blunder().save(tmp_path / "match.jsonl")
    (tmp_path / "sheet.csv").write_text("Anna;Beat")
    phone.goto("#/review")
    phone.get_by_label("Choose a saved match").set_input_files(tmp_path / "sheet.csv")
    expect(phone.get_by_role("alert")).to_contain_text("not a Kartentisch record")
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
