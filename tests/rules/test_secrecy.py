"""Change cards that a seat cannot know, and everything it is sent stays the same, byte for byte."""

import random

import pytest

from kartentisch import IllegalAction
from kartentisch.core.cards import PACKS
from kartentisch.games import Setup
from kartentisch.games.zuger.previews import preview
from kartentisch.match.position import Position
from tests.rules.prepared import TABLES, random_move, random_options


def exchanged(text, one, other):
    return " ".join({one: other, other: one}.get(word, word) for word in text.split())


def run(setup, orders, moves):
    waiting = iter(orders)

    def shuffle(_):
        return next(waiting).split()

    advances = [Position.start(setup, setup.standing(), shuffle)]
    for move in moves:
        advances.append(advances[-1].position.play(move, shuffle))
    return advances


def sent_to(seat, advances):
    sent = []
    for advance in advances:
        view = advance.position.view(seat)
        previews = [preview(view, action) for action in view.legal[::9] if action.verb == "offer"]
        sent.append(repr((advance.events_for(seat), view, previews)))
    return sent


def part_of_a_deal(setup, rng):
    """Random shuffles and moves that stop before the first deal is scored."""
    orders, moves = [], []

    def shuffle(cards):
        orders.append(" ".join(rng.sample(cards, len(cards))))
        return orders[-1].split()

    position = Position.start(setup, setup.standing(), shuffle).position
    for _ in range(rng.randrange(1, 30)):
        if position.last_result:
            break
        moves.append(random_move(position.legal, rng))
        position = position.play(moves[-1], shuffle).position
    return (orders, moves[:-1]) if moves else part_of_a_deal(setup, rng)


def seen_at_a_real_table(seat, advances):
    """Worked out from the states, so that it does not lean on the views or events under test."""
    seen = set()
    for deal in (advance.position.deal for advance in advances):
        seen.update(() if seat is None else deal.hands[seat])
        if hasattr(deal, "middle"):
            seen.update(() if deal.phase == "choosing" else deal.middle)
            continue
        seen.update([deal.trump_card, *deal.stock[-1:], *deal.trick])
        seen.update(card for trick in deal.tricks for card in trick.cards)
        seen.update(card for weis in deal.valid_weis if deal.tricks for card in weis.cards)
        if seat is not None and not (deal.phase == "bessere" and deal.order.index(deal.turn) <= deal.order.index(seat)):
            seen.update(deal.bessere[seat])
    return seen


def said_aloud(advances):
    deal = advances[-1].position.deal
    said = [event for event in deal.log if event.kind in ("weis", "weis-valid", "stoeck")]
    return deal.standing, deal.result, said


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_unknown_cards_change_nothing(game, seats):
    rng, compared = random.Random(f"{game} {seats}"), 0
    for _ in range(80 if game.startswith("zuger") else 20):
        setup = Setup.checked(game, seats, random_options(game, seats, rng))
        orders, moves = part_of_a_deal(setup, rng)
        seat = rng.choice([*range(seats), None])
        real = run(setup, orders, moves)
        seen = seen_at_a_real_table(seat, real)
        unknown = [card for card in PACKS[getattr(setup.options, "pack", 36)] if card not in seen]
        if len(unknown) < 2:
            continue
        pair = rng.sample(unknown, 2)
        try:
            other = run(setup, *([exchanged(text, *pair) for text in texts] for texts in (orders, moves)))
        except (IllegalAction, StopIteration, ValueError):
            continue  # The moves made have told the two deals apart.
        if said_aloud(other) == said_aloud(real):
            assert sent_to(seat, other) == sent_to(seat, real)
            compared += 1
    assert compared >= 8
