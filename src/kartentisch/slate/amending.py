"""A three-way merge of a slate's heading: an edit that was made offline must not undo what changed meanwhile."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, TypeVar

from kartentisch.games import find_game
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.names import told_apart
from kartentisch.slate.remarks import Overtaken, SlateError

T = TypeVar("T")


def amended(current: SlateHeading, seen: SlateHeading, edited: SlateHeading) -> SlateHeading:
    """Applies the changes from `seen` to `edited` on top of `current`."""
    if seen.lineups not in (current.lineups, edited.lineups):
        raise Overtaken("lineup-changed")
    now, before, after = map(_options, (current, seen, edited))
    scores = _pick(current.scores, seen.scores, edited.scores)
    if current.scores and seen.scores and edited.scores:
        scores = _pick_each(current.scores, seen.scores, edited.scores)
    return replace(
        current,
        game=_pick(current.game, seen.game, edited.game),
        names=told_apart(_pick_each(current.names, seen.names, edited.names)),
        options={name: _pick(now.get(name), before.get(name), value) for name, value in after.items()},
        scores=scores,
        dealer=_pick(current.dealer, seen.dealer, edited.dealer),
        minutes=_pick(current.minutes, seen.minutes, edited.minutes),
        deals=_pick(current.deals, seen.deals, edited.deals),
        lineups=_pick(current.lineups, seen.lineups, edited.lineups),
    )


def _pick(current: T, seen: T, edited: T) -> T:
    return current if seen == edited else edited


def _pick_each(current: Sequence[T], seen: Sequence[T], edited: Sequence[T]) -> tuple[T, ...]:
    """Merges seat by seat. Either side may have added a seat at the end."""
    picked = tuple(map(_pick, current, seen, edited))
    return (*picked, *(edited if len(edited) > len(seen) else current)[len(picked) :])


def _options(heading: SlateHeading) -> dict[str, Any]:
    try:
        return asdict(find_game(heading.game).options(heading.options))
    except ValueError as error:
        raise SlateError("bad-rules", problem=str(error)[:300]) from None
