"""The host opens the home network from an invitation, and closes it again."""

import re
import sys
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from kartentisch.server.store.database import sqlite_url
from tests.browser.guests import hand_over
from tests.browser.harness import assert_accessible
from tests.browser.test_slate import NAMES, from_menu, open_slate
from tests.server.adapters import two_networks
from tests.server.harness import Host


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_one_tap_opens_the_home_network_and_shows_link_and_codes(new_phone, tmp_path, monkeypatch, request):
    two_networks(monkeypatch)
    host = Host(sqlite_url(tmp_path / "store"))
    request.addfinalizer(host.stop)
    anna = host.table().join("Anna")
    page = new_phone(base_url=host.url)
    hand_over(page, anna.table, anna.token, [anna.key])
    opener, link = (
        page.get_by_role("button", name="Open to the home network"),
        page.get_by_label("Invitation link", exact=True),
    )
    expect(page.get_by_text("Every device in the same network")).to_be_visible()
    assert not re.search(r"localhost|127\.0\.0\.1", page.locator("main").inner_html())

    opener.tap()
    home = host.url.replace("127.0.0.1", "127.0.0.2")
    expect(link).to_have_value(f"{home}/#/t/{anna.table}")
    expect(page.get_by_alt_text("QR code")).to_be_visible()
    expect(page.locator(".invitation-code")).to_have_text(re.compile(r"\d{4} \d{4}"))
    assert host.http.get(f"{home}/healthz").is_success

    page.get_by_text("Phones cannot get in?").tap()
    page.get_by_label("Address of this computer").select_option(label="127.0.0.3 (LAN)")
    expect(link).to_have_value(re.compile(r"http://127\.0\.0\.3:"))
    assert_accessible(page)
    other = link.input_value()

    page.get_by_role("button", name="Stop sharing").tap()
    page.get_by_role("dialog").get_by_role("button", name="Stop sharing").tap()
    expect(opener).to_be_visible()
    with pytest.raises(httpx.ConnectError):
        host.http.get(other)

    open_slate(
        page,
        SimpleNamespace(api=lambda _, path, body: host.http.post(f"/api/{path}", json=body).json()),
        "zuger",
        NAMES,
    )
    offer = from_menu(page, "Hand over the chalk")
    opener.tap()
    expect(offer.get_by_role("textbox")).to_have_value(re.compile(f"{home}/#/chalk/"))
    host.run(host.backend.home_network.choose("127.0.0.3"))
    expect(offer.get_by_role("textbox")).to_have_value(re.compile(r"http://127\.0\.0\.3:\d+/#/chalk/"))
    page.close()
