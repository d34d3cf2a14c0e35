"""A rule text as lines for a terminal."""

import textwrap
from collections.abc import Iterator

from kartentisch.text.catalogue import Catalogue
from kartentisch.text.rules.book import Rulebook, RuleGallery


def as_lines(book: Rulebook, words: Catalogue, width: int) -> Iterator[str]:
    def item(text: str, mark: str = "- ") -> list[str]:
        return textwrap.wrap(text, width, initial_indent=mark, subsequent_indent=" " * len(mark))

    yield from (book.title, "=" * len(book.title))
    if book.other_names:
        yield from item(book.other_names, "")
    if book.house_rules:
        yield from ("", words("rules-house-rules"))
        yield from (line for rule in book.house_rules for line in item(rule))
    for section in book.sections:
        yield from ("", section.title)
        for rule in section.lines:
            yield from item(f"{words('rules-ruling')}: {rule.text}" if rule.ruling else rule.text)
        for gallery in section.galleries:
            yield from item(f"{gallery.title}:")
            yield from (line for row in _rows(gallery) for line in item(row, "    "))
    if book.questions:
        yield from ("", words("rules-questions"))
    for asked in book.questions:
        yield from (*item(asked.question), *item(asked.answer, "  "))


def _rows(gallery: RuleGallery) -> list[str]:
    rows = [f"{example.label}: {example.worth}" for example in gallery.examples]
    return [", ".join(rows)] if len(gallery.examples[0].cards) == 1 else rows
