"""The referee, for people with real cards."""

from typing import Annotated

from pydantic import Field

from kartentisch.core.cards import Card, Suit
from kartentisch.games.thirtyone.options import MOST_SEATS
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.lookups.rules import GameInWords
from kartentisch.text.families import decide
from kartentisch.text.narration import Narrator
from kartentisch.text.referee import Decision
from kartentisch.text.words import Words


class RefereeRequest(GameInWords):
    hands: dict[
        Annotated[str, Field(min_length=1, max_length=32)], Annotated[tuple[Card, ...], Field(max_length=len(Card))]
    ] = Field(min_length=1, max_length=MOST_SEATS)
    """Each hand's cards by its name, in playing order."""
    trump: Suit | None = None


def referee(request: RefereeRequest) -> Decision:
    options = request.checked_options()
    narrator = Narrator(Words(request.language, "referee", game=request.game, pack=request.pack), list(request.hands))
    try:
        return decide(narrator, options, list(request.hands.values()), request.trump)
    except ValueError as error:
        raise Refusal(422, "bad-hand", detail=str(error)) from None
