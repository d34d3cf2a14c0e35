"""Why an action is refused."""

from collections.abc import Sequence
from enum import Enum

_LISTED_ACTIONS = 14
_QUOTED_LENGTH = 60


class Reason(Enum):
    """The values are the API's sentences. Players read the catalogues' `refusal-<key>` instead."""

    MATCH_OVER = "the match is over"
    NOT_NOW = "there is no such move at this point"
    NOT_IN_HAND = "that card is not in the hand"
    NOT_OPEN = "that card does not lie open"
    TWO_CARDS = "two cards can never be swapped"
    NO_SWAP_ALL = "these rules do not allow swapping all three cards"
    NO_PUSH = "these rules allow pushing only after a knock"
    NO_DRAWING = "these rules do not allow drawing from the stock"
    STOCK_EMPTY = "the stock is empty"
    MUST_DISCARD = "a card has been drawn, so one must be laid on the pile"
    KEEP_DRAWN = "the card just drawn must be kept"
    ALREADY_KNOCKED = "somebody has already knocked"
    FIRST_LAP = "nobody may knock until everyone has had a turn"
    ALL_THREE_BESSERE = "the Bessere are taken all three or not at all"
    LAST_SPEAKER = "the last speaker cannot say maybe"
    NO_WEIS = "the hand holds no Weis"
    NO_ROBBING = "robbing needs the trump 6, in the game for two"
    FOLLOW_TRUMP = "trump was led, and must be followed"
    FOLLOW_SUIT = "the suit led must be followed or trumped"
    UNDERTRUMP = "a lower trump may be played only from a hand of nothing but trumps"
    NO_BARGAINING = "these rules do not allow bargaining"
    FIRST_TRICK_ONLY = "two players may bargain only in the first trick"
    ALREADY_OFFERED = "a seat makes at most one offer in each trick"
    BAD_SHARES = "the deal cannot be split into these shares"
    NO_HALVING = "a Weis is halved only if a sharer holds it and nobody falls"
    ANSWER_OFFER = "the offer must be answered first"

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")


class IllegalAction(ValueError):
    """An action that the rules do not allow now. `reason` is a stable key for the cause, such as `follow-suit`."""

    def __init__(self, action: str, reason: Reason, legal: Sequence[str] = ()) -> None:
        super().__init__(action, reason, tuple(legal))
        self.reason = reason.key

    def __str__(self) -> str:
        action, reason, legal = self.args
        sentence = f"{action[:_QUOTED_LENGTH]!r} is not allowed: {reason.value}."
        if not legal:
            return sentence
        more = f" and {len(legal) - _LISTED_ACTIONS} more" if len(legal) > _LISTED_ACTIONS else ""
        return f"{sentence} Allowed: {', '.join(legal[:_LISTED_ACTIONS])}{more}."
