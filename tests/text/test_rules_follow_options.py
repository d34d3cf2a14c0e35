"""Every sentence of the rules is held against every option: a topic is spoken of exactly where it is in play."""

import random
import re
from functools import cache

import pytest

from kartentisch.core.cards import SUITS
from kartentisch.games import GAMES
from kartentisch.text.families import rulebook
from tests.text.test_rules import values


def lives(o):
    return o.scoring == "lives"


def middle(o):
    return o.exchange == "middle"


def fire(o):
    return o.triples and o.fire != "triple"


def multiplied(o):
    return any(o.factors[suit] > 1 for suit in SUITS)


# Where a topic is in play, and the words that give it away in English and in German.
TOPICS = {
    "zuger": [
        (lambda o: o.stoeck, "Stöck", "Stöck"),
        (lambda o: o.stoeck and not o.weis_saves, "Stöck are still added", "Stöck kommen trotzdem"),
        (lambda o: o.bargaining, r"split|bargain|offer|\bshare|halve", r"[Tt]eil(en|t)\b|verhandel|Angebot|halbier"),
        (
            lambda o: len(o.compulsory) < 4,
            r"home|\bcome\b(?! first)|came|alone|declaring|Eventuell|oblige",
            "Hause|gekommen|Kommst|Karten kommt|Allein|Ansagen|Eventuell|deswegen nicht",
        ),
        (lambda o: 0 < len(o.compulsory) < 4, "as trump, everyone must", "Trumpf, müssen alle"),
        (multiplied, "multipl|factor|×", "vervielfacht|fach zählt|je nach Trumpf|×"),
        (lambda o: o.weis_saves, "towards the 21|21 in all", "zu den 21|insgesamt weniger"),
        (
            lambda o: not o.weis_saves,
            "21 (card points )?in tricks(?!,)|still added",
            "21 Zählpunkte in|als 21 in|trotzdem dazu",
        ),
        (lambda o: not o.low_fours, "6s, 7s", "Sechser, Sieb"),
        (lambda o: o.ending == "par", "all totals together|your total less|balance", "pro Kopf|Stand minus|aufgehen"),
        (lambda o: o.ending == "first", "moment a total|leader lacks", "sobald jemand|Führenden"),
    ],
    "thirtyone": [
        (middle, r"middle", "Mitte"),
        (lambda o: not middle(o), r"\bpile|\b[Dd]raw", "Ablage|[Zz]ieh"),
        (lambda o: not middle(o) or o.push, "stock", "Stapel"),
        (lambda o: middle(o) and o.dealer_choice, "spare|dealer has chosen", "verdeckt|Wahl des"),
        (lambda o: middle(o) and o.swap_all != "no", "all three", "alle drei"),
        (lambda o: middle(o) and o.swap_all == "closes", "counts as a knock", "zugleich als Klopfen"),
        (lambda o: middle(o) and o.push, "push", r"[Ss]chieb|geschoben"),
        (lambda o: not middle(o) and o.return_drawn, "any of your four", "deiner vier"),
        (lambda o: not middle(o) and not o.return_drawn, "three old|thrown", "drei alten|gleich wieder weg"),
        (lambda o: not o.first_lap_knock, "first lap|has had a turn", "ersten Umlauf|einmal dran"),
        (lambda o: (not middle(o) or o.push) and o.empty_stock == "reshuffle", "is shuffled", "neu(en)? gemischt"),
        (lambda o: o.triples, "of a kind|same rank|30½", "[Dd]rei Gleiche|30½"),
        (fire, r"\b33|[Tt]hree aces(?! are no)", r"\b33|[Dd]rei Asse(?! sind keine)"),
        (lambda o: fire(o) and lives(o) and o.fire == "all-pay", "Against three aces", "Gegen drei Asse"),
        (lambda o: fire(o) and o.fire != "best", "three aces shows", "drei Asse hat"),
        (lambda o: o.thirty_one != "plain", "holds 31", "Wer 31"),
        (lambda o: lives(o) and o.thirty_one == "all-pay", "below 31", "unter 31"),
        (lambda o: o.triples and o.ties in ("triples", "ranked"), "higher rank", "die höheren"),
        (lambda o: o.ties == "ranked", "Equal points go by suit", "gleichen Punkten entscheidet"),
        (lambda o: o.ties == "cut", r"\bcut\b", "heben sie ab"),
        (lives, r"\bpay|still in|\bout\b|\blives?\b", r"\bzahl|noch dabei|\braus\b|Leben"),
        (lambda o: not lives(o), "stroke", "Strich"),
        (lambda o: lives(o) and o.swimming, "swim", "schwimm"),
        (lambda o: lives(o) and o.knocker_pays_double, "pays two|twice|pay both", "zahlt zwei|doppelt|beide zahlen"),
        (lambda o: o.pack == 52, "from the 2", "von der 2"),
    ],
}
# These name a topic only to say that it is not in play, or as a section's title above such a sentence.
DENIALS = re.compile(
    "without Stöck|Stöck nicht|no splitting|nicht geteilt|nothing special|nichts Besonderes"
    "|^(Splitting a deal|Teilen|Come or stay home|Kommen oder zu Hause bleiben)$"
)


@cache
def tables(game):
    """The preset, each value of each option, and mixes of them all."""
    rng, specs = random.Random(game), GAMES[game].specs
    single = [
        {**dict([spec.needs] if spec.needs else []), spec.name: value} for spec in specs for value in values(spec)
    ]
    mixed = [{spec.name: rng.choice(values(spec)) for spec in specs} for _ in range(60)]
    return [GAMES[game].options(changes) for changes in [{}, *single, *mixed]]


def sentences(book):
    for section in book.sections:
        yield section.title
        yield from (line.text for line in section.lines)
        yield from (example.worth for gallery in section.galleries for example in gallery.examples)
    yield from (text for asked in book.questions for text in (asked.question, asked.answer))


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", GAMES)
def test_a_topic_is_spoken_of_exactly_where_it_is_in_play(game, language):
    for options in tables(game):
        card, full = ([*sentences(rulebook(game, options, language, full=full))] for full in (False, True))
        for in_play, *patterns in TOPICS[GAMES[game].family]:
            pattern = re.compile(patterns[language == "de"])
            found = [text for text in card + full if pattern.search(text) and not DENIALS.search(text)]
            assert bool(found) == in_play(options), (pattern.pattern, found, options)


@pytest.mark.parametrize("game", GAMES)
def test_the_card_has_the_numbers_of_the_table(game):
    for options in tables(game):
        card = " ".join(sentences(rulebook(game, options, "en", full=False)))
        if GAMES[game].family == "zuger":
            assert re.search(rf"reach(es)? {options.target:,}\b", card)
        else:
            assert f"{options.pack} cards" in card
            assert (f"starts with {options.lives} " if lives(options) else f"to have {options.target} ") in card


@pytest.mark.parametrize(
    ("game", "changes", "listed"),
    [
        ("schwimmen", {"triples": False, "fire": "best", "ties": "triples"}, ["Three of a kind count: no"]),
        ("pulko", {"fire": "all-pay", "thirty_one": "all-pay", "empty_stock": "reshuffle"}, []),
    ],
)
def test_a_house_rule_without_effect_is_not_listed(game, changes, listed):
    assert rulebook(game, GAMES[game].options(changes), "en", full=False).house_rules == listed


def test_only_31er_jass_explains_its_own_tradition():
    for game in ("schwimmen", "pulko", "31er-jass"):
        book = rulebook(game, GAMES[game].options({"fire": "best", "thirty_one": "plain"}), "en", full=True)
        assert any("31er-Jass" in text for text in sentences(book)) == (game == "31er-jass")
