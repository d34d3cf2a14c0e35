"""The result of a Zuger deal, as sentences."""

from kartentisch.games.zuger.scoring import NEEDED, Entry, slate_points
from kartentisch.games.zuger.state import ZugerResult
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words


def result_lines(narrator: Narrator, result: ZugerResult) -> list[str]:
    lines = [narrator.words(f"result-{result.outcome}")]
    if (last := result.last_trick) and last.bonus:
        lines.append(narrator.about("result-last-trick", (last.winner,), number=last.bonus))
    entries = zip(narrator.names, result.entries, strict=True)
    return lines + [f"  {name}: {working(narrator.words, entry, result.factor)}" for name, entry in entries]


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
