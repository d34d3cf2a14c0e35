"""What the form for the next deal needs to know, so that the browser holds no rule."""

from dataclasses import dataclass

from kartentisch.games.thirtyone.hands import SpecialHand


@dataclass(frozen=True, slots=True)
class Turn:
    dealer: int
    dealt_in: tuple[int, ...]
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ZugerSlate:
    """`turns` goes once round the table from the coming deal. `may_compel` may call that deal obligatorisch.

    `other_turns` are those of the other line-ups that this slate has had.
    """

    left_to_make: int
    may_compel: tuple[int, ...]
    needs_trump: bool
    turns: tuple[Turn, ...]
    other_turns: tuple[Turn, ...]


@dataclass(frozen=True, slots=True)
class Form:
    """Each family fills in its own part."""

    zuger: ZugerSlate | None = None
    specials: tuple[SpecialHand, ...] = ()
