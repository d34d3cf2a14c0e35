"""Devices sit down, share, ask, allow, open links and lose their server, in any order.

No device ever sees a hand that was not given to it, and everybody's first private link leads back to their seat.
"""

import uuid
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from kartentisch.server.rate_limits import RateLimit
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Guest, eventually, move_for

DEVICES = st.integers(0, 3)
PICKS = st.integers(0, 7)


def pick(among, number):
    return list(among)[number % len(among)]


class Evening(RuleBasedStateMachine):
    def __init__(self, host):
        super().__init__()
        self.host = host
        self.table = host.table("zuger", ["human"] * 3, options={"target": 1000})
        self.devices = [Guest(host, self.table.table, uuid.uuid4().hex) for _ in range(4)]
        self.lines = {}
        self.holder = {}  # by seat
        self.held_before = {}
        self.links = {}  # by seat, those that work, the earliest first
        self.all_links = []
        self.requests = {}  # by number: device, seat and key

    def secrets(self, device):
        self.all_links.append(uuid.uuid4().hex)
        return {"token": self.devices[device].token, "key": self.all_links[-1]}

    def seats_of(self, device):
        return [seat for seat, holder in sorted(self.holder.items()) if holder == device]

    @initialize(sitters=st.lists(DEVICES, min_size=3, max_size=3), connected=st.sets(DEVICES))
    def sit_down_alone_or_sharing_and_tap_twice(self, sitters, connected):
        for device in connected:
            self.come_or_go(device)
        for seat, device in zip(count(), sitters):
            secrets = self.secrets(device)
            assert [self.table.join(f"Player {seat}", **secrets).seat for _ in range(2)] == [seat, seat]
            self.holder[seat], self.links[seat] = device, [secrets["key"]]
        self.devices[sitters[0]].ok("POST", "/start")

    @rule(device=DEVICES)
    def come_or_go(self, device):
        if device in self.lines:
            self.lines.pop(device).raw.close()
            eventually(lambda: self.sockets() == len(self.lines))
        else:
            self.lines[device] = self.devices[device].socket()
            self.check(device, self.lines[device].first, self.holder)

    def sockets(self):
        return sum(len(room.clients) for room in self.host.backend.rooms._named(self.table.table))

    @rule()
    def restart(self):
        for device in list(self.lines):
            self.come_or_go(device)
        self.host.forget_tables()

    @rule(device=DEVICES, seat=st.integers(0, 2))
    def ask(self, device, seat):
        secrets = self.secrets(device)
        number = self.table.ok("POST", "/requests", {"name": "Me", "seat": seat, **secrets})["request"]
        self.drop_requests(lambda asker, _: asker == device)
        self.requests[number] = (device, seat, secrets["key"])

    def drop_requests(self, goes):
        self.requests = {number: request for number, request in self.requests.items() if not goes(*request[:2])}

    @precondition(lambda self: self.requests)
    @rule(device=DEVICES, which=PICKS)
    def withdraw(self, device, which):
        number = pick(self.requests, which)
        is_own = self.requests[number][0] == device
        assert self.devices[device].send("DELETE", f"/requests/{number}").is_success == is_own
        if is_own:
            del self.requests[number]

    @precondition(lambda self: self.requests)
    @rule(device=DEVICES, which=PICKS)
    def allow(self, device, which):
        number = pick(self.requests, which)
        asker, seat, key = self.requests[number]
        owner = self.holder[seat]
        another_waits = any(other in self.lines and wanted == seat for other, wanted, _ in self.requests.values())
        may = self.seats_of(device) and (device == owner or owner not in self.lines)
        works = bool(may and (asker in self.lines or not another_waits))
        assert self.devices[device].send("POST", f"/requests/{number}/answer", {"approve": True}).is_success == works
        if not works:
            return
        if device != owner:
            names = [f"Player {own}" for own in self.seats_of(device)]
            assert self.table.state["table"]["seats"][seat]["handover"] == {"request": number, "allowed_by": names}
        self.holder[seat] = asker
        self.links[seat].append(key)
        self.drop_requests(lambda _, wanted: wanted == seat)

    @rule(device=DEVICES, which=PICKS)
    def open_link(self, device, which):
        key = pick(self.all_links, which)
        seat = next((seat for seat, links in self.links.items() if key in links), None)
        answer = self.table.send("POST", "/regain", {"key": key, "token": self.devices[device].token})
        assert answer.json().get("seat") == seat
        if seat is not None:
            self.holder[seat] = device
            del self.links[seat][self.links[seat].index(key) + 1 :]
            self.drop_requests(lambda *request: request == (device, seat))

    @rule()
    def move(self):
        mover = self.devices[self.holder[self.table.state["turn"]]]
        mover.ok("POST", "/moves", move_for(mover.state))

    def check(self, device, state, *holders):
        view = state["view"] or {"seat": None, "hand": []}
        assert any(holder.get(view["seat"]) == device for holder in holders) or (view["seat"], view["hand"]) == (
            None,
            [],
        )

    @invariant()
    def each_device_has_the_seats_that_it_was_given_and_sees_no_other_hand(self):
        for device, guest in enumerate(self.devices):
            answer = guest.send("GET")
            assert (answer.json()["you"]["seats"] if answer.is_success else []) == self.seats_of(device)
            if answer.is_success:
                self.check(device, answer.json(), self.holder)
        for device, line in self.lines.items():
            line.send(type="ping")
            while (message := line.receive())["type"] == "state":
                self.check(device, message, self.holder, self.held_before)
        self.held_before = dict(self.holder)

    def teardown(self):
        for line in self.lines.values():
            line.raw.close()
        for seat, links in self.links.items():
            assert Guest(self.host, self.table.table, key=links[0]).regain().state["you"]["seats"] == [seat]


def test_no_device_sees_a_hand_that_was_not_given_to_it_and_nobody_loses_a_seat_for_good(new_host, tmp_path):
    host = new_host(sqlite_url(tmp_path / "store"))
    host.backend.seat_requests = RateLimit("too-fast", 100_000, 1)
    run_state_machine_as_test(lambda: Evening(host), settings=settings(max_examples=20, stateful_step_count=25))
