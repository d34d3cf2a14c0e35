"""The five games: two families of rules, each with its presets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from kartentisch.core.options import OptionSpec, is_whole, plain
from kartentisch.core.problems import Problem
from kartentisch.core.rules import Rules
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone import options as thirtyone_options
from kartentisch.games.thirtyone import rules as thirtyone_rules
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.state import Showdown
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger import options as zuger_options
from kartentisch.games.zuger import rules as zuger_rules
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.state import ZugerResult
from kartentisch.games.zuger.view import ZugerView

Family = Literal["thirtyone", "zuger"]
Options = ThirtyOneOptions | ZugerOptions
View = ThirtyOneView | ZugerView
Result = Showdown | ZugerResult

MOST_DEALS: Final = 1000
RULES: Final[dict[Family, Rules[Any]]] = {"thirtyone": thirtyone_rules, "zuger": zuger_rules}


@dataclass(frozen=True, slots=True)
class Game:
    name: str
    family: Family
    preset: Options
    specs: tuple[OptionSpec, ...]

    def options(self, changes: Mapping[str, object] | None = None) -> Options:
        """The preset with a table's house rules."""
        if changes is None:
            return self.preset
        if not isinstance(changes, Mapping):
            raise ValueError(f"options must map option names to values, not {changes!r}")
        specs = {spec.name: spec for spec in self.specs}
        for name in changes:
            if name not in specs:
                raise ValueError(
                    Problem(
                        "cli-no-option",
                        "{game} has no option {name!r}; its options are {names}",
                        game=self.name,
                        name=name,
                        names=", ".join(specs),
                    )
                )
        values: dict[str, Any] = {name: specs[name].read(value) for name, value in changes.items()}
        return replace(self.preset, **values)


GAMES: Final = {
    game.name: game
    for game in (
        Game("schwimmen", "thirtyone", thirtyone_options.SCHWIMMEN, thirtyone_options.SPECS),
        Game("pulko", "thirtyone", thirtyone_options.PULKO, thirtyone_options.SPECS),
        Game("31er-jass", "thirtyone", thirtyone_options.JASS, thirtyone_options.SPECS),
        Game("zuger", "zuger", zuger_options.ZUGER, zuger_options.SPECS),
        Game("zuger-fabrik", "zuger", zuger_options.FABRIK, zuger_options.SPECS),
    )
}


def find_game(name: object) -> Game:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise ValueError(
        Problem("cli-no-game", "there is no game {name!r}; the games are {names}", name=name, names=", ".join(GAMES))
    )


@dataclass(frozen=True, slots=True)
class Setup:
    """What stays the same through a match. It ends after `deals` deals at the latest."""

    game: str
    seats: int
    options: Options
    deals: int | None = None

    @classmethod
    def checked(cls, game: str, seats: int, options: Mapping[str, object] | None = None) -> "Setup":
        seats = plain(seats)
        setup = cls(game, seats, find_game(game).options(options))
        allowed = setup.rules.seat_range(setup.options)
        if not is_whole(seats) or seats not in allowed:
            under = Problem("cli-with-options", " with these options") if options else ""
            raise ValueError(
                Problem(
                    "cli-bad-seats",
                    "{game}{under} is played with {least} to {most} seats, not {seats!r}",
                    game=game,
                    under=under,
                    least=allowed[0],
                    most=allowed[-1],
                    seats=seats,
                )
            )
        return setup

    @property
    def family(self) -> Family:
        return GAMES[self.game].family

    @property
    def rules(self) -> Rules[Any]:
        return RULES[self.family]

    def within_limit(self, standing: Standing) -> Standing:
        """The last of the agreed deals is played as if time had been called."""
        is_last = self.deals is not None and standing.deal >= self.deals and not standing.over
        return replace(standing, time_up=True) if is_last else standing

    def standing(self, scores: Sequence[int] | None = None, dealer: int = 0) -> Standing:
        """The checked standing to start from: a new match's, or one taken over from a slate."""
        scores, dealer = plain(scores), plain(dealer)
        if not is_whole(dealer) or not 0 <= dealer < self.seats:
            raise ValueError(f"dealer must be a seat from 0 to {self.seats - 1}, not {dealer!r}")
        start = tuple(map(plain, scores)) if isinstance(scores, Sequence) else None
        if scores is not None and not (start and len(start) == self.seats and all(map(is_whole, start))):
            raise ValueError(f"scores must be {self.seats} whole numbers, one for each seat, not {scores!r}")
        return self.rules.start(self.options, self.seats, start, dealer)
