import io
import random
import runpy
from pathlib import Path

import pytest
from pypdf import PdfReader

from kartentisch.core.cards import SUITS
from kartentisch.core.options import OptionSpec
from kartentisch.games import GAMES
from kartentisch.text.catalogue import LANGUAGES
from kartentisch.text.families import rulebook
from kartentisch.text.rules.pdf import as_pdf
from kartentisch.text.rules.plain import as_lines
from kartentisch.text.words import Words
from tests.text.wordiest import WORDIEST

ROOT = Path(__file__).parents[2]


def values(spec: OptionSpec) -> list[object]:
    return {
        "flag": [True, False],
        "choice": list(spec.choices),
        "number": [spec.least, spec.most],
        "factors": [dict.fromkeys(SUITS, 1), {"C": 2, "S": 1, "H": 4, "D": 1}],
        "suits": [[], ["H", "D"], list(SUITS)],
    }[spec.kind]


def book(game: str, language="en", full=True, **options):
    return rulebook(game, GAMES[game].options(options), language, full=full)


def worths(rules) -> list[str]:
    return [example.worth for section in rules.sections for shown in section.galleries for example in shown.examples]


@pytest.mark.parametrize("game", ["schwimmen", "zuger"])
def test_every_value_of_every_option_changes_the_rules(game):
    for spec in GAMES[game].specs:
        needs = dict([spec.needs]) if spec.needs else {}
        texts = {repr(book(game, **needs, **{spec.name: value}).sections) for value in values(spec)}
        assert len(texts) == len(values(spec)), spec.name


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_card_and_the_readme_have_the_games_other_names(language):
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    known_as = {"schwimmen": ["Knack", "Schnauz", "Wutz", "Einunddreißig", "Hosn obi"], "31er-jass": ["Hose-abe"]}
    for game, names in known_as.items():
        card = "\n".join(as_lines(book(game, language, full=False), Words(language, "rules", game=game), 100))
        assert [name for name in names if name not in card[:120] or name not in readme] == []


def test_factors_that_are_all_single_are_not_spelled_out():
    assert book("zuger-fabrik", factors=dict.fromkeys(SUITS, 1)).house_rules == ["Trump factors: all single"]


def test_an_option_that_does_not_apply_changes_nothing():
    assert book("31er-jass", push=True, dealer_choice=True, swap_all="closes", target=3) == book("31er-jass")
    assert book("pulko", lives=1, swimming=False, knocker_pays_double=True, return_drawn=True) == book("pulko")


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_mix_of_options_can_be_written(language):
    rng = random.Random(language)
    for game in list(GAMES.values()) * 6:
        options = {spec.name: rng.choice(values(spec)) for spec in game.specs}
        card, full = (book(game.name, language, full, **options) for full in (False, True))
        assert all(section.lines for section in card.sections)
        assert not card.questions and not any(line.ruling for section in card.sections for line in section.lines)
        assert full.questions


def test_examples_are_worth_what_the_options_make_them():
    assert worths(book("31er-jass"))[-5:] == [
        "21 in bells",
        "27 in acorns",
        "30½, three of a kind",
        "31 in roses, Hose-abe",
        "33, Füür im Dach",
    ]
    assert worths(book("schwimmen", fire="triple"))[-1] == "30½, three of a kind"
    assert " ".join(worths(book("zuger"))) == "20 14 11 4 3 10 0 0 0 11 4 3 2 10 0 0 0 0 20 150 100 + 50 = 150"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(("game", "options", "pages"), [("schwimmen", {}, 1), ("zuger-fabrik", {}, 2), *WORDIEST])
def test_the_printed_card_keeps_to_its_pages(game, options, pages, language):
    card = book(game, language, full=False, **options)
    printed = PdfReader(io.BytesIO(as_pdf(card, Words(language, "rules", game=game)))).pages
    assert len(printed) == pages
    assert (card.other_names or card.title) in printed[0].extract_text()
    assert card.sections[-1].lines[-1].text[:20] in printed[-1].extract_text()


def test_the_rule_pages_of_the_docs_are_current():
    page = runpy.run_path(str(ROOT / "scripts/rule_pages.py"))["page"]
    for game in GAMES.values():
        written = (ROOT / f"docs/rules/{game.name}.md").read_text(encoding="utf-8")
        assert written == page(game), "run scripts/rule_pages.py"
