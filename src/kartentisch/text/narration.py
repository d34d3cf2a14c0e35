"""What happens in a match, as sentences. Events must already be redacted for the listener."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kartentisch.core.events import Event
from kartentisch.core.findings import Finding
from kartentisch.text.words import Words, value_text


@dataclass(frozen=True, slots=True)
class Narrator:
    """Words events for one listener. `names` go by seat, and the seat `you` is addressed as "you"."""

    words: Words
    names: Sequence[str]
    you: int | None = None

    def event(self, event: Event) -> str:
        words, cards = self.words, event.cards
        half = len(cards) // 2
        return self.about(
            f"event-{event.kind}",
            () if event.seat is None else (event.seat,),
            cards=words.cards(cards),
            given=words.cards(cards[:half]),
            taken=words.cards(cards[half:]),
            suit=cards and words.suit(cards[0].suit),
            number=event.number,
            offer=event.offer and self.offer(event.offer),
        )

    def finding(self, finding: Finding) -> str:
        return self.about(f"result-{finding.kind}", finding.seats, value=value_text(finding.value))

    def about(self, key: str, seats: Collection[int], **arguments: object) -> str:
        """A text about these seats, in its `.you` form if it is about the listener alone."""
        if tuple(seats) == (self.you,) and f"{key}.you" in self.words:
            key += ".you"
        names = self.words.list_of(self.names[seat] for seat in seats)
        return self.words(key, name=names, names=names, count=len(seats), **arguments)

    def offer(self, action: str, *, weis: bool = False) -> str:
        """An offer in words. With `weis`, it also mentions Weis that is not shared."""
        _, split, mode = action.split()
        shares = dict(enumerate(split.split("/")))
        parts = [
            self.about("offer-fall" if share == "fall" else "offer-share", (seat,), share=share)
            for seat, share in shares.items()
            if share not in ("-", "half")
        ]
        if halves := [seat for seat, share in shares.items() if share == "half"]:
            parts.append(self.about("offer-half", halves))
        if weis or mode == "halve":
            parts.append(self.words(f"offer-{mode}"))
        return "; ".join(parts)

    def winners(self, seats: Collection[int]) -> str:
        return self.about("result-winner", seats)
