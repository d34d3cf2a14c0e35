"""The shape of a rule text, which the browser, the terminal and the PDF each lay out in their own way."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial

from kartentisch.core.cards import Cards
from kartentisch.games import Options
from kartentisch.text.packs import Pack
from kartentisch.text.words import Words


@dataclass(frozen=True, slots=True)
class RuleLine:
    """A `ruling` settles what the traditional rules leave open."""

    text: str
    ruling: bool


@dataclass(frozen=True, slots=True)
class RuleExample:
    """`label` stands in for the picture of the cards."""

    cards: Cards
    label: str
    worth: str


@dataclass(frozen=True, slots=True)
class RuleGallery:
    title: str
    examples: list[RuleExample]


@dataclass(frozen=True, slots=True)
class RuleSection:
    title: str
    lines: list[RuleLine]
    galleries: list[RuleGallery]


@dataclass(frozen=True, slots=True)
class RuleQuestion:
    question: str
    answer: str


@dataclass(frozen=True, slots=True)
class Rulebook:
    title: str
    other_names: str | None
    pack: Pack
    house_rules: list[str]
    sections: list[RuleSection]
    questions: list[RuleQuestion]


class Writer:
    """Builds a rule text. `rules-KEY` goes on the card; its `.more` and `.ruling` are for the full rules only.

    Every text gets the table's `facts` as variables, so that it can leave out what the options have turned off.
    """

    def __init__(self, words: Words, full: bool, facts: Mapping[str, bool]) -> None:
        self.words = words
        self._text = partial(words, **{name: "yes" if holds else "no" for name, holds in facts.items()})
        self._full = full
        self._sections: list[RuleSection] = []
        self._questions: list[RuleQuestion] = []

    def section(self, key: str) -> None:
        self._sections.append(RuleSection(self._text(f"rules-head-{key}"), [], []))

    def rule(self, key: str, **arguments: object) -> None:
        lines, key = self._sections[-1].lines, f"rules-{key}"
        parts = [part for part in (key, f"{key}.more", f"{key}.ruling") if part in self.words]
        if not parts:
            raise LookupError(f"there is no text {key}")
        texts = {part: self._text(part, **arguments) for part in parts if self._full or part == key}
        ruling = texts.pop(f"{key}.ruling", None)
        if texts:
            lines.append(RuleLine(" ".join(texts.values()), ruling=False))
        if ruling:
            lines.append(RuleLine(ruling, ruling=True))

    def gallery(self, key: str, examples: Iterable[RuleExample], **arguments: object) -> None:
        self._sections[-1].galleries.append(RuleGallery(self._text(f"rules-see-{key}", **arguments), list(examples)))

    def question(self, key: str, answer: str = "answer", **arguments: object) -> None:
        if self._full:
            key = f"rules-ask-{key}"
            self._questions.append(RuleQuestion(self._text(key), self._text(f"{key}.{answer}", **arguments)))

    def finish(self, options: Options) -> Rulebook:
        words, key = self.words, f"game-other-names-{self.words.game}"
        other_names = words(key) if key in words else None
        return Rulebook(
            words.game_name, other_names, words.pack, words.house_rules(options), self._sections, self._questions
        )
