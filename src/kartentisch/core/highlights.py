"""What is worth telling of a match."""

from dataclasses import dataclass

from kartentisch.core.cards import Cards


@dataclass(frozen=True, slots=True)
class Highlight:
    """One sentence: the catalogue's `highlight-KIND`, about `seat` in this `deal`, with `value` as its figure."""

    kind: str
    deal: int
    seat: int
    value: float
    cards: Cards = ()
