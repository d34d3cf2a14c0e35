import json
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kartentisch import Match
from kartentisch.arena import rounds
from kartentisch.arena.summary import mean_interval, share_interval, summarise
from kartentisch.arena.thinking import TooSlow, at_most
from kartentisch.bots.entrants import read_entrant
from kartentisch.core.steps import Shuffled
from kartentisch.games import Setup
from kartentisch.match import records

OWN_BOTS = """
import random
print("loading")

class Chatty:
    def __init__(self, seed):
        self.rng = random.Random(seed)
    def choose(self, view):
        print("thinking")
        return self.rng.choice(view.legal)

class Crashing:
    def choose(self, view):
        return 1 / 0

class Cheating:
    def choose(self, view):
        return "win"

class Dreaming:
    def choose(self, view):
        while view.turns == 2:
            try:
                pass
            except Exception:
                pass
        return "knock" if "knock" in view.legal and view.turns > 2 else view.legal[0]

class Stalling:
    def choose(self, view):
        return "home" if "home" in view.legal else view.legal[0]
"""


@pytest.fixture
def arena(tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)

    def run(arguments):
        command = [sys.executable, "-m", "kartentisch", "arena", *arguments.split()]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def contest_of(tmp_path, game, names, **options):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    entrants = tuple(read_entrant(f"{tmp_path / 'own.py'}:{name}" if name.istitle() else name) for name in names)
    return rounds.Contest(Setup.checked(game, len(names), options), entrants, keep_records=True)


@pytest.mark.skipif(sys.platform == "win32", reason="no timer interrupts a bot there")
def test_a_bot_that_never_answers_is_interrupted_and_counted(arena):
    printed = arena(
        "pulko --bots own.py:Dreaming,club -o target=1 -o first_lap_knock=no --matches 2 --think 0.5 --json"
    )
    dreamer = json.loads(printed.stdout)["bots"][0]
    assert dreamer["too_slow"] > 0
    assert (dreamer["crashes"], dreamer["first_fault"]) == (0, "it thought for more than 0.5 s")


def test_where_nothing_can_interrupt_a_late_answer_is_thrown_away():
    def think():
        with at_most(0.001):
            time.sleep(0.02)

    with ThreadPoolExecutor() as pool:
        assert isinstance(pool.submit(think).exception(), TooSlow)


def test_one_core_all_cores_and_a_cluster_give_the_same_results(arena):
    distributed = pytest.importorskip("distributed")
    common = "schwimmen --bots club,own.py:Chatty --seats 3 -o lives=1 --matches 12 --seed 5 --json"
    alone = json.loads(arena(f"{common} --jobs 1").stdout)
    assert json.loads(arena(f"{common} --jobs 2").stdout) == alone
    with distributed.LocalCluster(n_workers=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert json.loads(arena(f"{common} --cluster {cluster.scheduler_address}").stdout) == alone
    club, chatty = alone["bots"]
    assert (alone["matches"], chatty["seats"]) == (12, 2)
    assert club["share"] + 2 * chatty["share"] == pytest.approx(1)
    assert club["share_interval"][0] > chatty["share_interval"][1]


def test_it_prints_a_table_and_saves_records_and_a_plot(arena, tmp_path):
    done = arena("zuger --bots club,random -o target=20 --matches 4 --records kept --plot shares.svg --jobs 1")
    assert "an even share is 50.0%" in done.stdout
    assert "100%" in done.stderr
    assert [Match.load(path).turn for path in (tmp_path / "kept").iterdir()] == [None] * 4
    assert "<svg" in (tmp_path / "shares.svg").read_text()


def test_every_bot_gets_every_seat_on_the_same_deals(tmp_path):
    outcomes = rounds.play_round(contest_of(tmp_path, "31er-jass", ["club", "beginner", "random"]), 0)
    assert {outcome.names.index("club") for outcome in outcomes} == {0, 1, 2}
    steps = [records.loads(outcome.record).steps for outcome in outcomes]
    deals = [[step for step in match if isinstance(step, Shuffled) and len(step.order) == 36] for match in steps]
    assert deals[0][:6] == deals[1][:6] == deals[2][:6]


def test_crashes_and_illegal_moves_are_counted_and_named(tmp_path):
    contest = contest_of(tmp_path, "pulko", ["Crashing", "Cheating", "club"], target=2)
    crashing, cheating, club = summarise(contest, [rounds.play_round(contest, 0)]).bots
    assert crashing.crashes > crashing.illegal_moves == 0
    assert cheating.illegal_moves > cheating.crashes == 0
    assert "ZeroDivisionError" in crashing.first_fault
    assert "'win' is not allowed" in cheating.first_fault
    assert (club.crashes, club.illegal_moves, club.first_fault) == (0, 0, None)


def test_what_never_ends_is_cut_off_and_counted(tmp_path):
    endless_deal = contest_of(tmp_path, "pulko", ["Stalling"] * 2, target=1, thirty_one="plain", fire="best")
    assert summarise(endless_deal, [rounds.play_round(endless_deal, 0)]).deals_cut_off == 2
    endless_match = contest_of(tmp_path, "zuger", ["Stalling"] * 3)
    assert summarise(endless_match, [rounds.play_round(endless_match, 0)]).matches_cut_off == 3


def test_intervals_hold_the_truth_95_times_in_100():
    rng, shares_held, means_held = random.Random(1), 0, 0
    for _ in range(2000):
        shares = [sum(rng.random() < 0.3 for _ in range(4)) / 4 for _ in range(12)]
        low, high = share_interval(shares, 48)
        shares_held += low <= 0.3 <= high
        low, high = mean_interval([rng.gauss(5, 2) for _ in range(6)])
        means_held += low <= 5 <= high
    assert 0.935 < shares_held / 2000 < 0.98
    assert 0.935 < means_held / 2000 < 0.965


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("zuger --bots club", "2 to 4 seats"),
        ("zuger --bots club,club --think 0", "--think takes seconds above 0"),
        ("zuger --bots club,club --think nan", "--think takes seconds above 0"),
        ("zuger --bots club,wizard", "no bot 'wizard'"),
        ("zuger --bots club,lost.py:Bot", "lost.py"),
        ("zuger --bots club,own.py:Nobody", "Nobody"),
        ("zuger --bots club,club@0", "effort"),
        ("zuger --bots club,club,club --seats 2", "more than 2 seats"),
        ("zuger --bots club,club --plot shares.doc", ".png"),
    ],
)
def test_a_mistake_gets_a_sentence(arena, arguments, named):
    done = arena(arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr
    assert "Traceback" not in done.stderr
