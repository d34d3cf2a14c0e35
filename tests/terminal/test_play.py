import itertools
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from kartentisch import Match
from kartentisch.core.steps import Moved
from kartentisch.match import records

# A number that is not on the list is asked again, so this gets through any phase.
BY_NUMBERS = "".join(itertools.islice(itertools.cycle(["2\n", "12\n", "1\n", "11\n", "3\n", "1\n"]), 6000))
QUICK = ("--seed", 5, "--bots", "random", "--save", "match.jsonl")


def moves(path: str = "match.jsonl") -> list[Moved]:
    return [step for step in records.read(path).steps if isinstance(step, Moved)]


def prepared(game: str, seats: int, until, seed: int = 1) -> Match:
    """A saved match in which seat 0 is to move and `until` holds for its view."""
    match = Match(game, seats, seed=seed)
    while not (match.turn == 0 and until(match.view(0))):
        match.play(match.legal[0])
    match.save("match.jsonl")
    return match


@pytest.mark.parametrize(
    ("game", "seats", "rule", "lang"),
    [
        ("schwimmen", 3, "lives=1", "en"),
        ("pulko", 2, "target=2", "de"),
        ("31er-jass", 4, "lives=1", "de-CH"),
        ("zuger", 2, "target=10", "de"),
        ("zuger", 4, "target=10", "en"),
        ("zuger-fabrik", 3, "target=30", "en"),
    ],
)
def test_a_whole_match_by_numbers_in_a_pipe(run, game, seats, rule, lang):
    played = run("play", game, "--seats", seats, "-o", rule, "--lang", lang, *QUICK, typed=BY_NUMBERS)
    assert (played.code, played.err) == (0, "")
    assert Match.load("match.jsonl").winners
    assert "\x1b" not in played.out
    assert max(map(int, re.findall(r"\[(\d+)\]", played.out))) <= 13


def test_the_end_of_input_loses_nothing_even_without_save(run):
    first = run("play", "pulko", "--humans", "Anna", "--bots", "random,beginner", "--seed", 2, typed="1\n")
    _, *again = shlex.split(first.out.rpartition("Go on with: ")[2])
    before = moves(again[-1])
    assert any(move.seat == 0 for move in before)
    second = run(*again, typed="1\nquit\n1\n")
    assert second.out.startswith("Pulko: Anna, Bot A (random), Bot B (beginner)\n")
    added = moves(again[-1])[len(before) :]
    assert moves(again[-1])[: len(before)] == before
    assert [move.seat for move in added].count(0) == 1


def test_a_seed_gives_the_same_match(run):
    for name in ("one", "other"):
        run("play", "schwimmen", "--seed", 9, "--save", name, typed="1\n" * 5)
    assert Path("one").read_text() == Path("other").read_text()


def test_an_existing_file_is_never_overwritten(run):
    Path("match.jsonl").write_text("notes")
    assert "already exists" in run("play", "pulko", *QUICK).mistake
    assert "not a Kartentisch record" in run("play", "--resume", "match.jsonl").mistake
    assert Path("match.jsonl").read_text() == "notes"


def test_a_refused_move_says_why_and_changes_nothing(run):
    prepared("pulko", 2, lambda view: True)
    before = moves()
    printed = run("play", "--resume", "match.jsonl", typed="schieben\nxyzzy\n99\nteilen\n\nhelp\n").out
    for cause in ("only push once somebody has knocked", "neither a move nor a card", "from 1 to 10", "name both"):
        assert cause in printed
    assert moves() == before


def test_three_cards_for_the_bessere_go_all_or_none(run):
    hand = prepared("zuger", 2, lambda view: view.phase == "bessere").view(0).hand
    before = len(moves())
    run("play", "--resume", "match.jsonl", typed=f"{hand[0]} {hand[1]} {hand[0]}\n")
    assert len(moves()) == before
    run("play", "--resume", "match.jsonl", typed=f"{hand[0]} {hand[1]} {hand[2]}\n")
    assert [move.action for move in moves()[before : before + 3]] == [f"discard {card}" for card in hand[:3]]


def test_bargaining_lists_the_usual_offers_with_what_each_writes(run):
    assert len(prepared("zuger", 3, lambda view: view.phase == "tricks").legal) > 50
    printed = run("play", "--resume", "match.jsonl", "--humans", "Anna,Beat,Carla", typed="offer\n1\n").out
    assert "[1] 5 for Beat; Anna and Carla share the rest" in printed
    assert 6 <= len(re.findall(r"\[\d+\] .*\n +They would write: Anna [+-]\d+, Beat", printed)) <= 8
    assert moves()[-1] == (0, "offer half/5/half keep")


def test_an_offers_figure_is_a_range_only_for_those_who_may_hold_the_puur(run):
    view = prepared("zuger", 3, lambda view: view.phase == "tricks", seed=2).view(0)
    assert f"{view.trump}J" not in view.hand
    printed = run("play", "--resume", "match.jsonl", "--humans", "Anna,Beat,Carla", typed="offer\n").out
    assert "Anna +9, Beat -10, Carla +7 to +8. The odd point goes with the Puur." in printed


def test_a_bots_drawn_card_stays_hidden(run):
    printed = run("play", "31er-jass", *QUICK, typed="draw\n1\n" * 10).out
    assert "You draw the " in printed
    assert set(re.findall(r"Bot . draws(.*)", printed)) == {" from the stock."}


@pytest.mark.parametrize(("flags", "typed"), [(["--minutes", 0], ""), ([], "time\n")])
def test_when_time_is_up_the_deal_is_the_last(run, flags, typed):
    assert "Time is up" in run("play", "schwimmen", *QUICK, *flags, typed=typed + BY_NUMBERS).out
    match = Match.load("match.jsonl")
    assert match.winners
    assert match.view(None).deal == 1


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="this system has no pseudo-terminals")
def test_on_a_terminal_the_screen_is_cleared_between_two_people(tmp_path):
    keyboard, terminal = os.openpty()
    command = [sys.executable, "-m", "kartentisch", "play", "pulko", "--humans", "Anna,[b]Beat", "--seed", "1"]
    command += ["--lang", "en", "--save", str(tmp_path / "match.jsonl")]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        for prompt, answer in [(b"Beat is next", b"\n"), (b"move?", b"1\n"), (b"Anna is next", b"\x04")]:
            while prompt not in shown:
                shown += os.read(keyboard, 4096)
            os.write(keyboard, answer)
        while b"--resume" not in shown:
            shown += os.read(keyboard, 4096)
    os.close(keyboard)
    before, _, after = shown.decode().partition("\x1b[2J")
    assert process.returncode == 0
    assert "Your hand" in before
    assert "Your hand" not in after
    assert "[b]Beat gives" in after


OWN_BOTS = """
class Knocker:
    def choose(self, view):
        return "knock" if "knock" in view.legal else view.legal[0]

class Crashing:
    def choose(self, view):
        raise KeyError(view.hand)
"""


def test_ones_own_bot_is_seated_and_never_run_because_a_record_names_it(run, tmp_path):
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/Own.py").write_text(OWN_BOTS)
    played = run(
        "play", "pulko", "--bots", "bots/Own.py:Knocker,expert", "--seed", 5, "--save", "match.jsonl", typed="1\n"
    )
    assert (played.code, played.err) == (0, "")
    assert records.read("match.jsonl").header.names[1:] == ("Bot A (Own.py:Knocker)", "Bot B (expert)")
    assert moves()[0].action == "knock"
    assert "--resume match.jsonl --bots bots/Own.py:Knocker,expert" in played.out
    assert "bots/Own.py has no class Wrong" in run("play", "pulko", "--bots", "bots/Own.py:Wrong").mistake
    assert "name the bots again with --bots" in run("play", "--resume", "match.jsonl").mistake
    before = len(moves())
    assert run("play", "--resume", "match.jsonl", "--bots", "bots/Own.py:Knocker", typed="1\n").code == 0
    assert len(moves()) > before


def test_a_bot_that_crashes_gives_way_and_the_cause_is_told_only_afterwards(run, tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    played = run(
        "play",
        "pulko",
        "-o",
        "target=1",
        "--bots",
        "own.py:Crashing",
        "--seed",
        5,
        "--save",
        "match.jsonl",
        typed=BY_NUMBERS,
    )
    assert played.code == 0
    assert Match.load("match.jsonl").winners
    assert "a club player moves in its place" in played.out
    assert "KeyError" not in played.out
    assert re.search(r"First fault of Bot A \(own.py:Crashing\): KeyError.* in choose, line 8", played.err)


@pytest.mark.parametrize(("game", "named"), [("zuger", False), ("zuger-fabrik", True)])
def test_only_a_game_with_factors_names_trumps_factor(run, game, named):
    (row,) = [line for line in run("play", game, "--seed", 1, "--bots", "random").out.splitlines() if "Trump" in line]
    assert any(factor in row for factor in ("single", "double", "fold")) == named
