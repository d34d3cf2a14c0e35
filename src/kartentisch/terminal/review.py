"""`kartentisch review`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from kartentisch.coach.review import Judgement, review_deal
from kartentisch.coach.timeline import Timeline
from kartentisch.match import records
from kartentisch.terminal.arguments import Faces, Lang, words_for
from kartentisch.terminal.families import TERMINALS
from kartentisch.terminal.screen import Screen
from kartentisch.text.narration import Narrator


def review(
    file: Annotated[Path, typer.Argument(help="A saved match.")],
    seat: Annotated[int, typer.Option(metavar="N", help="Whose moves; seats count from 0.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the mistakes as JSON.")] = False,
    lang: Lang = None,
    faces: Faces = None,
) -> None:
    """Go through one seat's moves, and find where the match was lost."""
    timeline = Timeline(records.read(file))
    timeline.check_seat(seat)
    header = timeline.record.header
    words = words_for(header.game, lang, faces, "coach")
    names = header.names or [words("terminal-seat", number=number) for number in range(header.seats)]
    narrator = Narrator(words, names, seat)
    deals = track(timeline.deals, words("coach-reviewing"), console=Console(stderr=True))
    judgements = [judgement for deal in deals for judgement in review_deal(narrator, timeline, deal, seat)]
    if as_json:
        mistakes = [
            {"step": each.step, "played": each.played.action, "better": each.other.action, "cost": each.cost}
            for each in judgements
            if each.kind == "mistake"
        ]
        typer.echo(json.dumps({"mistakes": mistakes}))
    else:
        Screen().lines(_told(narrator, timeline, seat, judgements))


def _told(narrator: Narrator, timeline: Timeline, seat: int, judgements: list[Judgement]) -> Iterator[str]:
    words = narrator.words
    mistakes = sorted(
        (judgement for judgement in judgements if judgement.kind == "mistake"), key=lambda judgement: -judgement.cost
    )
    yield f"{words.game_name}: {narrator.names[seat]}"
    yield words("coach-mistakes", count=len(mistakes))
    for judgement in (*mistakes, *(judgement for judgement in judgements if judgement.kind == "unlucky")):
        view = timeline.moves[judgement.step].before.view(seat)
        yield ""
        yield f"{words('coach-deal-step', number=judgement.deal, step=judgement.step)}: {judgement.summary}"
        if view.hand:
            yield f"  {words('coach-hand')}: {words.cards(view.hand)}"
        yield from (f"  {label}: {text}" for label, text in TERMINALS[view.family].review_rows(words, view))
        other = "coach-better" if judgement.kind == "mistake" else "coach-worse"
        for key, hint in (("coach-played", judgement.played), (other, judgement.other)):
            yield f"  {words(key)}: {hint.move} ({hint.figure})"
        yield f"  {(judgement.other if judgement.kind == 'mistake' else judgement.played).reason}"
