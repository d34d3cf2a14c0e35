"""`kartentisch draw` and `kartentisch ranking`."""

import json
from itertools import combinations
from pathlib import Path

import pytest

from kartentisch.rooms.slates.commands import export
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.slate import Slate
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal


def saved(**texts):
    for name, text in texts.items():
        Path(name).write_bytes(text.encode() if isinstance(text, str) else text)
    return list(texts)


def ranking(run, *arguments):
    told = run("ranking", *arguments, "--json")
    return [(line["place"], line["name"], line["total"]) for line in json.loads(told.out)["ranking"]]


def test_a_draw_seats_everybody_in_every_round_and_a_seed_repeats_it(run):
    names = [f"Player {number}" for number in range(22)] + ["Anna", "Anna"]
    asked = ("draw", *saved(names="\n".join(names)), "--rounds", 4, "--seed", 7, "--json")
    told = run(*asked)
    rounds = json.loads(told.out)["rounds"]
    seated = [sorted(name for table in tables for name in table) for tables in rounds]
    assert seated == [sorted([*names[:-1], "Anna 2"])] * 4
    pairs = [pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)]
    assert len(pairs) == len(set(pairs)) == 4 * 6 * 6
    assert "“Anna 2”" in told.err
    assert run(*asked).out == told.out


def test_five_are_one_table_at_schwimmen_and_two_at_zuger(run):
    asked = ("draw", *saved(names="A\nB\nC\nD\nE"), "--rounds", 1)
    assert run(*asked, "--game", "schwimmen").out.count("Table") == 1
    assert run(*asked, "--lang", "de").out.startswith("1. Durchgang\n  Tisch 1: ")
    assert [len(table) for table in json.loads(run(*asked, "--json").out)["rounds"][0]] == [3, 2]


@pytest.mark.parametrize(
    ("names", "flags", "cause"),
    [
        ("", ["--rounds", 1], "at least 2 players"),
        ("A\nB", ["--rounds", 0], "--rounds must be at least 1"),
        ("A\nB", ["--rounds", 61], "room for 60 rounds"),
        ("A\nB", ["--rounds", 1, "--size", 5], "seats 2 to 4"),
        ("\n".join(f"P{number}" for number in range(501)), ["--rounds", 1], "room for 500 players, and these are 501"),
    ],
    ids=range(5),
)
def test_a_draw_that_cannot_be_names_the_cause(run, names, flags, cause):
    assert cause in run("draw", *saved(names=names), *flags).mistake


def test_a_ranking_of_zuger(run):
    sheets = saved(one="Anna,Beat,Carla\n10,5,0\n7,-10,8\n", two="Anna;Beat;Dani\n3;6;6\n")
    assert ranking(run, *sheets) == [(1, "Anna", 8.33), (2, "Beat", -10.67), (3, "Carla", 1.33), (4, "Dani", 1)]
    assert [name for _, name, _ in ranking(run, *sheets, "--best", 1)] == ["Anna", "Carla", "Beat", "Dani"]
    assert run("ranking", *sheets, "--lang", "de").out.splitlines()[2] == "  3  Carla     +1,33  nur 1 Ergebnis"


@pytest.mark.parametrize(
    "sheet",
    [
        "A,B,C\n" + "1,0,0\n" * 4 + "0,1,0\n" * 4,
        "A,B,C\n" + "-1,0,0\n" * 4 + "0,-1,0\n" * 4,
        "A,B,C\n2,3,3\n1,3,3\nS,3,3\nraus,3,3\n,2,3\n,1,3\n,S,3\n,raus,3\n",
        export(
            Slate.begin(
                SlateHeading("schwimmen", ("A", "B", "C")), [ThirtyOneDeal("showdown", (n // 4,)) for n in range(8)]
            ),
            None,
            "en",
            "french",
            0,
        ),
    ],
    ids=["paid", "minus", "left", "export"],
)
def test_with_lives_whoever_went_out_later_is_ahead(run, sheet):
    assert ranking(run, *saved(sheet=sheet), "--game", "schwimmen") == [(1, "C", 1), (2, "B", 0), (3, "A", -1)]


def test_a_ranking_names_the_sheet_at_fault_and_doubts_a_spelling(run):
    lives = export(Slate.begin(SlateHeading("schwimmen", ("A", "B"))), None, "en", "french", 0)
    saved(one="Anna,Beat\n7,8\n", two="anna,Beat\n7,8\n", bad="Anna,Beat\n7,8\n7,5;x\n", lives=lives)
    assert "“Anna” and “anna” are counted as two" in run("ranking", "one", "two").err
    assert "one is named more than once" in run("ranking", "one", "one").err
    assert "blank has no deals" in run("ranking", "one", *saved(blank="Anna,Beat\n")).err
    assert run("ranking", "one", "bad").mistake.startswith("kartentisch: bad: ")
    assert "one and lives are scored in different ways" in run("ranking", "one", "lives").err
    assert "--best must be at least 1" in run("ranking", "one", "--best", 0).mistake
