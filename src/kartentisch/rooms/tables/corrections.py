"""Tables that were played before a rule was corrected. What was written stands, and play goes on from there."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from kartentisch.core.shuffles import system_shuffle
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Step, Written
from kartentisch.games import Result, Setup
from kartentisch.match.position import Position, Scored
from kartentisch.match.records import RecordError
from kartentisch.match.replaying import replay_steps
from kartentisch.rooms.tables import arranging, seating
from kartentisch.rooms.tables.entries import Snapshot, Stretch, TableEntry, loaded, stored
from kartentisch.rooms.tables.wire import RuleChange


def deals_as_written(setup: Setup, standing: Standing, steps: Sequence[Step]) -> Iterator[tuple[Standing, list[Step]]]:
    """Each deal's standing and steps, without replaying any. The last is the deal under way, or the end."""
    deal: list[Step] = []
    for step in steps:
        deal.append(step)
        if isinstance(step, Written):
            yield standing, deal
            standing, deal = setup.rules.advance(setup.options, standing, step.scores), []
            standing = replace(standing, over=standing.over or bool(step.winners))
    yield standing, deal


def result_today(setup: Setup, standing: Standing, deal: Sequence[Step]) -> Result | None:
    """None if today's rules would play or score this finished deal otherwise."""
    with suppress(RecordError):
        events = [event for advance in replay_steps(setup, standing, deal) for event in advance.events]
        return next((event.result for event in events if isinstance(event, Scored)), None)
    return None


def without_rules(before: Snapshot, entry: TableEntry, at: float) -> Snapshot:
    """Takes an entry in as mere facts."""
    lobby, recent = entry.lobby or before.lobby, before.recent
    if recent:
        recent = recent.but(steps=recent.steps + entry.steps)
    recent = entry.opening or (entry.undo[1] if entry.undo else recent)
    step, recent = before.step + 1, None if lobby.started_at is None else recent
    return Snapshot(lobby=lobby, step=step, chosen_step=step, moved_at=at, recent=recent)


def going_on(snapshot: Snapshot) -> TableEntry:
    """A checkpoint that today's rules can read: the written totals, and as much of the deal under way as fits."""
    lobby, recent = snapshot.lobby, snapshot.recent
    if recent is None:
        return TableEntry(base=snapshot)
    setup = lobby.setup
    *finished, (standing, steps) = deals_as_written(setup, recent.standing, loaded(recent.steps, setup.seats))
    differing = [before.deal for before, deal in finished if result_today(setup, before, deal) is None]
    fitting = [] if standing.over else _fitting(setup, standing, steps)
    is_cut_short = not standing.over and fitting != steps
    if not (differing or is_cut_short):
        return TableEntry(base=snapshot)
    change = RuleChange(tuple(differing + [standing.deal] * is_cut_short), standing.scores, is_cut_short)
    base = snapshot.but(recent=None, step=snapshot.step + 1)
    if standing.over:
        lobby = seating.with_latecomers(arranging.after_match(lobby, standing))
        return TableEntry(base=base, lobby=lobby.but(rule_change=change))
    opening = Stretch(standing=standing, steps=stored(fitting))
    return TableEntry(base=base, lobby=lobby.but(parts=lobby.parts + 1, rule_change=change), opening=opening)


def _fitting(setup: Setup, standing: Standing, steps: Sequence[Step]) -> list[Step]:
    fitting: list[Step] = []
    with suppress(RecordError):
        for advance in replay_steps(setup, standing, steps):
            fitting += advance.steps
    return fitting or list(Position.start(setup, standing, system_shuffle).steps)
