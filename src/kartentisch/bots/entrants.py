"""Bots by the name that a command is given: the built-in levels, and bots loaded from Python files."""

import inspect
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

from kartentisch.bots import LEVELS, Bot, bot
from kartentisch.core.problems import Problem


@dataclass(frozen=True, slots=True)
class Entrant:
    """`name` is as typed. A file's `source` travels with it, so that a cluster's workers need no copy."""

    name: str
    source: bytes | None = None

    @property
    def level(self) -> str | None:
        level = self.name.partition("@")[0]
        return level if level in LEVELS else None

    def create(self, seed: int) -> Bot:
        if self.level:
            return bot(self.level, seed=seed, effort=float(self.name.partition("@")[2] or 1))
        factory = self._factory()
        made: Bot = factory(seed=seed) if "seed" in inspect.signature(factory).parameters else factory()
        return made

    def _factory(self) -> Callable[..., Any]:
        place, _, attribute = self.name.rpartition(":")
        module = resolve_name(f"{place}:") if self.source is None else _run_file(place, self.source)
        if not hasattr(module, attribute):
            raise LookupError(f"{place} has no class {attribute}")
        factory: Callable[..., Any] = getattr(module, attribute)
        return factory


def read_entrant(name: str) -> Entrant:
    """Loads the bot once, so that a mistake in its name or file shows before any match."""
    place = name.rpartition(":")[0]
    entrant = Entrant(name, Path(place).read_bytes() if place.endswith(".py") else None)
    if not place and not entrant.level:
        raise ValueError(
            Problem(
                "cli-no-bot",
                "there is no bot {name!r}; name a level ({names}) or FILE.py:CLASS",
                name=name,
                names=", ".join(LEVELS),
            )
        )
    try:
        made = entrant.create(0)
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ValueError(
            Problem("cli-bot-fails", "the bot {name!r} cannot be made: {cause}", name=name, cause=cause)
        ) from None
    if not callable(getattr(made, "choose", None)):
        raise ValueError(Problem("cli-bot-cannot-choose", "the bot {name!r} has no method choose(view)", name=name))
    return entrant


def crash_text(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{error!r} in {place.name}, line {place.lineno}"


@cache
def _run_file(path: str, source: bytes) -> ModuleType:
    module = ModuleType(f"arena_bot_{sha256(source).hexdigest()[:12]}")
    module.__file__ = path
    # As for a script, the files beside it can be imported.
    sys.path.append(str(Path(path).resolve().parent))
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec"), vars(module))
    return module
