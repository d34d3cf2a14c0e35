"""What a new table can be: the games with their options, the bots' levels and the set phrases."""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import get_args

from kartentisch.bots import LEVELS
from kartentisch.core.options import OptionSpec
from kartentisch.games import GAMES, RULES, Family, Game, Options
from kartentisch.rooms.tables.wire import Level, Phrase


@dataclass(frozen=True)
class SeatLimit:
    when: dict[str, int | str]
    most: int


@dataclass(frozen=True)
class GameInfo:
    """`most_seats` holds unless the table's options fit one of the `seat_limits`."""

    name: str
    family: Family
    preset: Options
    specs: tuple[OptionSpec, ...]
    least_seats: int
    most_seats: int
    seat_limits: list[SeatLimit]


@dataclass(frozen=True)
class GameList:
    games: list[GameInfo]
    levels: tuple[Level, ...]
    phrases: tuple[Phrase, ...]


@cache
def game_list() -> GameList:
    return GameList([_describe(game) for game in GAMES.values()], LEVELS, get_args(Phrase))


def _describe(game: Game) -> GameInfo:
    seat_range = RULES[game.family].seat_range
    usual = seat_range(game.preset)
    sizing = {spec.name: spec.choices for spec in game.specs if spec.name in ("pack", "exchange")}
    mixes = [dict(zip(sizing, values, strict=True)) for values in product(*sizing.values()) if values]
    limits = [SeatLimit(mix, seat_range(game.options(mix))[-1]) for mix in mixes]
    return GameInfo(game.name, game.family, game.preset, game.specs, usual[0], usual[-1], limits)
