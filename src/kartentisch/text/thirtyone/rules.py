"""The rules of Schwimmen, Pulko and 31er-Jass in words."""

from dataclasses import replace
from typing import Final

from kartentisch.core.cards import PACKS, Card, Cards
from kartentisch.games import GAMES
from kartentisch.games.thirtyone.hands import SPECIAL_HANDS, card_value, ends_deal, evaluate, special_hands
from kartentisch.games.thirtyone.options import ThirtyOneOptions, seat_range
from kartentisch.text.rules.book import Rulebook, RuleExample, Writer
from kartentisch.text.words import Words, value_text

_MIXED: Final = (Card.DA, Card.DJ, Card.H9)
_ONE_SUIT: Final = (Card.CK, Card.C10, Card.C7)
_TRIPLE: Final = (Card.C8, Card.H8, Card.D8)
_ACES: Final = SPECIAL_HANDS["fire"]
_THREE_SUITS: Final = (Card.HA, Card.SK, Card.DQ)


def _in_effect(options: ThirtyOneOptions, game: str) -> ThirtyOneOptions:
    """The same rules, with those options reset that other options make ineffective."""
    preset = GAMES[game].preset
    assert isinstance(preset, ThirtyOneOptions)
    if not options.triples:
        options = replace(options, fire=preset.fire, ties="shared" if options.ties == "triples" else options.ties)
    if options.scoring == "strokes" and options.fire == "all-pay" != preset.fire:
        options = replace(options, fire="ends")
    if options.scoring == "strokes" and options.thirty_one == "all-pay":
        options = replace(options, thirty_one="ends")
    if options.exchange == "middle" and not options.push:
        options = replace(options, empty_stock=preset.empty_stock)
    return options


def _facts(options: ThirtyOneOptions) -> dict[str, bool]:
    return {
        "lives": options.scoring == "lives",
        "double": options.scoring == "lives" and options.knocker_pays_double,
        "choosing": options.exchange == "middle" and options.dealer_choice,
        "early": options.first_lap_knock,
    }


def rulebook(words: Words, options: ThirtyOneOptions, full: bool) -> Rulebook:
    options = _in_effect(options, words.game)
    writer = Writer(words, full, _facts(options))
    for part in (_values, _deal, _turn, _end, _scoring, _questions):
        part(writer, options)
    writer.question("fair")
    return writer.finish(options)


def _worth(cards: Cards, options: ThirtyOneOptions) -> str:
    return value_text(evaluate(cards, options).value)


def _values(writer: Writer, options: ThirtyOneOptions) -> None:
    words = writer.words
    writer.section("hand")
    writer.rule("one-suit")
    if not options.triples:
        writer.rule("no-triples")
    else:
        writer.rule("triples", value=_worth(_TRIPLE, options))
        writer.rule("aces-plain" if options.fire == "triple" else "aces", value=_worth(_ACES, options))
    hearts = [card for card in reversed(PACKS[options.pack]) if card.suit == "H"]
    writer.gallery("values", (RuleExample((card,), words.rank(card.rank), str(card_value(card))) for card in hearts))
    hands: list[Cards] = [_MIXED, _ONE_SUIT, _TRIPLE] if options.triples else [_MIXED, _ONE_SUIT]
    hands += [cards for cards in reversed(SPECIAL_HANDS.values()) if evaluate(cards, options).kind != "suit"]
    writer.gallery(
        "hands", (RuleExample(hand, words.cards(hand), words.hand(evaluate(hand, options))) for hand in hands)
    )


def _deal(writer: Writer, options: ThirtyOneOptions) -> None:
    seats = seat_range(options)
    writer.section("deal")
    writer.rule("players", least=seats[0], most=seats[-1], size=options.pack, lowest=PACKS[options.pack][0].rank)
    writer.rule("deal-choice" if options.exchange == "middle" and options.dealer_choice else f"deal-{options.exchange}")
    writer.rule("first-turn")


def _turn(writer: Writer, options: ThirtyOneOptions) -> None:
    writer.section("turn")
    writer.rule(f"swap-{options.exchange}")
    if options.exchange == "stock":
        writer.rule("draw-any" if options.return_drawn else "draw-keep")
        writer.rule(f"stock-{options.empty_stock}")
    else:
        if options.swap_all != "no":
            writer.rule(f"swap-all-{options.swap_all}")
        if options.push:
            writer.rule("push")
            writer.rule(f"push-{options.empty_stock}")
    writer.rule("knock")
    if not options.first_lap_knock:
        writer.rule("first-lap")


def _has_fire(options: ThirtyOneOptions) -> bool:
    return "fire" in special_hands(options)


def _end(writer: Writer, options: ThirtyOneOptions) -> None:
    writer.section("end")
    writer.rule("last-lap")
    ending = [kind for kind, hand in reversed(special_hands(options).items()) if ends_deal(hand, options)]
    if hands := [writer.words(f"rules-word-{kind}") for kind in ending]:
        writer.rule("ending-hands", hands=writer.words("rules-word-or").join(hands))
    else:
        writer.rule("no-ending-hands")
        if writer.words.game == "31er-jass":
            writer.rule("jass-has-no-ending")


def _scoring(writer: Writer, options: ThirtyOneOptions) -> None:
    lives = options.scoring == "lives"
    writer.section(options.scoring)
    writer.rule(options.scoring, count=options.lives)
    if lives and options.knocker_pays_double:
        writer.rule("double")
    if lives and _has_fire(options) and options.fire == "all-pay":
        writer.rule("aces-all-pay")
    if lives and options.thirty_one == "all-pay":
        writer.rule("thirty-one-all-pay")
    if options.triples and options.ties in ("triples", "ranked"):
        writer.rule("ties-triples")
    if options.ties == "ranked":
        writer.rule("ties-suit")
    writer.rule(f"ties-{'cut' if options.ties == 'cut' else 'shared'}-{options.scoring}")
    if lives:
        writer.rule("swimming" if options.swimming else "no-swimming")
    writer.rule(f"win-{options.scoring}", count=options.target)
    writer.rule("time")


def _questions(writer: Writer, options: ThirtyOneOptions) -> None:
    writer.question("three-suits", cards=writer.words.cards(_THREE_SUITS), value=_worth(_THREE_SUITS, options))
    writer.question("highest", next(iter(special_hands(options))))
    may_swap_all = options.exchange == "middle" and options.swap_all != "no"
    writer.question("two-cards", "or-three" if may_swap_all else "answer")
    writer.question("sit-out", "push" if options.exchange == "middle" and options.push else "answer")
    writer.question("knocker", options.scoring)
    if options.scoring == "lives" and options.swimming:
        writer.question("swimming", count=options.lives, losses=options.lives + 1)
