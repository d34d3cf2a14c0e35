"""At which tables each family's `expert` practises, and for how long."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor

from kartentisch.bots import nets
from kartentisch.bots.thirtyone.expert.features import PUSH
from kartentisch.bots.thirtyone.expert.move_filter import STALLING_LAPS
from kartentisch.bots.zuger.expert.features import NO, OTHER, YES
from kartentisch.core.cards import SUITS
from kartentisch.games import GAMES, Setup
from training.ppo import Plan
from training.tables import Group, Step

GENERAL_NET = Path(__file__).with_name("general.net")
LAP, IS_KNOCKED, POINTS, POINTS_AFTER = 26, 27, 36, 16  # columns of the features
MIXED = ("self", "self", "varied", "club", "beginner")


def house_rules(game: str, rng: random.Random) -> dict[str, object]:
    """Each option is the game's own half of the time, and otherwise drawn. Matches stay as long as the game's."""
    options: dict[str, object] = {}
    for spec in GAMES[game].specs:
        drawn = {
            "flag": rng.random() < 0.5,
            "choice": rng.choice(spec.choices or [None]),
            "factors": {suit: rng.randint(1, 4) for suit in SUITS},
            "suits": rng.sample(SUITS, rng.randint(0, 2)),
        }
        if spec.kind in drawn and spec.name not in ("bargaining", "exchange", "scoring") and rng.random() < 0.75:
            options[spec.name] = drawn[spec.kind]
    return options


def drawn_tables(games: list[str], kinds: int, count: int, opponents: tuple[str, ...], seed: int) -> Iterator[Group]:
    """So many kinds of table, under random house rules and with any number of seats."""
    rng = random.Random(seed)
    for number in range(kinds):
        game = games[number % len(games)]
        options = house_rules(game, rng)
        if game == "31er-jass" and rng.random() < 0.3:
            options["scoring"] = "strokes"
        setup = Setup.checked(game, 2, options)
        seats = setup.rules.seat_range(setup.options)
        yield Group(count, game, [*seats, *seats[:3], *seats[:3], *seats[:4]], opponents, options)


def without_stalling(seen: Step) -> Tensor:
    """In a long deal, every other turn at random may not exchange cards for no gain, much as `expert` may not.

    Two good players can otherwise block each other for ever, and such deals would make up most of the samples.
    """
    table, masks = seen["table"], seen["action_mask"].clone()
    is_long = (table[:, LAP] > (STALLING_LAPS - 0.5) / 10) & (table[:, IS_KNOCKED] == 0) & (masks[:, PUSH] > 0)
    rows = (is_long & (torch.rand(len(table)) < 0.5)).nonzero()[:, 0]
    masks[rows, :PUSH] *= seen["moves"][rows, :PUSH, POINTS_AFTER] > table[rows, POINTS, None]
    return masks


def general(seed: int) -> Plan:
    """All the 31 games at once. The nets that play start from this one."""
    # Every match for lives ends with two seats, and there the habits of others count for least.
    groups = [
        Group(352, "schwimmen", 2, "self"),
        Group(64, "schwimmen", 2, ("club", "varied", "varied"), name="Schwimmen for two, mixed"),
        Group(288, "schwimmen", (3, 4, 4, 4, 5), "self"),
        Group(224, "schwimmen", 4, "club", name="Schwimmen among three club"),
        Group(64, "schwimmen", (3, 4, 5, 6, 7, 9), MIXED),
        Group(224, "pulko", (2, 3, 4, 4, 4, 5), "self"),
        Group(128, "pulko", 4, "club", name="Pulko among three club"),
        Group(48, "pulko", (2, 3, 4, 5, 6, 8), MIXED),
        Group(112, "31er-jass", (2, 3, 4, 4, 5, 7), ("self", "self", "self", "varied")),
        Group(160, "31er-jass", 4, "club", name="31er-Jass among three club"),
        *drawn_tables(["schwimmen", "pulko", "schwimmen", "31er-jass"], 24, 16, ("self", *MIXED), seed),
    ]
    return Plan(groups, rounds=800)


def _specialist(groups: list[Group], rounds: int, points: float) -> Plan:
    return Plan(
        groups,
        rounds,
        rate=2e-3,
        entropy=(0.06, 0.02),
        trace=0.35,
        points=points,
        contenders=4,
        allowed=without_stalling,
        start=nets.unpacked(GENERAL_NET.read_bytes()),
    )


def _with_middle(game: str, kinds: int, count: int, seats: Sequence[int], seed: int) -> list[Group]:
    """Under random house rules."""
    rng = random.Random(seed)
    return [Group(count, game, seats, ("self", "self", *MIXED), house_rules(game, rng)) for _ in range(kinds)]


def two_seats(seed: int) -> Plan:
    """Between two, whoever wins the deal gains in the match, so the deal alone counts."""
    groups = [
        Group(1120, "schwimmen", 2, "self"),
        Group(128, "pulko", 2, ("self", "self", "self", "club", "varied")),
        Group(416, "schwimmen", 2, "club", name="against club"),
        Group(160, "schwimmen", 2, ("varied", "varied", "varied", "beginner"), name="against varied players"),
        *_with_middle("schwimmen", 5, 32, [2], seed),
        *_with_middle("pulko", 2, 32, [2], seed + 1),
    ]
    return _specialist(groups, rounds=450, points=1)


def lives(seed: int) -> Plan:
    groups = [
        Group(576, "schwimmen", (3, 4, 4, 4, 4, 5), "self"),
        Group(896, "schwimmen", 4, "club", name="among three club"),
        Group(192, "schwimmen", (3, 4, 4, 5), ("varied", "varied", "club", "self"), name="among varied players"),
        Group(160, "schwimmen", (4, 5, 6, 7, 9), ("self", *MIXED)),
        *_with_middle("schwimmen", 7, 32, (3, 4, 4, 5, 6, 8), seed),
    ]
    return _specialist(groups, rounds=650, points=0.5)


def strokes(seed: int) -> Plan:
    groups = [
        Group(640, "pulko", (3, 4, 4, 4, 4, 5), "self"),
        Group(896, "pulko", 4, "club", name="among three club"),
        Group(192, "pulko", (3, 4, 4, 5), ("varied", "varied", "club", "self"), name="among varied players"),
        Group(128, "pulko", (3, 5, 6, 8), ("self", *MIXED)),
        *_with_middle("pulko", 6, 32, (3, 4, 4, 5, 6, 8), seed),
    ]
    return _specialist(groups, rounds=550, points=0.6)


def stock(seed: int) -> Plan:
    groups = [
        Group(512, "31er-jass", (2, 3, 4, 4, 5, 7), "self"),
        Group(832, "31er-jass", 4, "club", name="among three club"),
        Group(320, "31er-jass", (2, 3, 4, 4, 5, 9), ("varied", *MIXED), name="among varied players"),
        *drawn_tables(["31er-jass"], 12, 32, ("self", *MIXED), seed),
    ]
    return _specialist(groups, rounds=250, points=0.5)


def zuger(seed: int) -> Plan:
    groups = [
        Group(640, "zuger", (2, 3, 3, 3, 4), "self"),
        Group(448, "zuger", 3, "club", name="Zuger between two club"),
        Group(96, "zuger", 2, "club", name="Zuger against club"),
        Group(320, "zuger", (2, 3, 3, 4), ("varied", "varied", "club", "beginner", "self")),
        Group(160, "zuger-fabrik", (2, 3, 4), MIXED),
        *drawn_tables(["zuger", "zuger-fabrik"], 12, 32, MIXED, seed),
    ]
    return Plan(groups, rounds=560, entropy=(0.04, 0.008), trace=0.6, points=0.5, kept_open=(YES, NO, OTHER))
