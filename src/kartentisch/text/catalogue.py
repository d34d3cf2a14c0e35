"""The Fluent catalogues, which the browser reads too."""

import os
import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Final, Literal, get_args

from kartentisch.text.desktop import desktop_language

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.runtime.resolver import Pattern

Language = Literal["en", "de", "de-CH"]
LANGUAGES: Final[tuple[Language, ...]] = get_args(Language)
_SWISS_SPELLING: Final = str.maketrans({"ß": "ss", "„": "«", "“": "»"})


class Catalogue:
    """The texts of `game.ftl` and of further areas: `catalogue("key")`, `catalogue("key.attribute", name=…)`."""

    def __init__(self, language: Language, *areas: str) -> None:
        self.language = language
        self._areas = ("game", *areas)

    @property
    def _bundle(self) -> "FluentBundle":
        return _bundle(self.language, self._areas)

    def __call__(self, key: str, /, **arguments: object) -> str:
        if (pattern := self._pattern(key)) is None:
            raise LookupError(f"there is no text {key} in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"the text {key} in {self.language} cannot be made: {errors[0]}")
        return str(text)

    def __contains__(self, key: str) -> bool:
        return self._pattern(key) is not None

    def _pattern(self, key: str) -> "Pattern | None":
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def list_of(self, items: Iterable[str]) -> str:
        """Anna, Beat and Carla"""
        *first, last = list(items) or [""]
        return self("list-and", first=", ".join(first), last=last) if first else last


def language_of(tag: str) -> Language | None:
    """The catalogue for a tag such as `de_CH.UTF-8` or `en-GB`."""
    if re.match(r"de[-_](ch|li)|gsw", tag, re.IGNORECASE):
        return "de-CH"
    return next((known for known in LANGUAGES if re.match(rf"{known}([-_.]|$)", tag, re.IGNORECASE)), None)


def system_language() -> Language:
    tag = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return language_of(tag or desktop_language()) or "en"


def user_language() -> Language:
    """The language of a command that was given no `--lang`."""
    return language_of(os.environ.get("KARTENTISCH_LANG", "")) or system_language()


def sources(language: Language, area: str) -> list[str]:
    """An area's Fluent text. Swiss Standard German is German in Swiss spelling, then its own overrides."""
    folders = ("de", "de-CH") if language == "de-CH" else (language,)
    paths = [files("kartentisch.text").joinpath("locales", folder, f"{area}.ftl") for folder in folders]
    texts = [path.read_text(encoding="utf-8") for path in paths if path.is_file()]
    return [text.translate(_SWISS_SPELLING) for text in texts] if language == "de-CH" else texts


@cache
def _bundle(language: Language, areas: tuple[str, ...]) -> "FluentBundle":
    # Fluent brings Babel, which commands that print no words should not wait for.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    for area in areas:
        for source in sources(language, area):
            bundle.add_resource(FluentResource(source), allow_overrides=True)
    return bundle
