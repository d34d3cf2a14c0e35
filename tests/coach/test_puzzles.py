"""The daily puzzles, whichever they are, and a player's own mistakes."""

import json
import random
import runpy
import tomllib
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest
from pydantic_core import to_json

from kartentisch import Match, bot
from kartentisch.coach import costs
from kartentisch.coach.comparing import merit
from kartentisch.coach.puzzles.answering import Posed
from kartentisch.coach.puzzles.daily import puzzle_of, texts_of
from kartentisch.coach.puzzles.puzzle import Puzzle, Scene, posed_view
from kartentisch.coach.timeline import Timeline
from kartentisch.games import GAMES, RULES, Setup
from kartentisch.match import records
from kartentisch.match.position import Position
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.lookups.puzzles import OwnPuzzle, PuzzleAnswer, daily_puzzle, own_puzzle
from tests.rules.prepared import random_move, random_options

ROOT = Path(__file__).parents[2]
KEPT = json.loads((ROOT / "tests/fixtures/backup-format-1-progress.json").read_bytes())["content"]["progress"]
(BESSERE,) = (each["puzzle"] for each in KEPT["exercises"])


def ask(text, *answer, **more):
    return own_puzzle(OwnPuzzle(puzzle=text, answer=list(answer), **more))


def refusal(call, *arguments):
    with pytest.raises(Refusal) as refused:
        call(*arguments)
    return refused.value.status, refused.value.code


def played(path, game, seats, choose, *, options=None, moves=150):
    match = Match(game, seats, seed=3, options=options)
    for move in range(moves):
        if move == moves - 10:
            match.call_time()
        if match.turn is not None:
            match.play(choose(match.view(match.turn)))
    match.save(path / "match.jsonl")
    return Timeline(records.read(path / "match.jsonl"))


def at_random():
    rng = random.Random(0)
    return lambda view: random_move(view.legal, rng)


@pytest.mark.parametrize("family", RULES)
def test_no_puzzle_comes_twice_in_a_year(family):
    year = {puzzle_of(family, date(2028, 1, 1) + timedelta(days)).scene.id for days in range(366)}
    assert len(year) == 366, "run training/puzzles.py"


@pytest.mark.parametrize("family", RULES)
def test_every_puzzle_fits_the_rules_and_has_one_best_move_that_club_misses(family):
    for text in texts_of(family):
        puzzle = Puzzle.model_validate_json(text)
        view = Posed(puzzle).view
        best, *others = puzzle.estimates(view)
        assert (view.family, len(puzzle.right), puzzle.light) == (family, 1, False)
        assert best.action != puzzle.missed == bot("club").choose(view), text
        assert merit(best) > max(map(merit, others)), text


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("family", RULES)
def test_only_a_right_answer_or_giving_up_shows_the_solution(family, language):
    for text in texts_of(family)[:12]:
        puzzle = Puzzle.model_validate_json(text)
        (best, _), wrong = puzzle.right[0], next(move for move, _ in puzzle.wrong if move.startswith(puzzle.missed))
        missed = ask(text, *wrong.split(", "), language=language)
        assert (ask(text).solution, missed.verdict.right, missed.solution) == (None, False, None)
        solved = ask(text, best, language=language)
        assert solved.verdict.right and solved.solution.best.action == best
        assert solved.solution.best.figure != solved.solution.missed.figure
        assert solved.solution.hands == puzzle.scene.position().deal.hands
        assert ask(text, reveal=True, language=language) == replace(solved, verdict=None)


def test_an_unanswered_puzzle_names_no_hidden_card():
    position = Puzzle.model_validate_json(BESSERE).scene.position()
    hidden = position.deal.hands[1 - position.turn]
    for page in (ask(BESSERE), ask(BESSERE, "keep")):
        assert hidden and [card for card in hidden if f'"{card}"' in to_json(page).decode()] == []


def test_the_bessere_are_answered_card_by_card_in_any_order():
    cards = Puzzle.model_validate_json(BESSERE).right[0][0].split(", ")[::-1]
    begun = ask(BESSERE, *cards[:2])
    assert (begun.verdict, len(begun.view.discards)) == (None, 2)
    assert ask(BESSERE, *cards).verdict.right
    assert refusal(ask, BESSERE, "keep", cards[0]) == refusal(ask, BESSERE, cards[0], cards[0]) == (422, "bad-request")
    assert refusal(ask, BESSERE, cards[0], "keep") == refusal(ask, BESSERE, "knock") == (422, "illegal-move")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (BESSERE, ""),
        ('"format":1', '"format":2'),
        ('"zuger"', '"skat"'),
        ('"missed":"keep"', '"missed":"knock"'),
        ('["keep",[', '["keep",[1,'),
        ('["keep",[', '["come",['),
        ('"shuffles":["', '"shuffles":["HA '),
        ('"moves":[', '"moves":["knock"'),
    ],
    ids=lambda text: text[:20],
)
def test_a_damaged_exercise_is_refused(before, after):
    assert refusal(ask, BESSERE.replace(before, after)) == (422, "bad-puzzle")


@pytest.mark.parametrize(("family", "day"), [("skat", "2027-01-31"), ("zuger", "2027-02-30"), ("zuger", "20270131")])
def test_a_puzzle_needs_a_family_and_a_date(family, day):
    assert refusal(daily_puzzle, family, day, PuzzleAnswer()) == (404, "no-such-puzzle")


@pytest.mark.parametrize("game", GAMES)
def test_a_scene_shows_what_the_player_saw_in_any_deal_under_any_rules(game, tmp_path):
    options = random_options(game, 4, random.Random(game)) | {"target": 99}
    timeline = played(tmp_path, game, 4, at_random(), options=options)
    assert len(timeline.deals) > 1
    for move in timeline.moves[::-7]:
        scene = Scene.model_validate_json(
            Scene.of(move.before, timeline.record.steps[: move.recorded]).model_dump_json()
        )
        seen, again = posed_view(move.before), posed_view(scene.position())
        assert again == replace(seen, last_history=(), last_result=None)


def test_a_scene_from_the_last_agreed_deal_is_the_last_deal():
    setup = replace(Setup.checked("pulko", 3, {}), deals=1)
    start = Position.start(setup, setup.standing(), lambda cards: random.Random(0).sample(cards, len(cards)))
    view = posed_view(Scene.of(start.position, start.steps).position())
    assert (view.time_up, view.hand) == (True, posed_view(start.position).hand)


@pytest.mark.parametrize("game", ["schwimmen", "zuger"])
def test_poor_moves_cost_more_and_each_mistake_can_be_put_right(game, tmp_path):
    poor = costs.costs_from(played(tmp_path, game, 2, at_random(), moves=60), 0, 0)
    good = costs.costs_from(played(tmp_path, game, 2, bot("expert", seed=0).choose, moves=40), 0, 0)
    assert 0 <= sum(good.costs) / len(good.costs) < sum(poor.costs) / len(poor.costs)
    assert poor.exercises and poor.coach == good.coach
    for exercise in poor.exercises:
        puzzle = Puzzle.model_validate_json(exercise.puzzle)
        assert ask(exercise.puzzle, *puzzle.right[0][0].split(", ")).verdict.right
        assert puzzle.missed in [move.split(", ")[0] for move, _ in puzzle.wrong]


def test_weighing_in_portions_leaves_no_move_out(tmp_path, monkeypatch):
    timeline = played(tmp_path, "pulko", 2, bot("club").choose, moves=24)
    whole, step, portions = costs.costs_from(timeline, 1, 0), 0, []
    monkeypatch.setattr(costs, "MOVES_AT_ONCE", 3)
    while step is not None:
        portions.append(costs.costs_from(timeline, 1, step))
        step = portions[-1].next
    assert whole.next is None and len(portions) > 1
    assert [cost for each in portions for cost in each.costs] == whole.costs


def test_the_script_goes_on_where_it_stopped_and_finds_the_same_again(tmp_path):
    find = runpy.run_path(str(ROOT / "training/puzzles.py"))["find"]
    stopped, whole = tmp_path / "stopped.toml", tmp_path / "whole.toml"
    find("thirtyone", stopped, 1, 1, anew=False)
    count = len(tomllib.loads(stopped.read_text())["puzzles"]) + 1
    find("thirtyone", stopped, count, 1, anew=False)
    find("thirtyone", whole, count, 1, anew=False)
    assert stopped.read_text() == whole.read_text()
    with pytest.raises(SystemExit, match="begun with --seed 1"):
        find("thirtyone", whole, count, 2, anew=False)
