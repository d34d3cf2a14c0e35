"""The rule card and the full rules, written from a table's options. The engine works out every example."""

from kartentisch.games import Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack
from kartentisch.text.thirtyone import rules
from kartentisch.text.zuger import rules
from kartentisch.text.rules.book import Rulebook, Writer
from kartentisch.text.words import Words


def rulebook(game: str, options: Options, language: Language, pack: Pack | None = None, *, full: bool) -> Rulebook:
    """The card is the full rules without their fine points, rulings and questions."""
    words = Words(language, "rules", game=game, pack=pack)
    if isinstance(options, ThirtyOneOptions):
        options = rules.in_effect(options, game)
        writer = Writer(words, full, rules.facts(options))
        rules.write(writer, options)
    else:
        writer = Writer(words, full, rules.facts(options))
        rules.write(writer, options)
    writer.question("fair")
    return writer.finish(options)
