"""What happens in a match, as sentences. Events must already be redacted for the listener."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from kartentisch.core.events import Event
from kartentisch.games import Result
from kartentisch.games.thirtyone.scoring import OUT, Verdict
from kartentisch.games.thirtyone.state import Showdown
from kartentisch.games.zuger.scoring import NEEDED, Entry, slate_points
from kartentisch.games.zuger.state import ZugerResult
from kartentisch.text.words import Words, value_text


@dataclass(frozen=True, slots=True)
class Narrator:
    """`names` go by seat. The seat `you` is spoken to."""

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

    def about(self, key: str, seats: Collection[int], **arguments: object) -> str:
        """A text about these seats, in its `.you` form if it is about the listener alone."""
        if tuple(seats) == (self.you,) and f"{key}.you" in self.words:
            key += ".you"
        names = self.words.list_of(self.names[seat] for seat in seats)
        return self.words(key, name=names, names=names, count=len(seats), **arguments)

    def offer(self, action: str, *, weis: bool = False) -> str:
        """With `weis`, it also says so when the Weis stays with its holder."""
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

    def result(self, result: Result) -> list[str]:
        return self._showdown(result) if isinstance(result, Showdown) else self._zuger_result(result)

    def verdict(self, verdict: Verdict, value: float, *, doubled: bool = False) -> list[str]:
        """Who pays or scores with a hand of this value, and the rule that settled a tie."""
        rule = "doubled" if doubled else verdict.rule
        sentence = self.about(f"result-rule-{rule}", verdict.seats, value=value_text(value))
        return [sentence, self.words(f"result-tie-{verdict.tie}")] if verdict.tie else [sentence]

    def winners(self, seats: Collection[int]) -> str:
        return self.about("result-winner", seats)

    def _showdown(self, result: Showdown) -> list[str]:
        words = self.words
        hands = {seat: hand for seat, hand in enumerate(result.hands) if hand}
        lines = [words(f"result-ending-{result.ending}")]
        lines += [
            f"  {self.names[seat]}: {words.hand(hand)} ({words.cards(hand.cards)})" for seat, hand in hands.items()
        ]
        value = hands[result.seats[0]].value if result.seats else 0
        lines += self.verdict(Verdict(result.rule, result.seats, result.tie), value, doubled=result.doubled)
        lines += [words(f"result-{flag}") for flag in ("doubled", "spared") if getattr(result, flag)]
        for seat, (change, score) in enumerate(zip(result.changes, result.scores, strict=True)):
            if change < 0 and score <= 0:
                lines.append(self.about("result-out" if score == OUT else "result-swims", (seat,)))
        return lines

    def _zuger_result(self, result: ZugerResult) -> list[str]:
        lines = [self.words(f"result-{result.outcome}")]
        if (last := result.last_trick) and last.bonus:
            lines.append(self.about("result-last-trick", (last.winner,), number=last.bonus))
        entries = zip(self.names, result.entries, strict=True)
        return lines + [f"  {name}: {working(self.words, entry, result.factor)}" for name, entry in entries]


def working(words: Words, entry: Entry, factor: int = 1) -> str:
    """How an entry comes about: 57 in tricks + 50 Weis = 107, write 10."""
    key, terms = _terms(entry)
    written_out = " + ".join(words(f"working-{name}", number=number) for name, number in terms)
    if len(terms) > 1:
        written_out += f" = {sum(number for _, number in terms)}"
    multiplied, capped = factor > 1 and entry.plain != 0, entry.written < entry.due
    verb = words("working-gives" if multiplied or capped else "working-write")
    text = words(f"working-{key}", sum=written_out, verb=verb, plain=entry.plain)
    if multiplied:
        text = words("working-factor", working=text, plain=entry.plain, factor=factor, due=entry.plain * factor)
    return words("working-capped", working=text, written=entry.written) if capped else text


def _terms(entry: Entry) -> tuple[str, list[tuple[str, int]]]:
    if entry.kind == "share":
        first, key = ("share", entry.share), "fell-agreed" if entry.fell else "played"
        extras = {"odd-point": int(entry.odd_point), "weis": entry.weis_share, "stoeck": slate_points(entry.stoeck)}
    else:
        first, key = ("held" if entry.kind == "alone" else "cards", entry.cards), entry.kind
        extras = {"weis": entry.weis, "stoeck": entry.stoeck}
        if entry.fell:
            key = "fell" if entry.count < NEEDED else "fell-in-tricks"
    return key, [first, *((name, number) for name, number in extras.items() if number)]
