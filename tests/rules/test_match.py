import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import kartentisch
from kartentisch import IllegalAction, Match
from kartentisch.core.standing import Standing
from tests.rules.prepared import stacked


@pytest.mark.parametrize(
    ("game", "seats", "arguments", "named"),
    [
        ("skat", 3, {}, "no game 'skat'; the games are schwimmen"),
        ("zuger", 5, {}, "2 to 4 seats, not 5"),
        ("schwimmen", 10, {}, "2 to 9 seats"),
        ("31er-jass", 11, {"options": {"pack": 32}}, "2 to 10 seats"),
        ("zuger", 3.0, {}, "seats, not 3.0"),
        ("zuger", 3, {"options": {"lives": 3}}, "no option 'lives'; its options are target"),
        ("zuger", 3, {"options": ["target"]}, "options must map"),
        ("zuger", 3, {"options": {"target": 5}}, "'target' must be a whole number from 10 to 2000"),
        ("zuger", 3, {"options": {"factors": {"D": 2}}}, "'factors' must be a factor"),
        ("zuger", 3, {"options": {"factors": dict.fromkeys("CSHD", 5)}}, "'factors' must be a factor"),
        ("zuger", 3, {"options": {"compulsory": "C"}}, "'compulsory' must be a list"),
        ("pulko", 3, {"options": {"lives": True}}, "'lives' must be a whole number"),
        ("pulko", 3, {"options": {"push": 1}}, "'push' must be true or false"),
        ("pulko", 3, {"options": {"pack": 33}}, "'pack' must be one of 32, 36, 52"),
        ("pulko", 3, {"dealer": 3}, "dealer must be a seat from 0 to 2"),
        ("pulko", 3, {"scores": [0, 0]}, "scores must be 3 whole numbers"),
        ("pulko", 3, {"scores": [10, 0, 0]}, "scores must be strokes from 0 to 9"),
        ("schwimmen", 3, {"scores": [-2, 1, 1]}, "scores must be lives"),
        ("schwimmen", 3, {"scores": [-1, -1, 1]}, "at least two seats"),
        ("zuger", 2, {"scores": [100, 100]}, "nothing to make"),
        ("zuger", 2, {"seed": "x"}, "seed must be"),
        ("zuger", 2, {"shuffle": 7}, "shuffle must be a function"),
        ("zuger", 2, {"shuffle": lambda cards: None}, "shuffle must return the cards"),
        ("zuger", 2, {"shuffle": lambda cards: cards[1:]}, "missing: C6"),
        ("zuger", 2, {"shuffle": lambda cards: ["X1"]}, "'X1' is not a card"),
    ],
)
def test_a_bad_argument_is_named(game, seats, arguments, named):
    with pytest.raises(ValueError, match=named):
        Match(game, seats, **arguments)


@pytest.mark.parametrize("seat", [-1, 3, "0", True])
def test_a_view_needs_a_seat(seat):
    with pytest.raises(ValueError, match="seat must be from 0 to 2"):
        Match("zuger", 3).view(seat)


@pytest.mark.parametrize("action", ["", "knock", "play", "play XX", None, 7, ["come"]])
def test_an_illegal_action_says_what_is_allowed_and_changes_nothing(action):
    match = Match("zuger", 3, seed=1)
    before = match.view(1)
    with pytest.raises(IllegalAction, match="Allowed: come, home, maybe") as refused:
        match.play(action)
    assert match.view(1) == before
    assert str(pickle.loads(pickle.dumps(refused.value))) == str(refused.value)


def test_a_failing_shuffle_changes_nothing():
    match = Match("zuger", 3, shuffle=stacked("", "HA HA"))
    match.play("home")
    match.play("home")
    before = match.view(0)
    with pytest.raises(ValueError, match="extra: HA"):
        match.play("home")
    assert match.view(0) == before


def test_a_seed_decides_and_no_seed_does_not():
    assert Match("zuger", 3, seed=0).view(0) == Match("zuger", 3, seed=0).view(0)
    assert len({Match("zuger", 3).view(0) for _ in range(5)}) == 5


@pytest.mark.parametrize("seed", [None, 1])
def test_a_copy_plays_on_by_itself(seed):
    match = Match("zuger", 3, seed=seed)
    twin = copy.deepcopy(match)
    assert twin.view(0) == pickle.loads(pickle.dumps(match)).view(0) == match.view(0)
    twin.play("come")
    assert (match.turn, twin.turn) == (1, 2)


def test_who_deals_the_rematch():
    assert Standing((5, 3, 3)).rematch_dealer == 1
    assert Standing((-1, 2, -1), first_out=2).rematch_dealer == 2


@pytest.mark.parametrize(
    ("level", "arguments", "named"),
    [("wizard", {}, "levels are random"), ("club", {"effort": 0}, "effort"), ("club", {"seed": 1.5}, "seed")],
)
def test_a_bad_bot_argument_is_named(level, arguments, named):
    with pytest.raises(ValueError, match=named):
        kartentisch.bot(level, **arguments)


def test_importing_loads_neither_the_web_stack_nor_numba():
    code = "import sys, kartentisch; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "kartentisch.match" in loaded
    assert not {"numba", "numpy", "fastapi", "uvicorn", "pydantic", "sqlalchemy"} & set(loaded)


def test_numpys_numbers_make_the_same_match_and_record(tmp_path):
    def played(whole, row, flag):
        options = {"target": whole(100), "factors": dict.fromkeys("CSHD", whole(2))}
        zuger = Match("zuger-fabrik", whole(3), options=options, seed=whole(7), scores=row([90, 0, 5]), dealer=whole(1))
        pulko = Match("pulko", whole(2), options={"pack": whole(36), "push": flag(True)}, seed=whole(7))
        player = kartentisch.bot("beginner", seed=whole(1), effort=whole(1))
        for match in (zuger, pulko):
            for _ in range(30):
                if match.turn is not None:
                    match.play(player.choose(match.view(whole(match.turn))))
            match.save(tmp_path / "record")
            sampled = kartentisch.sample(Match("pulko", 2, seed=1).view(0), seed=whole(3))
            yield repr((match.view(whole(0)), sampled.view(1))), (tmp_path / "record").read_text()

    expected = list(played(int, list, bool))
    assert list(played(np.int8, np.array, np.bool_)) == expected
    assert list(played(np.uint64, lambda row: list(np.array(row)), bool)) == expected
    for wrong in (np.float64(3), np.True_, np.array([3])):
        with pytest.raises(ValueError, match="seats, not"):
            Match("zuger", wrong)
