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
    """`turns` has one round of dealers, from the next deal on. The seats in `may_compel` may call it obligatorisch.

    `other_turns` has the same for the slate's other line-ups.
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
