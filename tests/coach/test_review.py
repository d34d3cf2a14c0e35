import json
import re
import subprocess
import sys

import pytest

import kartentisch
from kartentisch.coach.review import review_deal
from kartentisch.coach.timeline import Timeline
from kartentisch.match import records
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words
from tests.rules.prepared import play, thirtyone, zuger
from tests.rules.test_zuger import HANDS


@pytest.fixture
def saved(tmp_path):
    def save(match):
        match.save(tmp_path / "match.jsonl")
        return tmp_path / "match.jsonl"

    return save


def narrator_for(timeline, seat, language="en"):
    return Narrator(Words(language, "coach", game=timeline.record.header.game), ["Anna", "Beat", "Carla"], seat)


def judgements_on(path, seat=0):
    timeline = Timeline(records.read(path))
    return [
        judgement
        for deal in timeline.deals
        for judgement in review_deal(narrator_for(timeline, seat), timeline, deal, seat)
    ]


def blunder():
    return play(thirtyone("schwimmen", ["HA HK S7", "CK CQ D8"], "HQ C8 D9"), "swap HA C8, knock, push")


def test_the_command_names_the_step_and_the_better_move(saved):
    command = [sys.executable, "-m", "kartentisch", "review", str(saved(blunder())), "--seat"]
    done = subprocess.run([*command, "0", "--json"], capture_output=True, text=True, check=True)
    first = json.loads(done.stdout)["mistakes"][0]
    assert (first["step"], first["played"], first["better"]) == (0, "swap HA C8", "swap S7 HQ")
    assert 0.3 < first["cost"] <= 1
    assert "100%" in done.stderr
    told = subprocess.run([*command, "0", "--lang", "de"], capture_output=True, text=True, check=True).stdout
    assert "Besser: Pik 7 gegen Herz Dame tauschen" in told.replace("-", " ")
    refused = subprocess.run([*command, "2"], capture_output=True, text=True)
    assert (refused.returncode, refused.stderr) == (2, "kartentisch: the record has the seats 0 to 1, and no seat 2.\n")


def test_a_good_move_that_turned_out_badly_is_praised(saved):
    match = play(thirtyone("schwimmen", ["HK HQ S7", "CA CK C9"], "HJ CQ D7"), "swap S7 HJ, swap C9 CQ")
    assert match.scores == (2, 3)
    assert [(judgement.kind, judgement.step) for judgement in judgements_on(saved(match))] == [("unlucky", 0)]


def test_a_bad_move_that_turned_out_well_is_still_a_mistake(saved):
    match = play(thirtyone("schwimmen", ["HA D8 S7", "C7 D9 S8"], "HK C8 S9"), "knock, push")
    assert match.scores == (3, 2)
    assert [(judgement.kind, judgement.played.action) for judgement in judgements_on(saved(match))] == [
        ("mistake", "knock")
    ]


@pytest.mark.parametrize(
    ("hands", "middle", "moves"),
    [
        (["H8 D8 HA", "C7 D9 SK"], "C8 SJ D7", "swap HA SJ, swap C7 HA"),
        (["C7 D9 H7", "H8 D8 HA"], "C8 SJ DK", "swap C7 DK, swap HA SJ"),
        (["H8 D8 HA", "C7 D9 SK", "S7 H9 CK"], "C8 SJ H7", "swap HA SJ"),
        (["C9 HQ D9", "C7 D8 SA"], "CJ S9 SK", "swap HQ CJ"),
    ],
)
def test_passing_up_three_of_a_rank_is_a_mistake_and_the_deal_is_not_praised(saved, hands, middle, moves):
    match = play(thirtyone("pulko", hands, middle), moves)
    seat = next(seat for seat, move in enumerate(moves.split(", ")) if move in ("swap HA SJ", "swap HQ CJ"))
    while match.view(None).deal == 1:
        match.play("knock" if "knock" in match.legal else "push")
    first, *later = judgements_on(saved(match), seat)
    assert (first.kind, first.step) == ("mistake", seat)
    assert first.other.reason.endswith("30½, three of a kind.")
    assert all(judgement.kind == "mistake" for judgement in later)


@pytest.mark.parametrize(
    ("language", "summary"), [("en", "Costs 0.* Bätzeli on"), ("de", "Kostet im Schnitt 0.* Bätzeli")]
)
def test_the_review_of_31er_jass_counts_in_baetzeli(saved, language, summary):
    timeline = Timeline(records.read(saved(play(thirtyone("31er-jass", ["HA HK S7", "CK CQ D8"], "HQ"), "swap HA HQ"))))
    (judgement,) = review_deal(narrator_for(timeline, 0, language), timeline, 1, 0)
    assert re.match(summary, judgement.summary)


def test_the_last_life_is_one_life_without_swimming_too(saved):
    match = thirtyone("schwimmen", ["HA HK S7", "CK CQ D8"], "HQ C8 D9", scores=[1, 1], swimming=False)
    assert 0.3 < judgements_on(saved(play(match, "swap HA C8, knock, push")))[0].cost <= 1


def test_staying_home_with_the_puur_and_the_nell_is_a_mistake(saved):
    (judgement,) = judgements_on(saved(play(zuger(HANDS), "come, home")), seat=1)
    assert (judgement.step, judgement.other.action) == (1, "come")
    assert judgement.cost > 3


@pytest.mark.parametrize("game", ["schwimmen", "zuger"])
def test_the_searchs_own_play_is_seldom_blamed_and_random_play_often(game, saved):
    match = kartentisch.Match(game, 3, seed=4)
    bots = [kartentisch.bot(level, seed=1) for level in ("master", "random", "club")]
    while match.turn is not None and match.view(None).deal <= 4:
        match.play(bots[match.turn].choose(match.view(match.turn)))
    master, at_random = (sum(r.kind == "mistake" for r in judgements_on(saved(match), seat)) for seat in (0, 1))
    assert master <= 1
    assert at_random >= 3


def test_a_deal_is_told_from_its_start_to_its_result(saved):
    timeline = Timeline(records.read(saved(blunder())))
    moments = timeline.moments(narrator_for(timeline, 1), 1, 1)
    assert [moment.step for moment in moments] == [0, 1, 2, None]
    assert moments[0].hands == (("S7", "HK", "HA"), ("CQ", "CK", "D8"))
    assert moments[2].caption == "You knock. Everyone else has one more turn."
    assert (moments[-1].view.deal, moments[-1].view.scores, moments[-1].events[-1].kind) == (1, (2, 3), "scored")
    assert [step.action for step in timeline.up_to(2).steps[1:]] == ["swap HA C8", "knock"]
