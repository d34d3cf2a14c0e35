"""Coming to a table and leaving it."""

import json
import re

from playwright.sync_api import expect

from tests.browser.guests import NO_CHOICE, Table, button, hand_cards, join_by_link, seat_plate, tap, token_on
from tests.browser.harness import INSECURE_HOST, assert_accessible

NAMES = ["Anna Maria", "Rüedi", "🦊", "<b>", "=1+1", "Wolfeschlegelsteinha", "Anna"]


def test_a_link_preview_takes_no_seat_and_the_invitation_names_the_public_address(server, new_phone):
    table = Table.open(server, "zuger", ["human"] * 3, "Anna")
    host = table.seat(new_phone(), 0)
    link = host.get_by_label("Invitation link", exact=True).input_value()
    assert link.startswith(f"http://{INSECURE_HOST}:")

    preview = new_phone()
    preview.goto(link)
    expect(preview.get_by_text("At the table: Anna.")).to_be_visible()
    assert [seat["name"] for seat in table.state()["table"]["seats"]] == ["Anna", None, None]


def test_a_short_code_leads_to_the_table_and_a_wrong_one_says_why_not(server, phone):
    table = Table.open(server, "pulko", ["human"] * 2, "Anna")
    code = table.call("GET", "/invitation")["code"]
    phone.goto("/")
    phone.get_by_label("Short code").fill(code[:5])
    tap(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text("It has 8 digits")
    phone.get_by_label("Short code").fill(f"{code[:4]} {code[4:]}")
    tap(phone, "Join")
    expect(phone.get_by_text("At the table: Anna.")).to_be_visible()


def test_a_bot_stands_in_for_somebody_who_is_gone_until_they_take_the_seat_back(server, new_phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", pace=60, **NO_CHOICE)
    anna = table.seat(new_phone(), 0)
    expect(anna.get_by_text("Beat is to play, but is away.")).to_be_visible()
    assert_accessible(anna)
    tap(anna, "Wait")
    expect(anna.get_by_text("Beat is to play, but is away.")).to_be_hidden()
    expect(seat_plate(anna, "Beat")).to_contain_text("away")
    anna.reload()
    tap(anna, "Let a bot stand in")
    expect(seat_plate(anna, "Beat")).to_contain_text("bot stands in")

    # The bot is still pausing over this very turn.
    step = table.state()["step"]
    beat = table.seat(new_phone(), 1)
    tap(beat, "Take my seat back")
    expect(seat_plate(anna, "Beat")).not_to_contain_text("bot stands in")
    button(beat, "push").tap()
    expect(button(anna, "push")).to_be_visible()
    assert table.state()["step"] == step + 1


def test_at_zuger_a_latecomer_watches_and_then_takes_over_from_a_bot(server, new_phone):
    table = Table.started(server, "zuger", "Anna", bots=2, pace=60)
    anna, late = table.seat(new_phone(), 0), new_phone()
    late.goto(table.url)
    tap(late, "Just watch")
    expect(seat_plate(late, "Anna")).to_be_visible()
    expect(hand_cards(late)).to_have_count(0)

    tap(late, "Join in")
    late.get_by_label("Your name").fill("Carla")
    expect(late.get_by_label("A new seat, from the rematch")).to_be_visible()
    late.get_by_label("Take over from the bot Badger").check()
    assert_accessible(late)
    tap(late, "Ask to join")
    expect(anna.get_by_text("Carla would like to take over from Badger.")).to_be_visible()
    tap(anna, "Allow")
    expect(hand_cards(late)).to_have_count(12)
    table.tokens[2] = token_on(late, table.id)
    table.expect_hand(late, 2)


def test_odd_names_are_just_names_on_screen_and_a_saved_match_shows_every_card(server, new_phone):
    options = {"fire": "best", "thirty_one": "plain"}
    table = Table.open(server, "pulko", ["human"] * 8, *NAMES, options=options)
    phone = new_phone(viewport={"width": 320, "height": 568})
    join_by_link(phone, table.url, "Anna")
    table.tokens[7] = token_on(phone, table.id)
    shown = [*NAMES, "Anna 2"]
    expect(phone.locator(".seats .rows-text")).to_have_text([re.compile(f"^{re.escape(name)}") for name in shown])
    assert_accessible(phone)

    tap(phone, "Deal the cards")
    expect(phone.locator(".table-seat bdi")).to_have_text(shown)
    dealt = {card for seat in range(8) for card in table.state(seat)["view"]["hand"]}
    tap(phone, "Menu")
    tap(phone, "Players and pace")
    assert_accessible(phone)
    tap(phone, "Make this the last deal")
    expect(phone.get_by_text("The deal under way is played to its end.")).to_be_visible()
    tap(phone, "Make this the last deal")
    expect(phone.get_by_role("timer")).to_have_text("Last deal")
    table.finish_deal()

    tap(phone, "More")
    with phone.expect_download() as download:
        phone.get_by_role("button", name="Save match").tap()
    lines = [json.loads(line) for line in download.value.path().read_text(encoding="utf-8").splitlines()]
    order = next(line["shuffle"] for line in lines if "shuffle" in line)
    order = order.split() if isinstance(order, str) else order
    assert len(set(order)) == 32
    assert set(order[:24]) == dealt


def test_a_shared_device_covers_each_hand_until_its_owner_asks_for_it(server, phone):
    options = {"fire": "best", "thirty_one": "plain", "dealer_choice": False}
    table = Table.open(server, "schwimmen", ["human"] * 2, options=options)
    join_by_link(phone, table.url, "Anna")
    tap(phone, "Share this device")
    phone.get_by_label("Name", exact=True).fill("Beat")
    tap(phone, "Add to the table")
    expect(phone.get_by_text("On this device")).to_have_count(2)
    table.tokens = dict.fromkeys((0, 1), token_on(phone, table.id))
    tap(phone, "Deal the cards")

    def take_device(seat: int, name: str) -> None:
        expect(phone.get_by_role("dialog")).to_contain_text(f"Pass the device to{name}")
        expect(hand_cards(phone)).to_have_count(0)
        tap(phone, f"I am {name}: show my cards")
        table.expect_hand(phone, seat)

    expect(phone.get_by_text("Pass the device to")).to_be_visible()
    assert_accessible(phone)
    take_device(1, "Beat")
    button(phone, "knock").tap()
    take_device(0, "Anna")
    button(phone, "push").tap()
    phone.locator("[data-onward]").tap()
    # Anna moved last and begins the new deal, but both have been looking at the result.
    take_device(0, "Anna")


def test_seats_are_put_in_order_given_to_bots_and_given_up(server, new_phone):
    table = Table.open(server, "zuger", ["human"] * 3, "Anna", "Beat")
    beat = table.seat(new_phone(), 1)
    tap(beat, "Move up: Beat")
    expect(beat.locator(".seats li").first).to_contain_text("Beat")
    tap(beat, "Change seat: Free seat")
    beat.get_by_label("Master").click()
    expect(beat.locator(".seats li").last).to_contain_text("Bot: Master")
    assert_accessible(beat)
    tap(beat, "Close")
    assert [(seat["name"], seat["bot"]) for seat in table.state()["table"]["seats"]] == [
        ("Beat", None),
        ("Anna", None),
        (None, "master"),
    ]

    tap(beat, "Change seat: Beat")
    tap(beat, "Give up my seat")
    expect(beat.get_by_role("heading", name="Kartentisch")).to_be_visible()
    expect(beat.get_by_text("My tables")).to_be_hidden()
    assert [seat["name"] for seat in table.state()["table"]["seats"]] == ["Anna", None]


def test_a_deleted_table_is_gone_for_everyone(server, new_phone):
    table = Table.open(server, "zuger", ["human"] * 2, "Anna", "Beat")
    anna, beat = table.seat(new_phone(), 0), table.seat(new_phone(), 1)
    expect(beat.get_by_role("heading", name="Seats")).to_be_visible()
    tap(anna, "Menu")
    tap(anna, "Delete the table")
    expect(anna.get_by_text("This cannot be undone.")).to_be_visible()
    assert_accessible(anna)
    tap(anna, "Delete the table")
    expect(anna.get_by_role("heading", name="Kartentisch")).to_be_visible()
    expect(beat.get_by_role("alert")).to_contain_text("the table was deleted")
    assert_accessible(beat)


def test_the_rules_and_the_slate_open_over_the_table_and_the_clocks_are_on_show(server, phone):
    table = Table.started(server, "pulko", "Anna", "Beat", minutes=30, turn_seconds=3600, options={"target": 5})
    table.expect_hand(table.seat(phone, 0), 0)
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"3,\d{3} s · \d+ min left"))
    for entry, words in (("House rules", "Target: 5"), ("Rules", "Ich passe"), ("Invite others", "Short code")):
        tap(phone, "Menu")
        tap(phone, entry)
        expect(phone.get_by_role("dialog")).to_contain_text(words)
        tap(phone, "Close")
    tap(phone, "Slate")
    expect(phone.get_by_role("dialog")).to_contain_text("Beat")
    assert phone.url.endswith(table.url)
