"""A rule text as a PDF, set by Typst."""

import json
from dataclasses import asdict
from importlib.resources import files

from kartentisch.core.problems import Problem
from kartentisch.games import GAMES
from kartentisch.text.packs import card_svg
from kartentisch.text.rules.book import Rulebook
from kartentisch.text.words import Words

_CARD_PAGES = {"thirtyone": 1, "zuger": 2}


def as_pdf(book: Rulebook, words: Words) -> bytes:
    try:
        import typst
    except ImportError:
        raise ValueError(
            Problem("cli-needs-pdf", "a PDF needs the extra 'pdf': in the checkout, run pip install \".[pdf]\"")
        ) from None
    galleries = (gallery for section in book.sections for gallery in section.galleries)
    cards = {card for gallery in galleries for example in gallery.examples for card in example.cards}
    data = asdict(book) | {
        "pictures": {card: card_svg(card, book.pack, words.language) for card in cards},
        "pages": _CARD_PAGES[GAMES[words.game].family],
        "language": words.language[:2],
        "words": {key: words(f"rules-{key}") for key in ("card", "full", "house-rules", "ruling", "questions")},
    }
    # The text goes in as data, so nothing in it is read as markup. Typst's own fonts give the same pages everywhere.
    template = files("kartentisch.text.rules").joinpath("card.typ").read_bytes()
    pdf: bytes = typst.compile(template, sys_inputs={"book": json.dumps(data)}, ignore_system_fonts=True)
    return pdf
