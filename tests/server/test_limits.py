"""Past a limit comes a quick, clear refusal, and never a 500."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed, InvalidStatus

from kartentisch.rooms import limits
from kartentisch.server import settings
from kartentisch.server.http import pages
from kartentisch.server.http.admission import Admission
from kartentisch.server.http.dependencies import address_of
from kartentisch.server.http.routes import general
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Guest, eventually, refusal

JSON = {"content-type": "application/json"}
TABLE = {"game": "pulko", "seats": ["human", "club"]}


@pytest.fixture
def strict(new_host, tmp_path):
    return new_host(sqlite_url(tmp_path / "store"), tables_per_hour=2, onlookers=2, moves_per_second=1)


def test_a_large_body_is_refused_whether_or_not_it_says_so(host):
    large = b" " * (settings.MAX_BODY_BYTES + 1)
    for content in (large, iter([large])):
        assert refusal(host.http.post("/api/tables", content=content, headers=JSON)) == (413, "too-large")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b"[" * 100_000,
        b'{"game": "\\ud800", "seats": ["human", "club"]}',
        b'{"game": "pulko", "seats": ["human", "club"], "pace": NaN}',
        b'{"game": "pulko", "seats": ["human", "club"], "\\ud800": 1}',
        b'{"game": "zuger", "seats": ["human", "club"], "options": {"factors": {"C": []}, "compulsory": [{}]}}',
        b'{"game": "pulko", "seats": ["human", "club"], "options": {"target": 1' + b"0" * 5000 + b"}}",
    ],
    ids=lambda body: repr(body[-30:]),
)
def test_a_malformed_body_gets_a_short_sentence(host, body):
    answer = host.http.post("/api/tables", content=body, headers=JSON)
    assert answer.status_code in (400, 422)
    assert 10 < len(answer.json()["detail"]) < 500


@pytest.mark.parametrize(
    "path",
    [
        "/api/tables/none",
        "/api/tables/%00",
        "/api/tables/ü/deals",
        "/api/codes/%00",
        "/api/x",
        "/%00",
        "/%2e%2e/app.py",
    ],
)
def test_what_is_not_there_is_not_found(host, path):
    answer = host.http.get(path)
    assert (answer.status_code, set(answer.json())) == (404, {"code", "args", "detail"})


def test_new_tables_are_counted_for_each_real_address(strict):
    def create(address):
        return strict.http.post("/api/tables", json=TABLE, headers={"x-forwarded-for": address})

    assert [create("203.0.113.1").status_code for _ in range(2)] == [201, 201]
    refused = create("203.0.113.1")
    assert refusal(refused) == (429, "too-many-tables")
    assert 1700 < int(refused.headers["retry-after"]) <= 1800
    assert create("203.0.113.2").status_code == 201


def test_one_household_has_one_address_under_ipv6():
    def counted(host):
        return asyncio.run(address_of(SimpleNamespace(client=SimpleNamespace(host=host))))

    assert counted("2001:db8::1") == counted("2001:db8::2") != counted("2001:db8:0:1::1")
    assert counted("::ffff:203.0.113.1") == counted("203.0.113.1") != counted("::ffff:203.0.113.2")


def test_guessing_at_short_codes_is_limited_and_right_codes_are_not(strict):
    code = strict.table().ok("GET", "/invitation")["code"]
    assert all(strict.http.get(f"/api/codes/{code}").is_success for _ in range(25))
    guesses = [strict.http.get(f"/api/codes/{guess}").status_code for guess in range(21)]
    assert guesses == [404] * 20 + [429]
    assert refusal(strict.http.get(f"/api/codes/{code}")) == (429, "too-many-guesses")


def test_a_flood_of_moves_or_phrases_slows_only_its_sender(strict):
    anna, beat = strict.started("zuger")
    wrong = {"id": "x", "step": 9, "action": "keep"}
    eventually(lambda: refusal(anna.send("POST", "/moves", wrong)) == (429, "too-fast"))
    eventually(lambda: refusal(anna.send("POST", "/phrases", {"phrase": "hello"})) == (429, "too-fast"))
    beat.ok("POST", "/moves", beat.next_move())


def test_requests_for_seats_cannot_pile_up(strict):
    anna, _ = strict.started()
    for _ in range(limits.MAX_OPEN_REQUESTS):
        anna.ask("Somebody")
    assert refusal(anna.send("POST", "/requests", {"name": "More"})) == (429, "too-many-requests")


def test_onlookers_are_limited_but_never_keep_a_player_out(strict):
    anna, _ = strict.started()
    stranger = Guest(strict, anna.table, "made-up")
    with anna.onlooker.socket(), stranger.socket(), anna.onlooker.socket() as third, anna.socket() as own:
        assert third.first["code"] == "too-many-onlookers"
        assert own.first["you"]["seat"] == 0


def test_a_devices_oldest_socket_gives_way_to_its_newest(strict):
    anna, _ = strict.started()
    lines = [anna.socket() for _ in range(limits.MAX_SOCKETS_PER_DEVICE + 1)]
    with pytest.raises(ConnectionClosed, match="4429"):
        lines[0].receive()
    for line in lines:
        with line:
            assert line.first["type"] == "state"


def test_a_page_from_another_site_cannot_open_the_socket(host):
    table = host.table()
    for origin in ("https://example.org", "null", f"{host.url}.example.org", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            table.socket(origin=origin)
    with table.socket(origin=host.url) as line:
        assert line.first["type"] == "state"


def test_a_large_message_closes_its_socket(host):
    with host.table().socket() as line:
        line.raw.send("x" * (settings.MAX_MESSAGE_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            line.receive()


def test_a_client_that_stops_reading_holds_up_nobody_and_is_dropped(new_host, tmp_path):
    host = new_host(sqlite_url(tmp_path / "store"), moves_per_second=10_000)
    host.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    anna, beat = host.started("zuger")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", host.backend.settings.port))
    with anna.socket() as reading, beat.socket(sock=narrow, max_queue=1, close_timeout=0, ping_interval=None):
        assert reading.receive()["table"]["seats"][1]["present"]
        for number in range(5000):
            anna.ok("PATCH", body={"hints": number % 2 == 0})
            if not reading.receive()["table"]["seats"][1]["present"]:
                return
    pytest.fail("the server still keeps messages for a client that reads none")


def test_the_bundle_is_compressed_cached_and_under_a_strict_policy(new_host, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "BUNDLE", tmp_path / "static")
    host = new_host(sqlite_url(tmp_path / "store"))
    assert "make run" in host.http.get("/").text
    (tmp_path / "static/assets").mkdir(parents=True)
    (tmp_path / "static/index.html").write_text("<!doctype html>")
    (tmp_path / "static/assets/app-1.js").write_text("let a;" * 1000)
    page, script, api = (host.http.get(path) for path in ("/", "/assets/app-1.js", "/api/games"))
    assert (page.text, page.headers["cache-control"]) == ("<!doctype html>", "no-cache")
    assert (script.headers["content-encoding"], script.headers["cache-control"][-9:]) == ("gzip", "immutable")
    assert api.headers["cache-control"] == "no-store"
    policy = page.headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy.replace("'wasm-unsafe-eval'", "")


def test_a_fault_is_logged_without_its_message(strict, monkeypatch, caplog):
    monkeypatch.setattr(general, "game_list", lambda: {}["schwimmen".upper()])
    assert refusal(strict.http.get("/api/games")) == (500, "server-fault")
    assert "KeyError" in caplog.text
    assert "SCHWIMMEN" not in caplog.text


def test_a_move_is_let_in_ahead_of_a_rush_of_newcomers():
    served = []

    async def app(scope, _receive, _send):
        served.append(scope["path"])

    async def rush():
        admit, paths = Admission(app), ["/api/tables"] * 20 + ["/api/tables/x/moves"]
        await asyncio.gather(*(admit({"type": "http", "path": path}, None, None) for path in paths))

    asyncio.run(rush())
    assert served == ["/api/tables/x/moves"] + ["/api/tables"] * 20
