"""Writes on a slate as a scribe who always sees it as it is."""

from dataclasses import replace

from kartentisch.slate.lineups import lineups_of
from kartentisch.slate.marks import AmendHeading, CorrectRow, Lineup, SlateHeading, UndoMark, WriteRow
from kartentisch.slate.slate import Slate

NAMES = ("Anna", "Beat", "Carla", "Dani", "Eva", "Fritz")


def begin(game="zuger", seats=3, scores=None, dealer=0, **options):
    return Slate.begin(SlateHeading(game, NAMES[:seats], options, scores, dealer))


def add(slate, mark):
    after = slate.with_mark(slate.checked(mark))
    # What is handed on from mark to mark must be what a slate that is loaded works out.
    anew = replace(after)
    assert (after.rows, after.standing, after.arrivals) == (anew.rows, anew.standing, anew.arrivals)
    return after


def write(slate, *deals):
    for deal in deals:
        slate = add(slate, WriteRow(str(len(slate.marks)), len(slate.rows), deal))
    return slate


def correct(slate, row, deal):
    return add(slate, CorrectRow(str(len(slate.marks)), row, slate.rows[row].version, deal))


def reseat(slate, *seats, start=0):
    heading = slate.heading
    names = heading.names + NAMES[len(heading.names) : max(seats) + 1]
    lineups = (*lineups_of(heading), Lineup(len(slate.rows), seats, start))
    return add(slate, AmendHeading(str(len(slate.marks)), replace(heading, names=names, lineups=lineups)))


def undo(slate):
    return add(slate, UndoMark("undo", slate.marks[-1].id))


def codes(remarks):
    return [remark.code.removeprefix("slate-") for remark in remarks]
