"""The worked examples of the German originals, by name."""

import pytest

from kartentisch.games import GAMES
from kartentisch.games.thirtyone.hands import evaluate, strength
from kartentisch.games.zuger.offers import Holdings, Offer, split_entries
from kartentisch.games.zuger.scoring import played_out
from kartentisch.games.zuger.weis import find_weis
from tests.rules.prepared import cards, play, thirtyone, zuger

ZUGER = GAMES["zuger"].preset

HANDS = {
    "31er-Jass: Rosen König, Banner und Sechs": ("31er-jass", "HK H10 H6", 26),
    "31er-Jass: Schellen Ass, Under und Rosen Neun (the text's 20 is a slip)": ("31er-jass", "DA DJ H9", 21),
    "31er-Jass: drei Banner": ("31er-jass", "H10 D10 C10", 30.5),
    "31er-Jass: drei Achter": ("31er-jass", "H8 D8 S8", 30.5),
    "31er-Jass: Hose-abe": ("31er-jass", "SA SQ S10", 31),
    "31er-Jass: Füür im Dach": ("31er-jass", "SA HA DA", 33),
    "Pulko: Bild 1, 26 in Kreuz": ("pulko", "C7 C9 CK", 26),
    "Pulko: Bild 2, 30 in Pik": ("pulko", "SJ SQ SK", 30),
    "Pulko: Bild 3, 31 in Karo": ("pulko", "DA DK D10", 31),
    "Pulko: Bild 6, Pulko": ("pulko", "DA CA SA", 33),
    "Schwimmen: Herz-Ass, Herz-König und Pik-Dame": ("schwimmen", "HA HK SQ", 21),
    "Schwimmen: drei Damen": ("schwimmen", "HQ DQ SQ", 30.5),
    "Schwimmen: Ass, König und Dame in drei Farben": ("schwimmen", "HA DK SQ", 11),
}
BEATS = {
    "Pulko: Kreuz 30 über Herz 30": ("pulko", "CJ CQ CK", "HJ HQ HK"),
    "Pulko: Bild 4, drei Achten über 30": ("pulko", "C8 H8 D8", "CJ CQ CK"),
    "Pulko: Bild 5, drei Könige über drei Damen": ("pulko", "CK HK DK", "CQ HQ DQ"),
    "Pulko: drei Damen über drei Neunen": ("pulko", "CQ HQ DQ", "C9 H9 D9"),
    "Pulko: drei Könige über drei Buben": ("pulko", "CK HK DK", "CJ HJ DJ"),
    "Schwimmen: 31 über Dreierpasch": ("schwimmen", "SA SK SQ", "CJ HJ DJ"),
    "Schwimmen: 7 und 8 über die einsame Elf (the text's tip is wrong)": ("schwimmen", "S7 S8 H9", "CA H7 D8"),
}


@pytest.mark.parametrize(("game", "hand", "value"), HANDS.values(), ids=HANDS)
def test_hand(game, hand, value):
    assert evaluate(cards(hand), GAMES[game].preset).value == value


@pytest.mark.parametrize(("game", "better", "worse"), BEATS.values(), ids=BEATS)
def test_beats(game, better, worse):
    options = GAMES[game].preset
    assert strength(evaluate(cards(better), options), options) > strength(evaluate(cards(worse), options), options)


def test_schwimmen_feuer_costs_everyone_else_a_life():
    match = thirtyone("schwimmen", ["HA DA S7", "CK CQ CJ", "H7 D8 S9"], "SA")
    assert play(match, "swap S7 SA").scores == (3, 2, 2)


def test_schwimmen_31_aufgedeckt_costs_the_worst_hand():
    match = thirtyone("schwimmen", ["HA HK S7", "CK CQ CJ", "H7 D8 S9"], "HQ")
    assert play(match, "swap S7 HQ").scores == (3, 3, 2)


def test_zuger_writes_only_the_tens():
    assert [played_out(ZUGER, points).plain for points in (20, 21, 29, 30, 90, 99)] == [-10, 2, 2, 3, 9, 9]
    assert played_out(ZUGER, 57, weis=50).plain == 10


SPLITS = {
    "je 7 Punkte": (Offer((7, "-", 7)), Holdings(), {0: 7, 2: 7}),
    "ein geteilter Fünfziger": (Offer((7, "-", 7), halve=True), Holdings(0, 50), {0: 9, 2: 9}),
    "nur das Spiel geteilt": (Offer((7, "-", 7)), Holdings(0, 50), {0: 12, 2: 7}),
    "mehr vom Spiel, 10 zu 5": (Offer((5, "-", 10)), Holdings(0, 100), {0: 15, 2: 10}),
    "3 Punkte für den Trumpfbauerstich": (Offer(("half", 3, "half")), Holdings(puur_holder=1), {0: 6, 1: 3, 2: 6}),
    "der ungerade Punkt": (Offer(("half", "fall", "half")), Holdings(puur_holder=2), {0: 7, 1: -10, 2: 8}),
}


@pytest.mark.parametrize(("offer", "holdings", "written"), SPLITS.values(), ids=SPLITS)
def test_zuger_split(offer, holdings, written):
    assert {seat: entry.plain for seat, entry in split_entries(ZUGER, offer, holdings).items()} == written


WEIS = {
    "vier Könige und 50 vom As": ("CK SK HK DK HA HQ HJ", [100, 50]),
    "vier Nell und 100 vom Banner": ("C9 S9 H9 D9 S10 S8 S7 S6", [150, 100]),
    "der grosse Weis bis 300": ("H6 H7 H8 H9 H10 HJ HQ HK HA", [300]),
}


@pytest.mark.parametrize(("hand", "points"), WEIS.values(), ids=WEIS)
def test_zuger_weis(hand, points):
    assert [weis.points for weis in find_weis(cards(hand), "C", ZUGER)] == points


@pytest.mark.parametrize(("trump", "inherited"), [("D", 40), ("S", 30), ("H", 20), ("C", 10)])
def test_zuger_fabrik_der_erber(trump, inherited):
    match = zuger(["? " * 12, "? " * 12, "? " * 11 + f"{trump}6"], game="zuger-fabrik", seats=4, compulsory=[])
    assert play(match, "home, home, home").scores == (0, 0, 0, inherited)
