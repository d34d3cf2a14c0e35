import json
from pathlib import Path

import pytest

from kartentisch import Match, bot
from kartentisch.games import GAMES


def saved(game: str = "schwimmen", moves: int = 10_000) -> list[str]:
    match, player = Match(game, 3, seed=3, options={"target": 10}), bot("random", seed=3)
    while match.turn is not None and (moves := moves - 1) >= 0:
        match.play(player.choose(match.view(match.turn)))
    match.save("match.jsonl")
    return Path("match.jsonl").read_text().splitlines()


def rewrite(lines: list[str]) -> None:
    Path("match.jsonl").write_text("\n".join(lines))


def first_with(lines: list[str], start: str) -> int:
    return next(place for place, line in enumerate(lines) if line.startswith(start))


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_match_is_told_and_verified(run, game):
    last = json.loads(saved(game)[-1])
    scores = "Scores: " + ", ".join(f"Seat {seat}: {score}" for seat, score in enumerate(last["scores"]))
    for flags in ([], ["--verify"]):
        told = run("replay", "match.jsonl", *flags)
        assert (told.code, told.err, told.out.splitlines()[-2]) == (0, "", scores)


def test_a_replay_shows_every_hand(run):
    saved("31er-jass", moves=0)
    assert run("replay", "match.jsonl").out.count(" and ") == 3


def test_verify_names_the_first_difference(run):
    lines = saved()
    place = first_with(lines, '{"scores"')
    lines[place] = lines[-1] = '{"scores": [9, 9, 9]}'
    rewrite(lines)
    assert f"line {place + 1} of the record breaks the rules" in run("replay", "match.jsonl", "--verify").mistake


@pytest.mark.parametrize(
    ("old", "new"), [('"knock"', '"shout"'), ('"schwimmen"', '"skat"'), ('"lives": 3', '"cats": 9')]
)
def test_a_record_that_todays_rules_refuse_is_still_told_to_its_end(run, old, new):
    lines = saved()
    ending = run("replay", "match.jsonl").out.splitlines()[-2:]
    rewrite([line.replace(old, new) for line in lines])
    told = run("replay", "match.jsonl")
    assert (told.code, told.out.splitlines()[-2:]) == (0, ending)
    assert "told as it was recorded" in told.err
    assert run("replay", "match.jsonl", "--verify").code == 2


def test_a_cut_off_record_opens_with_a_warning_and_no_invented_deal(run):
    lines = saved()
    place = first_with(lines, '{"scores"') + 1
    rewrite([*lines[:place], lines[place][:20]])
    told = run("replay", "match.jsonl")
    assert (told.code, told.err.count("\n")) == (0, 1)
    assert "cut off" in told.err
    assert "Deal 2" not in told.out
    assert told.out.endswith("The match is not finished.\n")


def test_names_cannot_steer_the_terminal(run):
    lines = saved(moves=3)
    rewrite([json.dumps(json.loads(lines[0]) | {"names": ["\x1b[2JAnna", "[red]{ $x }", "Rüedi"]}), *lines[1:]])
    told = run("replay", "match.jsonl").out
    assert "\x1b" not in told
    assert "[red]{ $x }" in told
