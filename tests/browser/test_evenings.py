"""Two evenings from start to finish, as their players would go through them."""

from playwright.sync_api import Page, expect

from tests.browser.guests import Table, button, hand_cards, join_by_link, seat_plate, tap, token_on
from tests.browser.harness import Server, assert_accessible


def open_table(page: Page, server: Server, game: str, name: str) -> Table:
    page.goto("/")
    page.get_by_role("region", name=game, exact=True).get_by_role("button", name="With friends").tap()
    page.get_by_label("Your name").fill(name)
    tap(page, "Open a table")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    return Table(server, page.url.rpartition("/")[2], {})


def invitation(page: Page) -> str:
    return page.get_by_label("Invitation link", exact=True).input_value()


def test_three_people_play_zuger_stop_in_mid_match_and_go_on_another_day(tmp_path, new_phone):
    with Server(tmp_path, "--public-url", "{insecure_url}") as server:
        phones = anna, beat, oma = [new_phone(base_url=server.insecure_url) for _ in range(3)]
        table = open_table(anna, server, "Zuger", "Anna")
        join_by_link(beat, invitation(anna), "Beat")
        join_by_link(oma, invitation(anna), "Oma")
        table.tokens = {seat: token_on(phone, table.id) for seat, phone in enumerate(phones)}
        tap(oma, "Deal the cards")
        for phone in (beat, oma, anna):
            button(phone, "come").tap()
        beat.locator("[data-ready] .table-hand [data-playable]").first.wait_for()
        tap(oma, "Say something")
        assert_accessible(oma)
        tap(oma, "Bye!")
        expect(seat_plate(anna, "Oma")).to_contain_text("Bye!")

        table.move()
        before = table.state(2)["view"]
        for phone in phones:
            phone.goto("about:blank")
        server.kill()
        server.start()
        for phone in phones:
            phone.goto("/")
        expect(oma.get_by_role("link", name="Zuger with Anna and Beat")).to_contain_text("Your turn")
        assert_accessible(oma)
        for seat, phone in enumerate(phones):
            phone.get_by_role("link", name="Zuger with").tap()
            table.expect_hand(phone, seat)
        assert table.state(2)["view"] == before

        anna.close()
        beat.close()
        table.call("POST", "/time-up", seat=0)
        table.finish_deal()
        winner = ["Anna", "Beat", "Oma"][table.state()["winners"][0]]
        result = oma.get_by_role("dialog")
        expect(result).to_contain_text(f"Matches won: {winner} 1")
        assert_accessible(oma)
        result.get_by_role("button", name="Rematch").tap()
        expect(hand_cards(oma)).to_have_count(12)
        expect(result).to_be_hidden()
        assert table.state()["table"]["match"] == 2
        assert oma.url.endswith(table.url)
        oma.close()


def test_seven_people_play_schwimmen_by_house_rules_one_comes_late_and_the_hosts_phone_dies(server, new_phone):
    host = new_phone()
    table = open_table(host, server, "Schwimmen", "Host")
    tap(host, "Change the rules")
    tap(host, "Lives: less")
    host.get_by_label("Best hand, play goes on").check()
    host.get_by_text("More rules").tap()
    host.get_by_label("Play goes on", exact=True).check()
    host.get_by_label("Dealer’s choice").uncheck()
    tap(host, "Play like this")

    # The QR code holds this link. All five have it open before any of them sits down.
    link = invitation(host)
    guests = [new_phone() for _ in range(5)]
    for number, guest in enumerate(guests, 1):
        guest.goto(link)
        guest.get_by_label("Your name").fill(f"Guest {number}")
        expect(guest.get_by_text("Lives: 2")).to_be_visible()
    assert_accessible(guests[0])
    for guest in guests:
        tap(guest, "Sit down")
    expect(host.locator(".seats li").filter(has_text="Guest")).to_have_count(5)
    assert_accessible(host)
    for phone in (host, *guests):
        expect(phone.get_by_role("heading", name="Seats")).to_be_visible()
        token = token_on(phone, table.id)
        table.tokens[server.api("GET", f"tables/{table.id}", token=token)["you"]["seat"]] = token
    guest = guests[0]
    for other in guests[1:]:
        other.close()
    tap(guest, "Deal the cards")
    expect(hand_cards(guest)).to_have_count(3)
    host.close()

    late = new_phone()
    late.goto(link)
    late.get_by_label("Your name").fill("Late")
    tap(late, "Ask to join")
    expect(guest.get_by_text("Late would like to join from the next deal.")).to_be_visible()
    tap(guest, "Allow")
    expect(late.get_by_text("You are in from the next deal.")).to_be_visible()
    expect(hand_cards(late)).to_have_count(0)

    while table.state()["turn"] != 0:
        table.move()
    expect(guest.get_by_text("Host is to play, but is away.")).to_be_visible()
    tap(guest, "Let a bot stand in")
    guest.locator("[data-onward]").tap()
    late.locator("[data-onward]").tap()
    table.tokens[6] = token_on(late, table.id)
    table.expect_hand(late, 6)
    assert table.state()["scores"][6] == 1

    table.call("PATCH", body={"pace": 0}, seat=6)
    guest.close()
    late.goto("about:blank")
    while (turn := table.state()["turn"]) is not None:
        if turn != 0:
            table.move()
    late.goto(link)
    expect(late.get_by_role("dialog")).to_contain_text("Matches won")
