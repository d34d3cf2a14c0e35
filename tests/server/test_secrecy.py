"""Change the cards that a seat cannot know, and every byte that it is sent stays the same."""

import json
import logging
import random
import re
from contextlib import suppress

import pytest
import sqlalchemy as sa

from kartentisch import IllegalAction, Match
from kartentisch.core.cards import PACKS
from kartentisch.rooms.tables import dealing
from kartentisch.server.store.schema import entries
from tests.server.harness import PATIENCE, play

CLOCKS = re.compile(r'"(now|started_at)": ?[\d.]+')


def views_of(game, seats, order, actions, seat):
    match = Match(game, seats, shuffle=lambda cards: order)
    views = [match.view(seat)]
    for action in actions:
        match.play(action)
        views.append(match.view(seat))
    return views


def a_deal_so_far(game, seats, rng):
    """A shuffle, and moves that stop short of any showdown."""
    order = rng.sample(PACKS[32 if game == "schwimmen" else 36], 32 if game == "schwimmen" else 36)
    match, actions = Match(game, seats, shuffle=lambda cards: order), []
    while len(actions) < (24 if game == "zuger" else 6) and match.view(None).deal == 1:
        by_verb = {action.verb: action for action in rng.sample(match.legal, len(match.legal))}
        actions.append(rng.choice([by_verb[verb] for verb in by_verb if verb not in ("home", "accept", "knock")]))
        match.play(actions[-1])
    return (order, actions) if match.view(None).deal == 1 else a_deal_so_far(game, seats, rng)


def another_deal_that_looks_the_same(game, seats, order, actions, seat, rng):
    seen = views_of(game, seats, order, actions, seat)
    for _ in range(150):
        one, two = rng.sample(order, 2)
        swap = {one: two, two: one}
        other_order = [swap.get(card, card) for card in order]
        other_actions = [" ".join(swap.get(word, word) for word in action.split()) for action in actions]
        with suppress(IllegalAction):
            if views_of(game, seats, other_order, other_actions, seat) == seen:
                order, actions = other_order, other_actions
    return order, actions


def all_that_is_sent(host, monkeypatch, game, seats, order, actions, seat):
    monkeypatch.setattr(dealing, "system_shuffle", lambda cards: order)
    players = host.started(game, ["human"] * seats)
    watcher = players[0].onlooker if seat is None else players[seat]
    sent = []
    with watcher.socket() as line:
        turn = line.first["turn"]
        for step, action in enumerate(actions):
            players[turn].ok("POST", "/moves", {"id": str(step), "step": step, "action": action})
            sent.append(line.raw.recv(PATIENCE))
            turn = int(re.search(r'"turn":(\d+)', sent[-1])[1])
        with watcher.socket() as again:
            sent.append(json.dumps(again.first))
        sent += [watcher.send("GET", path).text for path in ("", "/deals", "/offers", "/record", f"?seat={turn}")]
        for step, action in ((0, "knock"), *((len(actions), f"swap {card} {card}") for card in sorted(order)[::6])):
            sent.append(watcher.send("POST", "/moves", {"id": "wrong", "step": step, "action": action}).text)
    return [CLOCKS.sub("", text).replace(watcher.table, "") for text in sent]


@pytest.mark.parametrize("seat", [0, None])
@pytest.mark.parametrize(("game", "seats"), [("schwimmen", 3), ("31er-jass", 2), ("zuger", 2), ("zuger", 3)])
def test_nothing_sent_to_a_seat_or_an_onlooker_depends_on_hidden_cards(host, monkeypatch, game, seats, seat):
    rng = random.Random(5)
    one = a_deal_so_far(game, seats, rng)
    other = another_deal_that_looks_the_same(game, seats, *one, seat, rng)
    assert any(views_of(game, seats, *one, each) != views_of(game, seats, *other, each) for each in range(1, seats))
    sent = [all_that_is_sent(host, monkeypatch, game, seats, *deal, seat) for deal in (one, other)]
    assert sent[0] == sent[1]


def test_shuffles_come_from_the_systems_randomness(host, monkeypatch):
    shuffled = []
    monkeypatch.setattr(random.SystemRandom, "shuffle", lambda _, cards: shuffled.append(len(cards)))
    _, vorhand = host.started("zuger")
    pack = PACKS[36]
    assert 36 in shuffled
    assert set(vorhand.state["view"]["hand"]) == {*pack[0:4], *pack[8:12], *pack[16:20]}


def test_no_token_is_stored_and_neither_tokens_nor_cards_are_logged(host, caplog):
    caplog.set_level(logging.DEBUG, "kartentisch")
    anna, beat = host.started("pulko", options={"target": 1})
    asker, again = anna.ask("Carla"), beat.regain()
    play([anna, again])
    with host.backend.store.engine.connect() as connection:
        stored = repr([*map(tuple, connection.execute(sa.select(entries).where(entries.c.log == anna.table)))])
    assert "Carla" in stored
    for guest in (anna, beat, asker, again):
        assert len(guest.token) >= 32
        assert guest.token not in stored + caplog.text
        assert guest.key not in stored + caplog.text
    assert not re.search(r"\b[CSHD](10|[7-9JQKA])\b", caplog.text)
