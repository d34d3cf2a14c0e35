"""The ways to split a deal, and what each seat then writes."""

from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from kartentisch.core.actions import Action
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry, shared, slate_points
from kartentisch.games.zuger.weis import STOECK

WHOLE: Final = 15
EVEN: Final = 7

Share = int | Literal["half", "fall", "-"]


@dataclass(frozen=True, slots=True)
class Offer:
    """A share for every seat, `-` for one that is not playing, and whether the Weis is halved."""

    shares: tuple[Share, ...]
    halve: bool = False

    @property
    def action(self) -> Action:
        return Action(f"offer {'/'.join(map(str, self.shares))} {'halve' if self.halve else 'keep'}")

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat, share in enumerate(self.shares) if share != "-")

    @property
    def sharers(self) -> tuple[int, ...]:
        playing = self.playing
        return playing if len(playing) == 2 else tuple(seat for seat in playing if self.shares[seat] == "half")

    @property
    def left_to_halve(self) -> int:
        """What the two `half` seats divide, if there are any."""
        return WHOLE - sum(share for share in self.shares if isinstance(share, int)) if "half" in self.shares else 0

    def may_halve(self, weis_holder: int | None) -> bool:
        return weis_holder in self.sharers and "fall" not in self.shares


@dataclass(frozen=True, slots=True)
class Holdings:
    """Who holds the valid Weis, the Stöck and the Puur when play begins."""

    weis_holder: int | None = None
    weis: int = 0
    stoeck_holder: int | None = None
    puur_holder: int | None = None

    def weis_of(self, seat: int) -> int:
        return self.weis if seat == self.weis_holder else 0

    def stoeck_of(self, seat: int) -> int:
        return STOECK if seat == self.stoeck_holder else 0


@cache
def possible_offers(playing: tuple[int, ...], seats: int) -> dict[Action, Offer]:
    """Every split among these seats, with the Weis kept and halved."""
    offers = []
    for split in _splits(len(playing)):
        shares = dict(zip(sorted(playing), split, strict=True))
        by_seat = tuple(shares.get(seat, "-") for seat in range(seats))
        offers += [Offer(by_seat), Offer(by_seat, halve=True)]
    return {offer.action: offer for offer in offers}


def _splits(playing: int) -> list[tuple[Share, ...]]:
    numbers = range(WHOLE + 1)
    if playing == 2:
        return [(EVEN, EVEN), *((share, WHOLE - share) for share in numbers), ("fall", WHOLE), (WHOLE, "fall")]
    patterns: list[tuple[Share, Share]] = [(share, "half") for share in numbers]
    patterns += [("fall", "half"), (WHOLE, "fall")]
    return [tuple(one if place == odd else two for place in range(3)) for odd in range(3) for one, two in patterns]


def split_entries(options: ZugerOptions, offer: Offer, holdings: Holdings) -> dict[int, Entry]:
    half, odd = divmod(offer.left_to_halve, 2)
    entries = {}
    for seat in offer.playing:
        share = offer.shares[seat]
        points = share if isinstance(share, int) else half if share == "half" else None
        if offer.halve:
            weis = slate_points(holdings.weis) // 2 if seat in offer.sharers else 0
        else:
            weis = slate_points(holdings.weis_of(seat))
        odd_point = bool(odd) and share == "half" and seat == holdings.puur_holder
        entries[seat] = shared(options, points, weis, holdings.stoeck_of(seat), odd_point=odd_point)
    return entries
