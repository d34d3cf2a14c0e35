"""The rules of Zuger in words."""

from typing import Final

from kartentisch.core.cards import ACE, JACK, QUEEN, SUITS, Card, Cards, Suit, card_of
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import DEAL_POINTS, LAST_TRICK, NELL, PACK, POINTS, POWER, playable
from kartentisch.games.zuger.scoring import alone, played_out
from kartentisch.games.zuger.weis import RUN_POINTS, STOECK, find_weis, total
from kartentisch.text.rules.book import Rulebook, RuleExample, Writer
from kartentisch.text.words import Words
from kartentisch.text.zuger.results import working

_TRUMP: Final[Suit] = "H"
_PLAIN: Final[Suit] = "D"
_WEIS_HANDS: Final = (
    (Card.S7, Card.S8, Card.S9),
    (Card.C9, Card.S9, Card.H9, Card.D9),
    (Card.CK, Card.SK, Card.HK, Card.DK, Card.DA, Card.DQ, Card.DJ),
)
_TRICK: Final = (Card.C6, Card.HJ)
_HAND: Final = (Card.HA, Card.H9, Card.H6, Card.S10)


def _facts(options: ZugerOptions) -> dict[str, bool]:
    return {
        "stoeck": options.stoeck,
        "saving": options.weis_saves,
        "bargaining": options.bargaining,
        "home": _may_stay_home(options),
    }


def _may_stay_home(options: ZugerOptions) -> bool:
    return len(options.compulsory) < len(SUITS)


def _highest_factor(options: ZugerOptions) -> int:
    return max(options.factors[suit] for suit in SUITS)


def rulebook(words: Words, options: ZugerOptions, full: bool) -> Rulebook:
    writer = Writer(words, full, _facts(options))
    for part in (_deal, _declaring, _tricks, _weis, _bargaining, _slate, _end, _two, _questions):
        part(writer, options)
    writer.question("fair")
    return writer.finish(options)


def _deal(writer: Writer, options: ZugerOptions) -> None:
    writer.section("deal")
    for key in ("zuger-idea", "zuger-deal", "zuger-four"):
        writer.rule(key)


def _declaring(writer: Writer, options: ZugerOptions) -> None:
    writer.section("declaring")
    if not _may_stay_home(options):
        writer.rule("always-compulsory")
        return
    writer.rule("declare")
    writer.rule("maybe")
    if options.compulsory:
        writer.rule("compulsory", suits=writer.words("rules-word-or").join(map(writer.words.suit, options.compulsory)))


def _tricks(writer: Writer, options: ZugerOptions) -> None:
    words = writer.words
    writer.section("tricks")
    for key in ("trick", "follow", "follow-trump"):
        writer.rule(key, last=LAST_TRICK, all=DEAL_POINTS)
    for key, suit in (("trump", _TRUMP), ("plain", _PLAIN)):
        cards = sorted((card for card in PACK if card.suit == suit), key=POWER[_TRUMP].__getitem__, reverse=True)
        writer.gallery(key, (RuleExample((card,), words.rank(card.rank), str(POINTS[_TRUMP][card])) for card in cards))


def _weis(writer: Writer, options: ZugerOptions) -> None:
    words = writer.words

    def points(cards: Cards) -> int:
        return total(find_weis(cards, _TRUMP, options))

    def four(rank: int) -> int:
        return points(tuple(card_of(suit, rank) for suit in SUITS))

    def summed(cards: Cards) -> str:
        parts = [str(weis.points) for weis in find_weis(cards, _TRUMP, options)]
        return f"{' + '.join(parts)} = {points(cards)}" if len(parts) > 1 else parts[0]

    writer.section("weis")
    runs = (words("rules-word-run", length=length, points=worth) for length, worth in RUN_POINTS.items())
    writer.rule("runs", runs=words.list_of(runs))
    writer.rule("fours", points=four(ACE), nines=four(NELL), jacks=four(JACK), jack=words.rank(JACK))
    if not options.low_fours:
        writer.rule("no-low-fours")
    writer.rule("announce")
    writer.rule("valid-weis")
    unplayed = (("neither", "alone"), ("split", "both"))[options.bargaining][_may_stay_home(options)]
    writer.rule("stoeck" if options.stoeck else "no-stoeck", points=STOECK, queen=words.rank(QUEEN), unplayed=unplayed)
    writer.gallery("weis", (RuleExample(hand, words.cards(hand), summed(hand)) for hand in _WEIS_HANDS))


def _bargaining(writer: Writer, options: ZugerOptions) -> None:
    writer.section("bargaining")
    for key in ("offer", "split-two", "split-three", "split-weis", "manners") if options.bargaining else ["no-offers"]:
        writer.rule(key)


def _slate(writer: Writer, options: ZugerOptions) -> None:
    words = writer.words
    writer.section("slate")
    writer.rule("write", working=working(words, played_out(options, 57, 50)))
    writer.rule("fall-saved" if options.weis_saves else "fall-in-tricks")
    if _may_stay_home(options):
        writer.rule("alone", working=working(words, alone(64, 20)))
    if (highest := _highest_factor(options)) > 1:
        suits = sorted(SUITS, key=lambda suit: -options.factors[suit])
        factors = (f"{words.suit(suit)} {words('word-factor', number=options.factors[suit])}" for suit in suits)
        writer.rule("factors", factors=", ".join(factors), working=working(words, played_out(options, 59), highest))
    writer.rule("misdeal")


def _end(writer: Writer, options: ZugerOptions) -> None:
    writer.section("match")
    writer.rule(f"ending-{options.ending}", target=options.target)
    multiplied = _highest_factor(options) > 1
    if writer.words.game == "zuger-fabrik" and multiplied:
        writer.rule("fabrik")
    writer.rule("writing-order")
    writer.rule("obligatorisch")
    if multiplied:
        writer.rule("obligatorisch-factors")
    writer.rule("time")


def _two(writer: Writer, options: ZugerOptions) -> None:
    writer.section("two")
    for key in ("two-deal", "bessere", "rob"):
        writer.rule(key)


def _questions(writer: Writer, options: ZugerOptions) -> None:
    words = writer.words
    allowed = playable(_HAND, _TRICK, _TRUMP)
    trick, hand = words.cards(_TRICK), words.cards(_HAND)
    writer.question("undertrump", suit=words.suit(_TRUMP), trick=trick, hand=hand, allowed=words.cards(allowed))
    writer.question("puur", jack=words.rank(JACK))
    writer.question("weis-saves", working=working(words, played_out(options, 14, 20)))
    writer.question("twenty", **{f"with{n}": working(words, played_out(options, n)) for n in (20, 21, 29)})
    writer.question("all-tricks")
    if options.bargaining:
        writer.question("must-accept")
