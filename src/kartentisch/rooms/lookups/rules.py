"""The rule card and the full rules, for any options."""

from typing import Any

from pydantic import BaseModel

from kartentisch.games import Options, find_game
from kartentisch.rooms.errors import Refusal
from kartentisch.text.catalogue import Language
from kartentisch.text.families import rulebook
from kartentisch.text.packs import Pack
from kartentisch.text.rules.book import Rulebook


class GameInWords(BaseModel):
    game: str
    options: dict[str, Any] | None = None
    language: Language = "en"
    pack: Pack | None = None

    def checked_options(self) -> Options:
        try:
            return find_game(self.game).options(self.options)
        except ValueError as error:
            raise Refusal(422, "bad-rules", problem=f"{str(error)[:400]}.") from None


class RulesRequest(GameInWords):
    full: bool = False


def rules(request: RulesRequest) -> Rulebook:
    return rulebook(request.game, request.checked_options(), request.language, request.pack, full=request.full)
