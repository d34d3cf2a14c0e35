"""The card table at Zuger."""

import re
from collections.abc import Callable

import pytest
from playwright.sync_api import Page, expect

from tests.browser.guests import seat_plate
from tests.browser.harness import Server, assert_accessible
from tests.browser.playing import NAMES, Party, View, button, card, drawn_cards, freeze, hurry, party_where

SUITS = {"C": "acorns", "S": "shields", "H": "roses", "D": "bells"}


def at_first_lead(server: Server, seats: int, **options: object) -> Party:
    party = Party(server, "zuger", seats, **options)
    party.play_until(lambda view: view["phase"] == "tricks")
    return party


def barred(view: View) -> list[str]:
    return [text for text in view["hand"] if f"play {text}" not in view["legal"]] if view["trick"] else []


def test_twelve_cards_at_320_px_can_each_be_read_and_hit(new_phone: Callable[..., Page], server: Server) -> None:
    page = at_first_lead(server, 3).sit(new_phone(viewport={"width": 320, "height": 568}), 1)
    expect(page.locator("[data-ready]")).to_be_visible()
    cards = page.evaluate(
        """() => [...document.querySelectorAll(".table-hand button")].map((button) => {
            const picture = document.querySelector(`.table-card:has([href$="-${button.dataset.card}"])`);
            const { x, y, width, height } = picture.getBoundingClientRect();
            const hits = ([x, y]) => document.elementFromPoint(x, y) === button;
            const target = button.getBoundingClientRect();
            const covers = (other) => {
                const box = other.getBoundingClientRect();
                return Number(other.style.zIndex) > Number(picture.style.zIndex)
                    && box.left < x + width * 0.25 && box.right > x && box.top < y + height * 0.37 && box.bottom > y;
            };
            return {
                width,
                finger: [[2, 2], [42, 2], [2, 42], [42, 42]].every(([dx, dy]) => hits([target.x + dx, target.y + dy])),
                least: Math.min(target.width, target.height),
                indexCovered: [...document.querySelectorAll(".table-card")].some(covers),
            };
        })"""
    )
    assert len(cards) == 12
    for held in cards:
        assert held["least"] >= 44 and held["finger"] and held["width"] >= 55 and not held["indexCovered"], held
    assert page.evaluate("document.documentElement.scrollHeight") <= 568


def test_trump_and_factor_are_written_out_and_a_declaration_is_one_tap(phone: Page, server: Server) -> None:
    party = Party(server, "zuger-fabrik", 3, compulsory=[])
    view = party.view()
    party.sit(phone, 1)
    expect(phone.get_by_text(f"Trump: {SUITS[view['trump']]} ×{view['factor']}")).to_be_visible()
    assert_accessible(phone)

    phone.get_by_role("button", name="Eventuell").tap()
    expect(seat_plate(phone, "Beat")).to_contain_text("eventuell")


def test_obligatorisch_is_asked_before_the_deal(phone: Page, server: Server) -> None:
    party = Party(server, "zuger", 3, target=10, ending="first")
    party.sit(phone, 1)
    expect(phone.get_by_text("Only 10 left. Must everyone play?", exact=True)).to_be_visible()
    assert_accessible(phone)
    button(phone, "compel").tap()
    expect(phone.locator(".table-facts")).to_contain_text("obligatorisch")
    expect(seat_plate(phone, "Anna")).to_contain_text("must play")


def test_the_bessere_go_for_three_cards_picked_beforehand(phone: Page, server: Server) -> None:
    party = Party(server, "zuger", 2)
    first, *picks = party.view(1)["hand"][:4]
    party.sit(phone, 1)
    for text in (first, picks[0], first, *picks[1:]):
        card(phone, text).tap()
    assert party.view(1)["discards"] == []
    assert_accessible(phone)

    phone.get_by_role("button", name="Take Bessere (3/3)").tap()
    expect(seat_plate(phone, "Beat")).to_contain_text("took Bessere")
    assert party.view(1)["discards"] == picks


@pytest.mark.parametrize("prefers_to_choose", [False, True])
def test_weis_is_said_for_the_player_unless_they_prefer_to_choose(
    phone: Page, server: Server, prefers_to_choose: bool
) -> None:
    party = party_where(lambda: Party(server, "zuger", 3), lambda party: party.view(1)["own_weis"])
    points = party.play_until(lambda view: view["phase"] == "announcing")["own_weis"][0]["points"]
    phone.add_init_script(f"localStorage.setItem('kartentisch.choose-weis', '{str(prefers_to_choose).lower()}')")
    party.sit(phone, 1)
    if prefers_to_choose:
        expect(button(phone, "weis")).to_have_text(f"Weis {points}")
        button(phone, "no-weis").tap()
    expect(seat_plate(phone, "Beat")).to_contain_text("no Weis" if prefers_to_choose else f"says {points}")


def test_a_player_who_taps_twice_can_lift_a_wrong_card_and_play_another(phone: Page, server: Server) -> None:
    party = at_first_lead(server, 3)
    wrong, meant = party.mover()["hand"][:2]
    phone.goto("/")
    phone.get_by_role("button", name="Settings").tap()
    phone.get_by_text("Tap a card twice").tap()
    phone.goto("about:blank")
    party.sit(phone, 1)
    expect(phone.locator("[data-ready]")).to_be_visible()
    for text in (wrong, meant):
        card(phone, text).tap()
        expect(card(phone, text)).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".table-status")).to_contain_text("Tap it again")
    assert party.view()["trick"] == []
    card(phone, meant).tap()
    expect(card(phone, meant)).to_have_count(0)
    assert party.view()["trick"] == [meant]


def test_a_player_who_could_rob_is_asked(phone: Page, server: Server) -> None:
    def holds_six(party: Party) -> bool:
        view = party.view(1)
        return f"{view['trump']}6" in view["hand"]

    party = party_where(lambda: Party(server, "zuger", 2), holds_six)
    trump_card = party.play_until(lambda view: view["phase"] == "announcing")["trump_card"]
    party.sit(phone, 1)
    assert_accessible(phone)
    button(phone, "rob").tap()
    expect(card(phone, trump_card)).to_be_visible()
    expect(phone.get_by_role("heading", name="Anna is to move")).to_be_visible()


def test_a_refused_card_says_why_and_differs_in_greyscale(phone: Page, server: Server) -> None:
    party = at_first_lead(server, 3)
    view = party.play_until(barred)
    party.sit(phone, view["seat"])
    expect(phone.locator("[data-look=barred]")).to_have_count(len(barred(view)))
    refused = card(phone, barred(view)[0])
    expect(refused).to_have_accessible_name(re.compile("cannot be played now"))
    refused.tap()

    expect(phone.get_by_role("alert")).to_contain_text(re.compile("must play a trump|must follow suit|lower trump"))
    assert party.mover() == view
    assert_accessible(phone)


def test_a_finished_trick_lingers_with_leader_and_winner_marked(phone: Page, server: Server) -> None:
    party = Party(server, "zuger", 4)
    party.play_until(lambda view: len(view["trick"]) == 2, "no-weis")
    party.sit(phone, 0)
    thaw = freeze(phone, 1600)
    party.move()
    party.move()
    view = party.view()
    [trick] = view["tricks"]

    expect(phone.get_by_role("heading", name=f"{NAMES[trick['winner']]} takes the trick")).to_be_visible()
    captions = phone.locator(".table-caption")
    expect(captions.first).to_contain_text("led")
    expect(captions.nth(trick["seats"].index(trick["winner"]))).to_contain_text("wins")
    assert drawn_cards(phone.locator(".table-cards")) == set(trick["cards"])
    assert_accessible(phone)

    thaw()
    expect(captions).to_have_count(1)
    phone.get_by_role("button", name="This deal").tap()
    assert drawn_cards(phone.get_by_role("dialog")) == set(trick["cards"])
    assert_accessible(phone)


def test_the_dealer_of_four_and_a_seat_at_home_see_no_other_hand(new_phone: Callable[..., Page], server: Server):
    party = Party(server, "zuger", 4)
    party.move("home")
    trick = party.play_until(lambda view: view["trick"])["trick"]
    for seat, note in ((0, "inherits"), (1, "at home")):
        page = party.sit(new_phone(), seat)
        expect(seat_plate(page, NAMES[seat])).to_contain_text(note)
        assert drawn_cards(page.locator(".table-cards")) == {*trick, *party.view(seat)["hand"]}
        expect(page.locator(".table-controls button")).to_have_count(0)


def test_the_focus_stays_in_the_hand_when_a_card_is_played(phone: Page, server: Server) -> None:
    party = at_first_lead(server, 2)
    party.sit(phone, 1)
    phone.locator(".table-hand button").first.focus()
    phone.keyboard.press("ArrowRight")
    played = phone.locator(":focus").get_attribute("data-card")
    phone.keyboard.press("Enter")

    expect(card(phone, played)).to_have_count(0)
    expect(phone.locator(".table-hand button:focus")).to_have_count(1)


def test_the_result_shows_each_seats_working(phone: Page, server: Server) -> None:
    party = at_first_lead(server, 2)
    party.play_until(lambda view: len(view["tricks"]) == 11)
    party.sit(hurry(phone), 0)
    entries = party.play_until(lambda view: view["last_result"])["last_result"]["entries"]
    for seat, entry in enumerate(entries):
        row = phone.locator(".table-results li").nth(seat)
        expect(row).to_contain_text(f"{entry['cards']} in tricks")
        expect(row).to_contain_text("falls" if entry["fell"] else f"write {entry['written']}")
    expect(phone.get_by_role("dialog")).to_contain_text("tricks include 5 for the last one")
    assert_accessible(phone)


def test_the_side_slate_shows_the_moment_of_the_open_result_and_opens_earlier_ones(
    new_phone: Callable[..., Page], server: Server
) -> None:
    party = Party(server, "zuger", 3)
    page = party.sit(hurry(new_phone(viewport={"width": 1280, "height": 800})), 0)
    page.locator(".room-bar [aria-pressed=false]").tap()
    results = []
    for deal in (1, 2):
        party.move("come")
        results.append(party.play_until(lambda view, deal=deal: view["deal"] > deal, "home")["last_result"])
    slate = page.locator(".table-aside")
    for shown, result in enumerate(results, 1):
        expect(page.get_by_role("dialog", name=f"Result of deal {shown}")).to_be_visible()
        expect(slate.locator(".tafel-opens")).to_have_count(shown)
        expect(slate.locator(".tafel-total")).to_have_text([str(score) for score in result["scores"]])
        expect(slate).to_contain_text(f"{300 - sum(result['scores'])} left to make")
        page.get_by_role("button", name="Next deal").tap()

    slate.get_by_role("button", name="Deal 1").tap()
    held = results[0]["entries"][1]["cards"]
    expect(page.get_by_role("dialog", name="Result of deal 1")).to_contain_text(f"{held} in hand")
    assert_accessible(page)


def test_a_beaten_weis_says_why_and_no_longer_looks_valid(phone: Page, server: Server) -> None:
    def beat_is_beaten(party: Party) -> bool:
        own, other = (party.view(seat)["own_weis"] for seat in (1, 2))
        return own and other and own[0]["points"] < other[0]["points"]

    party = party_where(lambda: Party(server, "zuger", 3), beat_is_beaten)
    points = party.view(1)["own_weis"][0]["points"]
    party.play_until(lambda view: view["phase"] == "tricks")
    party.sit(phone, 1)
    # The third player's Weis may be beaten as well, and is then named in between.
    said = re.compile(f"Your {points} is lower, and does not count.* Tap a card")
    expect(phone.locator(".table-detail")).to_contain_text(said)
    expect(seat_plate(phone, "Beat")).to_contain_text(f"{points} beaten")
    expect(phone.locator(".table-worth")).to_have_count(0)


def test_a_refusal_is_still_shown_when_a_card_has_been_played_since(phone: Page, server: Server) -> None:
    party = at_first_lead(server, 2)
    party.sit(hurry(phone), 0)
    for wish in ("offer", "offer", "decline", "play"):
        party.move(wish)
    expect(phone.locator(".table-detail")).to_have_text("Beat declines. Play goes on. Tap a card to play it.")


def test_an_offer_shows_a_range_where_unseen_stoeck_could_change_it(phone: Page, server: Server) -> None:
    def no_trump_court_is_seen(party: Party) -> bool:
        view = party.view(0)
        seen = {*view["hand"], view["trump_card"], view["bottom_card"]}
        party.play_until(lambda view: view["phase"] == "tricks", "no-weis")
        return not {f"{view['trump']}Q", f"{view['trump']}K"} & {*seen, *party.view(0)["declined"]}

    party = party_where(lambda: Party(server, "zuger", 2), no_trump_court_is_seen)
    party.move("offer 7/7")
    party.sit(phone, 0)
    offer = phone.get_by_role("region", name="The open offer")
    expect(offer).to_contain_text("You +7 Beat +7 to +9 It depends on who has Stöck.")


def test_an_offer_and_a_counter_offer_show_what_is_then_written(new_phone: Callable[..., Page], server: Server):
    party = Party(server, "zuger", 2, stoeck=False)
    party.play_until(lambda view: view["phase"] == "tricks", "no-weis")
    beat, anna = party.sit(hurry(new_phone()), 1), party.sit(hurry(new_phone()), 0)
    button(beat, "offer").tap()
    expect(beat.locator(".table-offer")).to_have_text(
        ["7 : 7 You +7 Anna +7", "10 : 5 You +10 Anna +5", "5 : 10 You +5 Anna +10"]
    )
    assert_accessible(beat)
    beat.get_by_role("button", name="10 : 5").tap()

    expect(anna.get_by_role("region", name="The open offer")).to_contain_text("You +5 Beat +10")
    assert_accessible(anna)
    anna.get_by_role("button", name="Counter-offer").tap()
    expect(anna.get_by_role("dialog")).to_contain_text("Beat offers to split: 5 for you; 10 for Beat.")
    anna.get_by_role("button", name="More for Anna").click(click_count=2)
    expect(anna.get_by_role("dialog").get_by_role("status")).to_have_text("9 for you; 6 for Beat")
    anna.get_by_role("button", name="Make this offer").tap()

    expect(beat.get_by_role("region", name="The open offer")).to_contain_text("You +6 Anna +9")
    expect(button(beat, "offer")).to_have_count(0)
    button(beat, "accept").tap()
    expect(anna.get_by_role("dialog")).to_contain_text("Agreed: 9 for you; 6 for Beat.")
    assert party.view()["scores"] == [9, 6]


def test_every_offer_of_three_players_can_be_reached_in_the_sheet(phone: Page, server: Server) -> None:
    party = party_where(lambda: Party(server, "zuger", 3), lambda party: party.view(1)["own_weis"])
    party.play_until(lambda view: view["phase"] == "announcing")
    party.move("weis")
    party.play_until(lambda view: view["phase"] == "tricks", "no-weis")
    party.sit(phone, 1)
    button(phone, "offer").tap()
    expect(phone.locator(".table-offer > b").filter(has_text="5 : 5 : 5")).to_have_text(
        ["5 : 5 : 5", "5 : 5 : 5, Weis halved with Anna", "5 : 5 : 5, Weis halved with Carla"]
    )
    assert_accessible(phone)
    splits = phone.evaluate(
        """async () => {
            const seen = new Set();
            const press = (element) => (element.click(), new Promise((drawn) => setTimeout(drawn)));
            const [less, more] = document.querySelectorAll(".table-ladder button");
            for (const seat of document.querySelectorAll(".table-other-split [type=radio]")) {
                await press(seat);
                for (const step of [...Array(20).fill(less), ...Array(20).fill(more)]) {
                    await press(step);
                    seen.add(document.querySelector(".table-ladder output").textContent);
                }
            }
            return seen.size;
        }"""
    )
    assert splits == sum(action.endswith("keep") for action in party.view(1)["legal"])
