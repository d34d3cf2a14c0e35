"""Going through a record. Nothing is kept of a review: each request brings the record."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kartentisch.coach.costs import Costs, costs_from
from kartentisch.coach.review import Judgement, review_deal
from kartentisch.coach.timeline import Moment, Timeline
from kartentisch.core.steps import Written
from kartentisch.games import Result
from kartentisch.match import records
from kartentisch.match.records import Record, RecordError
from kartentisch.match.replaying import opening
from kartentisch.rooms.limits import MAX_REVIEWED_DEAL_STEPS, MAX_REVIEWED_STEPS
from kartentisch.rooms.tokens import Secret
from kartentisch.text.catalogue import Language
from kartentisch.text.narration import Narrator
from kartentisch.text.packs import Pack
from kartentisch.text.words import Words


@dataclass(frozen=True, slots=True)
class Voice:
    """How the coach speaks: the language, the pack that names the cards, and the players' names."""

    language: Language
    pack: Pack | None
    names: tuple[str, ...]

    def narrator(self, game: str, seats: int, you: int | None) -> Narrator:
        words = Words(self.language, "coach", game=game, pack=self.pack)
        unnamed = [words("coach-seat", number=seat + 1) for seat in range(seats)]
        return Narrator(words, self.names if len(self.names) == seats else unnamed, you)


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class InWords(_Request):
    language: Language = "en"
    pack: Pack | None = None
    names: tuple[Annotated[str, Field(max_length=100)], ...] = ()

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.pack, self.names)


class RecordText(_Request):
    record: str


class ReviewedDeal(RecordText, InWords):
    deal: int
    seat: int


class SteppedDeal(ReviewedDeal):
    brief: bool = False
    """Only the first view has its `history`. Each later one's is that of the one before, and its moment's `events`."""


class WeighedMoves(RecordText):
    seat: int
    step: Annotated[int, Field(ge=0)] = 0


class Retry(RecordText):
    step: int
    seat: int
    name: str
    token: Secret | None = None
    key: Secret | None = None


@dataclass(frozen=True, slots=True)
class Outline:
    """`scores` are those at the start, and `deals` those in which somebody moved.

    In a game for lives, a seat with less than `fewest_lives` is out.
    """

    game: str
    names: tuple[str, ...]
    scores: tuple[int, ...]
    results: list[Result]
    deals: list[int]
    winners: tuple[int, ...]
    cut_off: bool
    fewest_lives: int | None


def outline(text: str) -> Outline:
    timeline = _timeline(text)
    record, results = timeline.record, list(timeline.results.values())
    header, options = record.header, opening(record.header)[0].options
    fewest = options.fewest_lives if options.scoring == "lives" else None
    return Outline(
        header.game, header.names, header.scores, results, timeline.deals, timeline.winners, record.cut_off, fewest
    )


def moments(text: str, voice: Voice, deal: int, seat: int, *, brief: bool) -> list[Moment]:
    first, *later = _timeline(text).moments(_narrator(text, voice, seat), deal, seat)
    if brief:
        later = [replace(moment, view=replace(moment.view, history=())) for moment in later]
    return [first, *later]


def judgements(text: str, voice: Voice, deal: int, seat: int, *, light: bool = False) -> list[Judgement]:
    return review_deal(_narrator(text, voice, seat), _timeline(text), deal, seat, light=light)


def costs(text: str, seat: int, step: int) -> Costs:
    return costs_from(_timeline(text), seat, step)


def before_move(text: str, step: int, seat: int) -> Record:
    _timeline(text).check_seat(seat)
    return _timeline(text).up_to(step)


def _narrator(text: str, voice: Voice, seat: int) -> Narrator:
    header = _timeline(text).record.header
    return voice.narrator(header.game, header.seats, seat)


@lru_cache(maxsize=8)
def _timeline(text: str) -> Timeline:
    record = records.loads(text)
    deals = groupby(record.steps, key=lambda step: isinstance(step, Written))
    longest = max((len(list(steps)) for _, steps in deals), default=0)
    if len(record.steps) > MAX_REVIEWED_STEPS or longest > MAX_REVIEWED_DEAL_STEPS:
        limits = f"{MAX_REVIEWED_STEPS} steps, and {MAX_REVIEWED_DEAL_STEPS} in a deal"
        raise RecordError(f"the browser reviews at most {limits}; `kartentisch review` has no such limit", "too-long")
    return Timeline(record)
