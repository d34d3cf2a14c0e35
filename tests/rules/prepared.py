"""Matches with prepared deals, and random tables for the property suites."""

import random

from kartentisch import Match
from kartentisch.core.cards import SUITS, in_order, read_card
from kartentisch.games import GAMES, Setup


def cards(text):
    return in_order(map(read_card, text.split()))


def stacked(*tops):
    """A shuffle that lays each of `tops` on top in turn, and later ones by a seed. `?` is any other card."""
    waiting, rng = [top.split() for top in tops], random.Random(1)

    def shuffle(pack):
        if not waiting:
            return rng.sample(pack, len(pack))
        top = waiting.pop(0)
        rest = iter([card for card in pack if card not in top])
        return [next(rest) if card == "?" else card for card in top] + list(rest)

    return shuffle


def thirtyone(game, hands, then="", *, later=(), scores=None, **options):
    """Seat 0 begins, and the last seat deals without a choice. `then` is the middle and the stock."""
    options = {"dealer_choice": False} | options
    shuffle = stacked(" ".join([*hands, then]), *later)
    return Match(game, len(hands), options=options, shuffle=shuffle, scores=scores, dealer=len(hands) - 1)


def zuger(hands, then="", *, game="zuger", seats=None, scores=None, **options):
    """Seat 0 is Vorhand. With three hands the last card of the last names trump; with two, the first of `then`."""
    split = [hand.split() for hand in hands]
    top = [card for start in (0, 4, 8) for hand in split for card in hand[start : start + 4]]
    seats = seats or len(hands)
    shuffle = stacked(" ".join([*top, then]))
    return Match(game, seats, options=options, shuffle=shuffle, scores=scores, dealer=seats - 1)


def play(match, moves):
    for move in moves.split(", "):
        match.play(move)
    return match


def random_value(spec, rng):
    match spec.kind:
        case "flag":
            return rng.random() < 0.5
        case "choice":
            return rng.choice(spec.choices)
        case "number":
            return rng.randint(spec.least, spec.least * 3)
        case "factors":
            return {suit: rng.randint(spec.least, spec.most) for suit in SUITS}
    return rng.sample(SUITS, rng.randint(0, 2))


def random_options(game, seats, rng):
    """Any mix of options that seats this many, with a short match."""
    while True:
        specs = [spec for spec in GAMES[game].specs if spec.kind == "number" or rng.random() < 0.6]
        options = {spec.name: random_value(spec, rng) for spec in specs}
        try:
            Setup.checked(game, seats, options)
        except ValueError:
            continue
        return options


def random_move(legal, rng):
    """By verb first, so that a hundred offers do not crowd out the cards."""
    verb = rng.choice(sorted({action.verb for action in legal}))
    if verb in ("offer", "knock", "home") and rng.random() < 0.7:
        return rng.choice([action for action in legal if action.verb != verb] or legal)
    return rng.choice([action for action in legal if action.verb == verb])


TABLES = [(name, seats) for name, game in GAMES.items() for seats in range(2, 12 if game.family == "thirtyone" else 5)]
