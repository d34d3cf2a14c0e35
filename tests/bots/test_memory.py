import gc

import pytest

import kartentisch
from kartentisch.bots import warm_up


@pytest.mark.parametrize("game", ["schwimmen", "31er-jass", "zuger"])
def test_a_search_is_freed_without_waiting_for_the_garbage_collector(game):
    warm_up()  # Compiling leaves cycles of its own, which hold the frames that called it.
    match, master = kartentisch.Match(game, 3, seed=1), kartentisch.bot("master", seed=1, effort=0.05)
    gc.collect()
    gc.disable()
    try:
        for _ in range(12):
            match.play(master.choose(match.view(match.turn)))
        left = {type(thing).__name__ for thing in gc.get_objects() if "kartentisch" in str(type(thing))}
    finally:
        gc.enable()
    assert not left & {"Search", "WorldSampler", "TrickSearch", "BiddingSearch"}
