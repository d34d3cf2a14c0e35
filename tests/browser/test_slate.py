"""The slate in a browser, as a scribe and the people round the table use it."""

import json
import re

from playwright.sync_api import Locator, Page, expect

from tests.browser.harness import Server, assert_accessible

NAMES = ["Anna Maria", "Rüedi", "<b>", "=1+1"]


def open_slate(phone: Page, server: Server, game: str, names: list[str], url: str = "", **heading: object) -> str:
    """Opens a new slate with the chalk in hand, and gives its id."""
    access = server.api("POST", "slates", {"heading": {"game": game, "names": names, **heading}})
    tokens = json.dumps({access["id"]: access["token"]})
    phone.goto(f"{url}/healthz")
    phone.evaluate("tokens => localStorage.setItem('kartentisch.slate-tokens', tokens)", tokens)
    phone.goto(f"{url}/#/slate/{access['id']}")
    expect(phone.locator(".tafel")).to_be_visible()
    return access["id"]


def tap(within: Page | Locator, *names: str) -> None:
    for name in names:
        within.get_by_role("button", name=name, exact=True).tap()


def begin_deal(phone: Page, outcome: str | None = None) -> Locator:
    phone.get_by_role("button", name="Write deal").tap()
    form = phone.get_by_role("dialog")
    if outcome:
        tap(form, outcome)
    return form


def figure(form: Locator, name: str) -> Locator:
    return form.get_by_role("textbox", name=name, exact=True)


def save(form: Locator) -> None:
    tap(form, "Save")
    expect(form).to_be_hidden()


def split(phone: Page, name: str, share: int) -> None:
    form = begin_deal(phone, "Split")
    figure(form, name).fill(str(share))
    save(form)


def expect_totals(phone: Page, *totals: int) -> None:
    expect(phone.locator(".tafel-total")).to_have_text([str(total).replace("-", "−") for total in totals])


def write_after_a_refusal(phone: Page) -> Locator:
    """The first deal of Anna, Beat and Carla, at first with more points than there are."""
    form = begin_deal(phone)
    figure(form, "Anna").fill("100")
    figure(form, "Beat").fill("58")
    tap(form, "Save")
    expect(form.get_by_text("That makes 158, but a deal has only 157 points.")).to_be_visible()
    figure(form, "Beat").fill("40")
    save(form)
    expect_totals(phone, 10, 4, -10)
    return form


def from_menu(phone: Page, choice: str) -> Locator:
    tap(phone, "More", choice)
    return phone.get_by_role("dialog")


def test_an_evening_of_fabrik_from_the_names_to_the_export_and_back(phone: Page) -> None:
    phone.goto("#/slate")
    phone.get_by_label("Game", exact=True).select_option("zuger-fabrik")
    for seat, name in enumerate(NAMES, 1):
        phone.get_by_role("textbox", name=f"Player {seat}").fill(name)
    assert_accessible(phone)
    tap(phone, "Start the slate")
    expect(phone.get_by_role("columnheader")).to_have_text(["Deal", "dealsAnna Maria", *NAMES[1:]])

    form = begin_deal(phone)
    tap(form, "×4 bells")
    figure(form, "Rüedi").fill("100")
    figure(form, "<b>").fill("58")
    tap(form, "Save")
    expect(form.get_by_text("That makes 158, but a deal has only 157 points.")).to_be_visible()
    figure(form, "<b>").fill("40")
    expect(figure(form, "=1+1")).to_have_attribute("placeholder", "17")
    expect(form.get_by_text("17 in tricks, under 21: falls, −10; −10 × 4 = −40")).to_be_visible()
    tap(form.get_by_role("group", name="Weis"), "Rüedi")
    tap(form, "50")
    expect(form.get_by_text("100 in tricks + 50 Weis = 150, gives 15; 15 × 4 = 60")).to_be_visible()
    assert_accessible(phone)
    save(form)
    expect_totals(phone, 40, 60, 16, -40)

    # A fall needs no minus key.
    form = begin_deal(phone, "Split")
    tap(form, "×2 roses", "Home: <b>", "Falls: Anna Maria")
    save(form)
    expect_totals(phone, 20, 80, 16, -10)
    expect(phone.get_by_text("894 left to make")).to_be_visible()
    expect(phone.get_by_text("Target: 250 a head, 1,000 in all")).to_be_visible()
    assert_accessible(phone)

    with phone.expect_download() as download:
        from_menu(phone, "Save as CSV")
    phone.goto("#/slate")
    expect(phone.get_by_role("textbox", name="Player 2")).to_have_value("Rüedi")
    phone.locator("input[type=file]").set_input_files(
        {"name": "bad.csv", "mimeType": "text/csv", "buffer": b"Anna,Beat\n7,<i>\n"}
    )
    expect(phone.get_by_role("alert")).to_contain_text("Row 2, column 2 (B, Beat): “<i>” cannot be read")
    phone.locator("input[type=file]").set_input_files(download.value.path())
    expect(phone.get_by_text("has 2 deals")).to_be_visible()
    assert_accessible(phone)
    tap(phone, "Start the slate")
    expect_totals(phone, 20, 80, 16, -10)
    expect(phone.locator(".tafel-name")).to_have_text(NAMES)


def test_a_row_is_corrected_after_the_end_and_undo_takes_back_only_that(phone: Page, server: Server) -> None:
    open_slate(phone, server, "zuger", ["Anna", "Beat", "Carla"], scores=[95, 90, 90])
    form = begin_deal(phone, "Split")
    tap(form, "Home: Carla")
    # Save is tapped while the field still has the focus, as before a keyboard's Done.
    figure(form, "Anna").press_sequentially("15")
    form.get_by_role("button", name="Save").dispatch_event("click")
    expect_totals(phone, 110, 90, 90)
    row = phone.get_by_role("row").filter(has=phone.get_by_role("button", name="Deal 1"))
    expect(row.get_by_role("cell")).to_have_text(["15", "0", "–"])
    expect(phone.get_by_role("img", name="not entered yet")).to_have_count(3)
    expect(phone.get_by_text("Carla and Beat may each call obligatorisch.")).to_be_visible()

    form = begin_deal(phone)
    form.get_by_label("Obligatorisch").check()
    figure(form, "Anna").fill("30")
    figure(form, "Beat").fill("70")
    expect(form.get_by_text("written in this order: Beat, Carla, Anna.")).to_be_visible()
    save(form)
    expect(phone.get_by_text("Anna wins the match.")).to_be_visible()
    expect_totals(phone, 110, 97, 93)

    row.get_by_role("cell").first.tap()
    figure(form, "Anna").fill("0")
    save(form)
    expect(phone.get_by_text("Beat wins the match.")).to_be_visible()
    expect(row.locator("s")).to_have_text(["struck: 15", "struck: 0"])
    assert_accessible(phone)

    tap(phone, "Undo")
    tap(form, "Undo")
    expect_totals(phone, 110, 97, 93)
    expect(row.locator("s")).to_have_count(0)
    tap(phone, "Rematch")
    expect_totals(phone, 0, 0, 0)
    expect(phone.get_by_role("columnheader").last).to_have_text("dealsCarla")


def test_entries_without_a_signal_wait_survive_a_reload_and_are_sent_once(phone: Page, server: Server) -> None:
    slate = open_slate(phone, server, "zuger", ["Anna", "Beat", "Carla", "Dani"])
    phone.evaluate("navigator.serviceWorker.ready.then(() => null)")
    phone.context.set_offline(True)
    split(phone, "Beat", 3)
    form = begin_deal(phone)
    expect(figure(form, "Beat")).to_have_count(0)
    figure(form, "Anna").fill("800")
    figure(form, "Carla").fill("50")
    expect(form.get_by_text("No signal")).to_be_visible()
    save(form)
    phone.reload()
    expect(phone.get_by_text("waiting to be sent")).to_have_count(2)
    expect(phone.locator(".tafel-waiting").last).to_contain_text("(800)")
    expect(phone.get_by_text("2 entries are waiting")).to_be_visible()
    assert_accessible(phone)

    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text("That makes 850")
    assert_accessible(phone)
    tap(phone, "Change it")
    figure(form, "Anna").fill("80")
    save(form)
    expect_totals(phone, 18, 13, 11, 8)
    expect(phone.get_by_text("waiting")).to_have_count(0)
    assert len(server.api("GET", f"slates/{slate}")["rows"]) == 2


def test_on_plain_http_an_entry_whose_answer_is_lost_is_written_once(phone: Page, server: Server) -> None:
    slate = open_slate(phone, server, "zuger", ["Anna", "Beat"], url=server.insecure_url)

    def lose_the_answer(route) -> None:
        server.api(
            "POST", f"slates/{slate}/marks", route.request.post_data_json, route.request.headers["authorization"][7:]
        )
        route.abort()

    phone.route("**/marks", lose_the_answer)
    split(phone, "Anna", 10)
    expect_totals(phone, 10, 5)
    expect(phone.get_by_role("button", name="Write deal 2")).to_be_visible()
    phone.unroute("**/marks")
    phone.reload()
    split(phone, "Anna", 0)
    expect_totals(phone, 10, 20)


def test_a_follower_takes_the_chalk_and_two_scribes_do_not_double_a_row(new_phone, server: Server) -> None:
    first, second = new_phone(), new_phone()
    open_slate(first, server, "zuger", ["Anna", "Beat"])
    tap(first, "Let others follow")
    expect(first.get_by_role("img", name=re.compile("QR"))).to_be_visible()
    second.goto(first.get_by_role("textbox").input_value())
    tap(first, "Close")
    split(first, "Anna", 10)
    expect_totals(second, 10, 5)
    expect(second.get_by_role("button", name="Write deal")).to_have_count(0)
    tap(second, "Deal 1")
    expect(second.get_by_text("share 10")).to_be_visible()

    offer = from_menu(first, "Hand over the chalk")
    link = offer.get_by_role("textbox")
    unshared = link.input_value()
    offer.get_by_label("I go on writing too").check()
    expect(link).not_to_have_value(unshared)
    assert_accessible(first)
    second.goto(link.input_value())
    tap(first, "Close")
    tap(second, "Take the chalk")

    slower = begin_deal(second, "Split")
    split(first, "Anna", 15)
    expect_totals(second, 25, 5)
    save(slower)
    expect(second.get_by_role("alert")).to_contain_text("Somebody else has written this deal already.")
    expect_totals(first, 25, 5)
    tap(second, "It is a further deal")
    expect_totals(first, 32, 12)


def test_lives_are_paid_by_tapping_on_a_narrow_phone(new_phone, server: Server) -> None:
    phone = new_phone(viewport={"width": 320, "height": 568}, color_scheme="dark")
    open_slate(phone, server, "schwimmen", ["Anna", "Anna", "😀", "Maximiliane-Theresia"], scores=[1, 2, 3, 3])
    columns = phone.locator(".tafel-tally")
    columns.nth(0).tap()
    tap(phone, "Write")
    expect(columns.nth(0)).to_contain_text("swimming")
    tap(phone, "Feuer")
    columns.nth(2).tap()
    assert_accessible(phone)
    tap(phone, "Write")
    expect(phone.locator(".tafel-words")).to_have_text(["out", "1 life", "3 lives", "2 lives"])

    phone.get_by_role("button", name="Deal 1").tap()
    form = phone.get_by_role("dialog")
    tap(form, "Anna", "Anna 2")
    assert_accessible(phone)
    save(form)
    expect(phone.locator(".tafel-words")).to_have_text(["swimming", "swimming", "3 lives", "2 lives"])
    expect(phone.locator(".tafel-history s")).to_contain_text("Anna\u00a0−1")


def test_strokes_go_in_fives_and_the_agreed_time_ends_the_match(phone: Page, server: Server) -> None:
    phone.clock.install()
    open_slate(phone, server, "pulko", ["Anna", "Beat"], server.insecure_url, scores=[6, 2], minutes=1)
    expect(phone.locator(".tafel-tally").first.locator("svg")).to_have_count(2)
    # Without a signal the phone's own clock counts on.
    expect(phone.get_by_text(re.compile("minute"))).to_be_visible()
    phone.context.set_offline(True)
    phone.clock.fast_forward("01:10")
    expect(phone.get_by_text("Time is up: this deal is the last.")).to_be_visible()
    phone.locator(".tafel-tally").last.tap()
    tap(phone, "Write")
    phone.context.set_offline(False)
    expect(phone.get_by_text("Anna wins the match.")).to_be_visible()


def test_the_printed_slate_has_every_row_and_no_buttons(phone: Page, server: Server) -> None:
    deals = [{"family": "zuger", "outcome": "written", "figures": [1, 2]}] * 60
    access = server.api("POST", "slates", {"heading": {"game": "zuger", "names": ["Anna", "Beat"]}, "deals": deals})
    phone.goto(f"#/slate/{access['id']}")
    expect(phone.get_by_role("button", name="Deal 60")).to_be_in_viewport()
    expect(phone.locator(".tafel-total").first).to_be_in_viewport()
    phone.evaluate(
        "window.print = () => { document.title = `${document.querySelectorAll('dialog').length} sheets` }; null"
    )
    from_menu(phone, "Print")
    expect(phone).to_have_title("0 sheets")
    phone.emulate_media(media="print")
    expect(phone.get_by_role("button", name="More")).to_be_hidden()
    assert phone.locator(".tafel-scroll").evaluate("rows => rows.scrollHeight === rows.clientHeight")


def test_the_screen_stays_on_at_the_slate(phone: Page, server: Server) -> None:
    phone.add_init_script(
        "if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => { document.body.dataset.awake = kind }"
    )
    open_slate(phone, server, "pulko", ["Anna", "Beat"])
    expect(phone.locator("body")).to_have_attribute("data-awake", "screen")


def test_the_slate_says_what_is_missing_in_its_readers_language(new_phone, server):
    phone = new_phone(locale="de-CH")
    open_slate(phone, server, "zuger", ["Rüedi", "Vreni", "Sepp"])
    tap(phone, "Runde 1 schreiben")
    expect(phone.locator(".slate-verdict")).to_have_text("Die Zahl für Rüedi fehlt noch.")
