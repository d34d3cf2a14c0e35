"""`rooms.services.BotRunner` for the levels that need no search."""

from collections.abc import Iterable

from kartentisch.bots import Bot
from kartentisch.games import View
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.faults import log_fault


class DeviceBots:
    """They think in the worker's one thread, which is not the page's."""

    def ready_level(self, level: str) -> str:
        return level

    async def choose(self, bot: Bot, level: str, view: View) -> str | None:
        try:
            return view.legal[view.legal.index(bot.choose(view))]
        except Exception as error:
            log_fault(f"A {level} bot at {view.game} gave way to another legal move", error)
            return None


def check_levels(occupants: Iterable[object]) -> None:
    """No other bot plays under `master`'s name."""
    if "master" in occupants:
        raise Refusal(501, "server-only-master")
