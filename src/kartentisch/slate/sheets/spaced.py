"""Sheets that were typed with spaces. Where a row has a gap, a figure belongs to the name that it stands under."""

import re
from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import Final, NamedTuple

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.cells import DEAL_LABEL, UNIT, is_entry, is_mark, quoted, tidy, worked_out
from kartentisch.slate.sheets.limits import MOST_COLUMNS

_SAMPLED_ROWS: Final = 200
_WORD: Final = re.compile(r"\S+")
_PHRASE: Final = re.compile(r"\S+(?: \S+)*")
_NAME_WITH_INITIAL: Final = re.compile(r"\S+(?: [^\W\d]\.(?!\S))*")


class Piece(NamedTuple):
    text: str
    start: int
    end: int

    def distance(self, other: "Piece") -> tuple[int, int]:
        """The gap between the two, and then how far apart their middles are."""
        gap = max(self.start - other.end + 1, other.start - self.end + 1, 0)
        return gap, abs(self.start + self.end - other.start - other.end)


def spaced_rows(text: str, notes: list[Remark]) -> Iterator[list[str]]:
    counts = cache(lambda word: is_entry(tidy(word)) or (len(word) > 1 and is_mark(word)) or word in "x|")
    lines = [line.expandtabs() for line in text.splitlines()]
    filled = islice((index for index, line in enumerate(lines) if line.strip()), _SAMPLED_ROWS)
    top, columns = _columns(lines, {index: _pieces(lines[index], counts) for index in filled}, counts)
    for index, line in enumerate(lines):
        if not line:
            yield []
            continue
        pieces = columns if index == top else _pieces(line, counts)
        row = [piece.text for piece in pieces]
        if index > top and len(pieces) < len(columns) and any(map(counts, row)):
            row = _placed(pieces, columns, index + 1, notes)
        yield row


def _found(pattern: re.Pattern[str], line: str, start: int = 0, end: int | None = None) -> list[Piece]:
    matches = islice(pattern.finditer(line, start, end or len(line)), MOST_COLUMNS + 1)
    return [Piece(match[0], *match.span()) for match in matches]


def _pieces(line: str, counts: Callable[[str], bool]) -> list[Piece]:
    """Splits a line into cells. A single space separates figures, but not the words of a name or label."""
    phrases = _found(_PHRASE, line)
    pieces: list[Piece] = []
    for phrase in phrases:
        if " " not in phrase.text:
            pieces.append(phrase)
            continue
        words = _found(_WORD, line, phrase.start, phrase.end)
        if len(phrases) > 1 and (sum(counts(word.text) for word in words) < 2 or worked_out(phrase.text)):
            pieces.append(phrase)
            continue
        for index, word in enumerate(words):
            joined = Piece(line[pieces[-1].start : word.end], pieces[-1].start, word.end) if index else word
            named = index and not counts(word.text) and not counts(words[index - 1].text) and counts(words[-1].text)
            if named or (index == 1 and len(words) > 3 and DEAL_LABEL.fullmatch(joined.text)):
                pieces[-1] = joined
            else:
                pieces.append(word)
    return pieces


def _columns(
    lines: Sequence[str], sample: dict[int, list[Piece]], counts: Callable[[str], bool]
) -> tuple[int, list[Piece]]:
    """The index of the row of names, or -1, and where the columns stand."""
    shares = {index: sum(counts(piece.text) for piece in row) / len(row) for index, row in sample.items() if row}
    first = next((index for index, share in shares.items() if share > 0.5 and len(sample[index]) > 1), len(lines))
    above = [index for index in shares if index < first and shares[index] < 0.5 and len(sample[index]) > 1]
    above = [index for index in above if not all(UNIT.fullmatch(piece.text) for piece in sample[index])]
    top = above[-1] if above else -1
    rows = [sample[index] for index, share in shares.items() if index > top and share >= 0.5]
    fullest = max(rows, key=len, default=[])
    if top < 0:
        return top, _spans(rows) or fullest
    ways = [sample[top], _found(_NAME_WITH_INITIAL, lines[top]), _found(_WORD, lines[top])]
    # The deals' numbers, the names or running totals may stand under no heading.
    spans = _spans([sample[top], *rows]) or []
    if len(spans) > len(sample[top]) and len(spans) == len(_spans(rows) or ()):
        headings = {bisect([span.start for span in spans], piece.start) - 1: piece.text for piece in sample[top]}
        return top, [span._replace(text=headings.get(at, "")) for at, span in enumerate(spans)]
    return top, next((way for way in ways if len(way) == len(fullest)), ways[0])


def _spans(rows: Sequence[Sequence[Piece]]) -> list[Piece] | None:
    """The columns' extents, if a blank strip separates each from the next in every row."""
    spans: list[Piece] = []
    for piece in sorted((piece for row in rows for piece in row), key=lambda piece: piece.start):
        if spans and piece.start <= spans[-1].end:
            spans[-1] = spans[-1]._replace(end=max(spans[-1].end, piece.end))
        else:
            spans.append(piece)
    starts = [span.start for span in spans]
    return spans if all(len({bisect(starts, piece.start) for piece in row}) == len(row) for row in rows) else None


def _placed(pieces: Sequence[Piece], columns: Sequence[Piece], number: int, notes: list[Remark]) -> list[str]:
    places = [min(range(len(columns)), key=lambda at: piece.distance(columns[at])) for piece in pieces]
    apart = len(set(places)) == len(places)
    where = {"row": str(number), "text": quoted(", ".join(piece.text for piece in pieces))}
    if not (apart and all(piece.distance(columns[at])[0] <= 1 for piece, at in zip(pieces, places, strict=True))):
        gaps = {after.start - before.end for before, after in pairwise(pieces)}
        if (
            pieces[0].start > columns[0].end
            or max(gaps, default=0) > 2 * min(gaps, default=0) + 1
            or max(gaps, default=0) > 4
        ):
            raise SlateError("sheet-not-aligned", **where)
        notes.append(remark("sheet-short-row", **where))
        places = list(range(len(pieces)))
    texts = {at: piece.text for piece, at in zip(pieces, places, strict=True)}
    return [texts.get(at, "") for at in range(len(columns))]
