import pytest

from kartentisch.core.cards import Card
from kartentisch.games import GAMES
from kartentisch.text.families import decide
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words


def ask(game: str, hands: str, trump=None, **options):
    cards = [tuple(map(Card, hand.split())) for hand in hands.split(",")]
    return decide(Narrator(Words("en", "referee", game=game), "ABC"), GAMES[game].options(options), cards, trump)


def marks(decision) -> str:
    return "".join("+" * hand.wins + "-" * hand.pays or "." for hand in decision.hands)


@pytest.mark.parametrize(
    ("game", "hands", "options", "marked", "reason"),
    [
        ("schwimmen", "HA HK S7, CA CK C7", {}, "-+", "A has the lowest hand, 21, and pays a life."),
        ("schwimmen", "HA HK S7, CA CK S8", {}, "--", "these hands count as equal"),
        ("schwimmen", "HA HK S7, CA CK S8", {"ties": "ranked"}, "-+", "Equal values go by suit"),
        ("schwimmen", "HA HK S7, CA CK S8", {"ties": "cut"}, "..", "A and B are equally low and cut"),
        ("schwimmen", "HA SA DA, CA CK CQ, H7 S8 D9", {}, "+--", "Against three aces everyone else pays"),
        ("schwimmen", "CA CK CQ, HK HQ HJ, H7 S8 D9", {"thirty_one": "all-pay"}, "+--", "everyone below 31 pays"),
        ("schwimmen", "CA CK CQ, HA HQ HJ", {"thirty_one": "all-pay"}, "++", "nobody pays"),
        ("31er-jass", "HA SA DA, CA CK CQ, H6 S8 D9", {}, "+.-", "pays a Bätzeli"),
        ("pulko", "HK SK DK, HQ SQ DQ, CK CQ CJ", {}, "+..", "the higher rank is better"),
        ("pulko", "HK HQ HJ, CK CQ CJ", {}, ".+", "B has the best hand, 30, and gets a stroke."),
    ],
)
def test_who_wins_or_pays_and_by_which_rule(game, hands, options, marked, reason):
    decision = ask(game, hands, **options)
    assert marks(decision) == marked
    assert reason in " ".join(decision.verdict)


@pytest.mark.parametrize(
    ("hands", "marked", "reason"),
    [
        ("C6 C7 C8 S6 S7 S8 D6 D7 D8, H6 H7 H8 H9", ".+", "The highest single Weis"),
        ("CA SA HA DA, H6 H7 H8 H9 H10", ".+", "more cards"),
        ("H6 H7 H8, C7 C8 C9", ".+", "higher card"),
        ("C6 C7 C8, H6 H7 H8", ".+", "in trump decides"),
        ("HA, C6 C7 C8, S6 S7 S8", ".+.", "comes first"),
        ("HA, C6 C7 C8", ".+", "Nobody else"),
        ("HK HQ, C6", "..", "Nobody has"),
    ],
)
def test_whose_weis_is_valid_and_why(hands, marked, reason):
    decision = ask("zuger", hands, "H")
    assert marks(decision) == marked
    assert reason in decision.verdict[-1]


def test_a_house_rule_that_costs_a_hand_its_worth_is_named():
    assert "are no Weis" in ask("zuger", "C6 S6 H6 D6", "H", low_fours=False).hands[0].reasons[0]
    assert "count nothing extra" in ask("pulko", "CK SK HK", triples=False).hands[0].reasons[-1]
