"""What values an option takes: the one description behind both the checks and the house-rules form."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from kartentisch.core.cards import SUITS, Suit
from kartentisch.core.problems import Problem


@dataclass(frozen=True, slots=True)
class Factors:
    C: int = 1
    S: int = 1
    H: int = 1
    D: int = 1

    def __getitem__(self, suit: Suit) -> int:
        factor: int = getattr(self, suit)
        return factor

    @property
    def are_all_single(self) -> bool:
        return self == Factors()


@dataclass(frozen=True, slots=True)
class OptionSpec:
    """`needs` names another option and the value it must have for this one to apply."""

    name: str
    kind: Literal["flag", "choice", "number", "factors", "suits"]
    choices: tuple[int | str, ...] = ()
    least: int = 0
    most: int = 0
    needs: tuple[str, str] | None = None

    def read(self, value: Any) -> object:
        """The value as the rules hold it, from its JSON form."""
        value = plain(value)
        match self.kind:
            case "flag" if isinstance(value, bool):
                return value
            case "choice" if (isinstance(value, str) or is_whole(value)) and value in self.choices:
                return value
            case "number" if self._in_range(value):
                return value
            case "factors" if isinstance(value, Factors):
                return self.read({suit: value[suit] for suit in SUITS})
            case "factors" if isinstance(value, Mapping) and set(value) == set(SUITS):
                factors = {suit: plain(factor) for suit, factor in value.items()}
                if all(map(self._in_range, factors.values())):
                    return Factors(**factors)
            case "suits" if isinstance(value, list | tuple | set | frozenset) and all(s in SUITS for s in value):
                return tuple(suit for suit in SUITS if suit in value)
        raise ValueError(
            Problem(
                "cli-bad-option",
                "option {name!r} must be {allowed}, not {value!r}",
                name=self.name,
                value=value,
                allowed=self.allowed,
                kind=self.kind,
                choices=", ".join(map(str, self.choices)),
                least=self.least,
                most=self.most,
            )
        )

    @property
    def allowed(self) -> str:
        return {
            "flag": "true or false",
            "choice": f"one of {', '.join(map(str, self.choices))}",
            "number": f"a whole number from {self.least} to {self.most}",
            "factors": f"a factor from {self.least} to {self.most} for each of the suits C, S, H and D",
            "suits": "a list of suits out of C, S, H and D",
        }[self.kind]

    def _in_range(self, value: Any) -> bool:
        return is_whole(value) and self.least <= value <= self.most


def plain(value: Any) -> Any:
    """Python's own values in place of NumPy's, which would overflow in a score and cannot be written to a record."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_whole(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)
