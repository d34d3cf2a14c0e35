"""The manual's code runs as it is printed, and its links lead somewhere."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kartentisch.server.store.database import sqlite_url
from tests.rules.prepared import play, thirtyone
from tests.server.harness import Host, eventually, move_for

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


MY_BOT, SEARCHER, SIT = blocks("docs/writing-bots.md")
LEARNER, LEARNING = blocks("docs/learning.md")


def run(code):
    names = {}
    exec(code, names)
    return names


def test_the_readmes_example_plays_a_match():
    assert run(blocks("README.md")[0])["match"].winners


def test_the_fifteen_line_bot_plays_in_the_arena(tmp_path):
    (tmp_path / "mybot.py").write_text(MY_BOT)
    command = [sys.executable, "-m", *blocks("docs/writing-bots.md", "sh")[0].split()]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    assert len(MY_BOT.splitlines()) == 15
    assert re.search(r"mybot.py:MyBot .* 0 +0 +0 *\n", printed), "no crash and no illegal move"


def test_the_searcher_finds_the_one_swap_that_is_worth_anything():
    match = play(thirtyone("pulko", ["C7 S8 D9", "H9 H8 D7"], "HA S7 C8"), "knock")
    assert run(SEARCHER)["Searcher"](seed=1).choose(match.view(1)) == "swap D7 HA"


def test_the_live_bot_plays_a_match(tmp_path):
    host = Host(sqlite_url(tmp_path / "store.sqlite3"))
    try:
        table = host.table("schwimmen", options={"lives": 1, "swimming": False})
        friend = table.join("Anna")
        command = [sys.executable, "-c", SIT, f"{host.url}/#/t/{table.table}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as sitting:
            eventually(lambda: friend.send("POST", "/start").is_success)
            while (state := friend.wait_for(lambda state: state["legal"] or state["winners"]))["legal"]:
                friend.ok("POST", "/moves", move_for(state))
            assert sitting.communicate(timeout=60)[0] == f"Winners: {state['winners']}\n"
    finally:
        host.stop()


def test_the_learner_learns_to_beat_beginner_and_enters_the_arena(tmp_path):
    # A clock that ticks once a round makes the run short, and the same on any machine.
    (tmp_path / "learner.py").write_text(LEARNER)
    short = "import itertools, time, learner; time.process_time = itertools.count().__next__; learner.train(100)"
    subprocess.run([sys.executable, "-c", short], cwd=tmp_path, check=True)
    arena = blocks("docs/learning.md", "sh")[0].splitlines()[1].replace("300", "90").split()
    printed = subprocess.run([sys.executable, "-m", *arena, "--json", "--jobs=1"], cwd=tmp_path, capture_output=True)
    learner = json.loads(printed.stdout)["bots"][0]
    assert len(LEARNER.splitlines()) < 80
    assert (learner["crashes"], learner["illegal_moves"]) == (0, 0)
    assert learner["share_interval"][0] > 1 / 3


def test_the_learning_example_runs_an_episode():
    assert run(LEARNING)["terminated"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
