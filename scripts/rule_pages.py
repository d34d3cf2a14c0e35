"""Writes docs/rules/ from the texts that players read: `python scripts/rule_pages.py`."""

from collections.abc import Iterator
from pathlib import Path

from kartentisch.core.cards import SUITS
from kartentisch.core.options import OptionSpec
from kartentisch.games import GAMES, Game
from kartentisch.text.families import rulebook
from kartentisch.text.rules.book import RuleGallery
from kartentisch.text.words import Words

FOLDER = Path(__file__).parent.parent / "docs" / "rules"


def page(game: Game) -> str:
    return "\n\n".join(_blocks(game, Words("en", "rules", game=game.name))) + "\n"


def _blocks(game: Game, words: Words) -> Iterator[str]:
    book = rulebook(game.name, game.preset, "en", full=True)
    yield "<!-- Written by scripts/rule_pages.py from src/kartentisch/text/locales/en/rules.ftl. -->"
    yield f"# {book.title}"
    yield f"{words(f'game-about-{game.name}')} {words('rules-ruling-explained')}"
    command = f"kartentisch rules {game.name} --full -o NAME=VALUE"
    yield f"This is the usual game. `{command}` words it for other [options](#options)."
    for section in book.sections:
        yield f"## {section.title}"
        yield "\n".join(f"- {'**Ruling:** ' if line.ruling else ''}{line.text}" for line in section.lines)
        yield from map(_gallery, section.galleries)
    yield f"## {words('rules-questions')}"
    yield from (f"**{asked.question}** {asked.answer}" for asked in book.questions)
    yield "## Options"
    yield _table([["Option", "Meaning", "Values", "Usual"], *(_option(game, spec, words) for spec in game.specs)])


def _gallery(gallery: RuleGallery) -> str:
    rows = [[example.label, example.worth] for example in gallery.examples]
    if len(gallery.examples[0].cards) == 1:
        return f"{gallery.title}:\n\n{_table([list(column) for column in zip(*rows, strict=True)])}"
    return _table([[gallery.title, "Worth"], *rows])


def _option(game: Game, spec: OptionSpec, words: Words) -> list[str]:
    meaning = f"**{words(f'option-{spec.name}')}.** {words(f'option-{spec.name}.hint')}"
    if spec.needs:
        meaning += " Only with `{}={}`.".format(*spec.needs)
    choices = "<br>".join(f"`{choice}`: {words.option_value(spec, choice)}" for choice in spec.choices)
    usual = getattr(game.preset, spec.name)
    if spec.kind == "factors":
        usual = ",".join(f"{suit}:{usual[suit]}" for suit in SUITS)
    elif spec.kind == "suits":
        usual = ",".join(usual) or "none"
    return [
        f"`{spec.name}`",
        meaning,
        choices or spec.allowed,
        f"`{str(usual).lower() if spec.kind == 'flag' else usual}`",
    ]


def _table(rows: list[list[str]]) -> str:
    head, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


if __name__ == "__main__":
    for game in GAMES.values():
        (FOLDER / f"{game.name}.md").write_text(page(game), encoding="utf-8")
